#include "sshd/game.hpp"

#include <sys/ioctl.h>
#include <sys/socket.h>
#include <termios.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>

#include "sshd/admission.hpp"
#include "ttt/os/files.hpp"

namespace ttt::server {
namespace {

/// Our end, and the game's.
std::array<os::FileDescriptor, 2> open_terminal() {
  os::FileDescriptor ours{posix_openpt(O_RDWR | O_NOCTTY)};
  const bool is_ready = ours && grantpt(ours.get()) == 0 && unlockpt(ours.get()) == 0;
  const char* device = is_ready ? ptsname(ours.get()) : nullptr;
  os::FileDescriptor theirs{device != nullptr ? open(device, O_RDWR | O_NOCTTY | O_CLOEXEC) : -1};
  if (!theirs) {
    os::fail("open a terminal");
  }
#ifdef IUTF8  // Without it, the key that erases takes back one byte of a letter.
  termios settings{};
  tcgetattr(theirs.get(), &settings);
  settings.c_iflag |= IUTF8;
  tcsetattr(theirs.get(), TCSANOW, &settings);
#endif
  return {std::move(ours), std::move(theirs)};
}

}  // namespace

Game::Game(const os::Program& command, std::optional<Window> window) {
  auto [ours, theirs] = window ? open_terminal() : os::socket_pair();
  ours_ = os::non_blocking(dup(ours.get()));
  resize(window.value_or(Window{}));
  id_ = os::spawn(command, theirs, theirs);
}

void Game::resize(Window window) const {
  winsize size{};
  size.ws_col = static_cast<unsigned short>(std::clamp(window.columns, 0, max_columns));
  size.ws_row = static_cast<unsigned short>(std::clamp(window.rows, 0, max_rows));
  ioctl(ours_.get(), TIOCSWINSZ, &size);
}

// Neither signal harms a game that has yet to set its handlers.
void Game::report_silence(bool is_silent) const { kill(id_, is_silent ? SIGURG : SIGCONT); }

void Game::end_input() const { shutdown(ours_.get(), SHUT_WR); }

int Game::finish() {
  ours_ = {};
  exit_code_ = id_ != 0 ? os::exit_code_of(std::exchange(id_, 0)) : exit_code_;
  return exit_code_;
}

}  // namespace ttt::server
