#include "harness/sandbox.hpp"

#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <sstream>

namespace ttt::test {

namespace fs = std::filesystem;

Sandbox::Sandbox() {
  std::string pattern = fs::temp_directory_path() / "ttt-test-XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr) {
    os::fail("make a temporary folder");
  }
  root_ = pattern;
  fs::permissions(root_, fs::perms::group_exec | fs::perms::others_exec, fs::perm_options::add);
  fs::create_directory(root_ / "home");
  fs::create_directory(root_ / "rooms");
  fs::permissions(root_ / "rooms", fs::perms::all | fs::perms::sticky_bit);
}

Sandbox::~Sandbox() {
  std::error_code ignored;
  fs::remove_all(root_, ignored);
}

Launch Sandbox::command(const Arguments& arguments, const Environment& changes) const {
  Environment environment = changes;
  environment.insert({{"HOME", path("home")},
                      {"TTT_ROOM_DIR", path("rooms")},
                      {"PATH", "/usr/bin:/bin"},
                      {"TERM", "xterm-256color"},
                      {"LANG", "C.UTF-8"},
                      // A sanitizer's report must not pass for the game's own exit code 1.
                      {"ASAN_OPTIONS", "exitcode=99"},
                      {"TSAN_OPTIONS", "halt_on_error=1"},
                      {"UBSAN_OPTIONS", "exitcode=99"}});
  std::erase_if(environment, [](const auto& variable) { return variable.second.empty(); });
  return {arguments, environment, root_};
}

Launch Sandbox::ttt(const Arguments& arguments, const Environment& changes) const {
  Launch launch = command(arguments, changes);
  launch.arguments.insert(launch.arguments.begin(), TTT_PROGRAM);
  return launch;
}

Launch Sandbox::ttt_as(uid_t user, const Arguments& arguments) const {
  const std::string home = path("home-" + std::to_string(user));
  fs::create_directory(home);
  if (chown(home.c_str(), user, user) != 0) {
    os::fail("give a home to another user");
  }
  Launch launch = ttt(arguments, {{"HOME", home}});
  launch.arguments.front() = share(TTT_PROGRAM);
  launch.user = user;
  return launch;
}

std::string Sandbox::share(const fs::path& program) const {
  const fs::path copy = root_ / program.filename();
  fs::copy_file(program, copy, fs::copy_options::skip_existing);
  fs::permissions(copy, fs::perms::others_read | fs::perms::others_exec, fs::perm_options::add);
  return copy;
}

std::vector<fs::path> Sandbox::records() const {
  std::error_code no_folder;
  std::vector<fs::path> files{fs::directory_iterator{root_ / "home/.local/state/ttt", no_folder},
                              fs::directory_iterator{}};
  std::erase_if(files, [](const fs::path& it) {
    return is_directory(it) || it.filename() == "progress.txt";
  });
  std::ranges::sort(files);
  return files;
}

std::string read_file(const fs::path& path) {
  std::ostringstream content;
  content << std::ifstream{path}.rdbuf();
  return content.str();
}

void write_file(const fs::path& path, std::string_view content) { std::ofstream{path} << content; }

}  // namespace ttt::test
