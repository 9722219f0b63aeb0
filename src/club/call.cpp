#include "call.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <thread>

#include "protocol.hpp"
#include "ttt/os/deadline.hpp"
#include "ttt/os/environment.hpp"
#include "ttt/os/file_lock.hpp"
#include "ttt/os/local_socket.hpp"
#include "ttt/os/network.hpp"
#include "ttt/os/process.hpp"
#include "ttt/record/store.hpp"

namespace ttt::club {
namespace {

using CallClock = std::chrono::steady_clock;

/// A club that starts for the first time may have thousands of records to move.
constexpr std::chrono::minutes time_to_answer{1};

/// Returns once the club is ready, or has found that another runs already.
void start_club(const std::filesystem::path& folder, bool may_name_paths) {
  const std::filesystem::path program = os::program_folder() / "ttt-club";
  if (access(program.c_str(), X_OK) != 0) {
    throw std::runtime_error{
        "a club needs ttt-club beside ttt, and it is missing; install SQLite and libsodium "
        "(libsqlite3-dev, libsodium-dev) and build again"};
  }
  auto [ours, theirs] = os::socket_pair();
  const pid_t starter =
      os::spawn({{program}, {"XDG_STATE_HOME=" + folder.parent_path().string()}}, theirs, theirs);
  theirs = {};
  const std::string cause = os::read_some(ours.get(), os::Waits::Yes).value_or("");
  os::exit_code_of(starter);
  if (!cause.empty()) {
    throw std::runtime_error{
        may_name_paths ? std::string{text::trim(cause)}
                       : "the club cannot be opened; `ttt club standings` tells its organiser why"};
  }
}

/// Empty if the club ended just as it was called.
std::optional<text::Line> await_greeting(room::Connection& connection,
                                         CallClock::time_point deadline) {
  std::optional<text::Line> line;
  while (!line && !connection.has_ended() && CallClock::now() < deadline) {
    os::wait_until(deadline, {}, {connection.interest()});
    connection.transfer();
    line = connection.take_line();
  }
  return line;
}

}  // namespace

Hello as_member() {
  const std::string client = os::environment("SSH_CLIENT");
  return {Role::Member, os::origin_of(std::string{text::split_word(client).word})};
}

room::Connection call_club(const Hello& hello) {
  const std::filesystem::path folder = record::club_folder();
  if (folder.empty()) {
    throw std::runtime_error{"a club keeps its files in the account's home, and HOME is not set"};
  }
  const auto deadline = CallClock::now() + time_to_answer;
  while (CallClock::now() < deadline) {
    if (os::FileDescriptor socket = os::connect_to(folder / socket_name)) {
      room::Connection connection{std::move(socket)};
      connection.send(club_line("hello", club_version, hello.role, hello.detail));
      if (const auto line = await_greeting(connection, deadline)) {
        Fields fields{line->text};
        return fields.text() == "hello" ? std::move(connection)
                                        : throw std::runtime_error{fields.rest()};
      }
    } else if (const os::FileDescriptor lock{
                   open((folder / lock_name).c_str(), O_RDONLY | O_CLOEXEC)};
               !lock || !os::is_locked(lock)) {
      start_club(folder, hello.role >= Role::Organiser);
    } else {
      std::this_thread::sleep_for(std::chrono::milliseconds{10});  // It is starting or ending.
    }
  }
  throw std::runtime_error{"the club does not answer; try again later"};
}

}  // namespace ttt::club
