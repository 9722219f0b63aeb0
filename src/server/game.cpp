#include "server/game.hpp"

#include <sys/ioctl.h>
#include <sys/socket.h>
#include <unistd.h>

#include <cstdlib>

#include "os/files.hpp"
#include "server/admission.hpp"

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
  return {std::move(ours), std::move(theirs)};
}

}  // namespace

Game::Game(const os::Command& command, std::optional<Window> window) {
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

void Game::end_input() const { shutdown(ours_.get(), SHUT_WR); }

int Game::finish() {
  ours_ = {};
  exit_code_ = id_ != 0 ? os::exit_code_of(std::exchange(id_, 0)) : exit_code_;
  return exit_code_;
}

}  // namespace ttt::server
