#include "loop/console.hpp"

#include <termios.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <vector>

#include "ttt/view/line/line_mode.hpp"

namespace ttt::app {
namespace {

/// In the background the process stops here, and a fatal signal ends it with the terminal
/// untouched. Curses would try again for ever.
void await_foreground() {
  while (fatal_signal() == 0 && tcdrain(STDIN_FILENO) != 0 && errno == EINTR) {
  }
  if (fatal_signal() != 0) {
    throw Interrupted{};
  }
}

}  // namespace

Console::Console(const CommandLine& command) : at_terminal_{isatty(STDIN_FILENO) != 0} {
  if (!command.plain && isatty(STDOUT_FILENO) != 0) {
    await_foreground();
  }
  if (auto terminal = command.plain ? nullptr : view::Terminal::open(command.features)) {
    full_screen_ = true;
    frontend_ = view::full_screen_on(std::move(terminal));
  } else {
    frontend_ = std::make_unique<view::LineMode>(at_terminal_, view::print, command.grid);
  }
}

void Console::wait(std::span<pollfd> others, std::optional<std::chrono::milliseconds> timeout) {
  if (const auto due = frontend_->wake_after()) {
    timeout = std::min(*due, timeout.value_or(*due));
  }
  std::vector<pollfd> all{others.begin(), others.end()};
  const std::size_t input = all.size();
  const std::size_t output = input + 1;
  // Asked for nothing, the output still reports that nobody is left to read it.
  all.insert(all.end(), {{frontend_->wants_input() ? STDIN_FILENO : -1, POLLIN, 0},
                         {STDOUT_FILENO, 0, 0},
                         {signals_.descriptor(), POLLIN, 0}});
  if (poll(all.data(), static_cast<nfds_t>(all.size()),
           timeout ? static_cast<int>(timeout->count()) : -1) < 0 &&
      errno != EINTR) {
    os::fail("wait for input");
  }
  std::copy_n(all.begin(), others.size(), others.begin());
  const bool stopped = handle_signals();
  if (all[output].revents != 0 || (full_screen_ && (all[input].revents & ~POLLIN) != 0)) {
    throw view::TerminalGone{};
  }
  // During a stop the shell has read whatever was waiting, and a read would block.
  if (all[input].revents != 0 && !stopped) {
    frontend_->read_input();
  }
}

bool Console::handle_signals() {
  const Signals::Pending pending = signals_.take();
  if (pending.stop && fatal_signal() == 0) {
    frontend_->suspend();
    stop_process();
    signals_.take();  // The signal to continue asks for the redraw that follows anyway.
  }
  if (fatal_signal() != 0) {
    throw Interrupted{};
  }
  if (full_screen_ && (pending.stop || pending.redraw)) {
    await_foreground();
    frontend_->refresh();
  }
  return pending.stop;
}

}  // namespace ttt::app
