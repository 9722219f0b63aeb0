// ttt-club is the process that keeps an account's club. The first game that needs it starts it,
// with XDG_STATE_HOME set, and it ends when the last has gone.
//
// Its starter reads its standard error, where it writes why it cannot run, or else closes that
// without a word. If another is running already, it ends just as silently.

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>

#include "server/club.hpp"
#include "ttt/os/deadline.hpp"
#include "ttt/os/file_lock.hpp"
#include "ttt/os/files.hpp"
#include "ttt/os/local_socket.hpp"
#include "ttt/record/store.hpp"
#include "ttt/room/users.hpp"

namespace ttt::club {
namespace {

/// If the game that started the club does not call within this time, it has died.
constexpr std::chrono::seconds time_to_first_call{5};

void take_callers(Club& club, const os::FileDescriptor& listener) {
  while (os::FileDescriptor caller = os::accept_from(listener)) {
    if (os::peer_user(caller) == static_cast<std::uint32_t>(room::own_user())) {
      club.sessions.push_back({room::Connection{std::move(caller)}});
    }
  }
}

void keep_club(Club& club, const os::FileDescriptor& listener) {
  std::optional<Time> next = std::chrono::steady_clock::now() + time_to_first_call;
  do {
    std::vector<pollfd> watched;
    for (const Session& session : club.sessions) {
      watched.push_back(session.connection.interest());
    }
    watched.insert(watched.end(),
                   {{club.hasher.descriptor(), POLLIN, 0}, {listener.get(), POLLIN, 0}});
    poll(watched.data(), static_cast<nfds_t>(watched.size()),
         next ? static_cast<int>(os::time_until(*next).count()) : -1);
    club.now = std::chrono::steady_clock::now();
    club.date = std::time(nullptr);
    for (auto result = watched.begin(); Session & session : club.sessions) {
      if ((result++)->revents != 0) {
        session.connection.transfer();
      }
    }
    if (watched.back().revents != 0) {
      take_callers(club, listener);
    }
    club.hasher.clear();
    next = work(club);
  } while (!club.sessions.empty() || club.pin_check);
}

void run_club(const std::filesystem::path& folder) {
  umask(S_IRWXG | S_IRWXO);
  os::raise_descriptor_limit();
  std::ignore = std::signal(SIGPIPE, SIG_IGN);
  std::ignore = std::signal(SIGXFSZ, SIG_IGN);
  std::ignore = os::make_private_folders(folder);
  const os::FileDescriptor lock{
      open((folder / lock_name).c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600)};
  if (!lock || chdir(folder.c_str()) != 0) {
    os::fail("write there");
  }
  // The club must outlive the game that started it, which waits only for this first process.
  if (!os::try_lock(lock) || fork() > 0) {
    return;
  }
  std::ignore = ftruncate(lock.get(), 0);
  std::ignore = os::write_all(lock.get(), std::to_string(getpid()));
  Club club{folder};
  open_club(club);
  unlink((folder / socket_name).c_str());
  const os::FileDescriptor listener = os::listen_at(folder / socket_name);
  if (!listener) {
    os::fail("open its socket");
  }
  const os::FileDescriptor nothing{open("/dev/null", O_RDWR | O_CLOEXEC)};
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    dup2(nothing.get(), stream);
  }
  keep_club(club, listener);
}

}  // namespace
}  // namespace ttt::club

int main() {
  using namespace ttt;
  std::string cause =
      "ttt-club is started by `ttt serve`, `ttt club` and `ttt --shared`; see `man ttt-serve`";
  try {
    if (isatty(STDERR_FILENO) == 0) {
      club::run_club(record::club_folder());
      return 0;
    }
  } catch (const std::exception& error) {
    cause = text::format("the club in {} cannot be opened: {}", record::club_folder().string(),
                         error.what());
  }
  std::ignore = os::write_all(STDERR_FILENO, cause + "\n");
  return 1;
}
