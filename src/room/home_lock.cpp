#include "ttt/room/home_lock.hpp"

#include <fcntl.h>
#include <sys/utsname.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <tuple>

#include "ttt/os/file_lock.hpp"
#include "ttt/os/files.hpp"
#include "ttt/record/store.hpp"
#include "ttt/room/folders.hpp"
#include "ttt/room/users.hpp"
#include "ttt/text/strings.hpp"

namespace ttt::room {
namespace {

/// One home may serve several machines, and several folders of rooms.
std::string place_of_rooms() {
  utsname machine{};
  uname(&machine);
  return std::to_string(
      std::hash<std::string>{}(std::data(machine.nodename) + rooms_root().string()));
}

std::filesystem::path lock_path(const std::string& room) {
  return record::state_folder().parent_path() / "ttt-rooms" / (room + "." + place_of_rooms());
}

/// The file holds its holder's process id. The signal makes it redraw, and does no more.
void wake_holder(const os::FileDescriptor& file) {
  std::array<char, 16> digits{};
  std::ignore = pread(file.get(), digits.data(), digits.size() - 1, 0);
  if (const auto holder = text::parse_number<pid_t>(digits.data()); holder > 1) {
    kill(*holder, SIGWINCH);
  }
}

}  // namespace

std::unique_ptr<HomeLock> HomeLock::take(const std::string& room) {
  const std::filesystem::path records = record::state_folder();
  const std::filesystem::path path = lock_path(room);
  os::FileDescriptor file;
  if (!records.empty() && !os::make_private_folders(path.parent_path())) {
    file = os::FileDescriptor{open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600)};
  }
  if (file && !os::try_lock(file)) {
    if (std::error_code ignored;
        !exists(folder_for({own_user(), room}).value_or(folder_of(own_user())) / room, ignored)) {
      wake_holder(file);
    }
    return nullptr;
  }
  std::ignore = ftruncate(file.get(), 0);
  std::ignore = os::write_all(file.get(), std::to_string(getpid()));
  return std::make_unique<HomeLock>(path, std::move(file));
}

bool HomeLock::is_held(const std::string& room) { return record::is_in_play(lock_path(room)); }

HomeLock::~HomeLock() {
  if (file_) {
    unlink(path_.c_str());
  }
}

}  // namespace ttt::room
