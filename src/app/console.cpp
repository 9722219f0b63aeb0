#include "ttt/app/console.hpp"

#include <termios.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <vector>

#include "ttt/view/line/line_view.hpp"
#include "ttt/view/screen/screen_view.hpp"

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

Console::Console(const Options& options) {
  if (!options.plain && isatty(STDOUT_FILENO) != 0) {
    await_foreground();
  }
  if (auto terminal = options.plain ? nullptr : view::Terminal::open(options.features)) {
    full_screen_ = true;
    auto screen = std::make_unique<view::ScreenView>(std::move(terminal));
    dialog_ = &screen->dialog();
    view_ = std::move(screen);
  } else {
    auto lines =
        std::make_unique<view::LineView>(isatty(STDIN_FILENO) != 0, view::print, options.grid);
    dialog_ = &lines->dialog();
    view_ = std::move(lines);
  }
}

void Console::wait(std::span<pollfd> others, std::optional<std::chrono::milliseconds> timeout) {
  if (const auto due = view_->wake_after()) {
    timeout = std::min(*due, timeout.value_or(*due));
  }
  std::vector<pollfd> all{others.begin(), others.end()};
  const std::size_t input = all.size();
  const std::size_t output = input + 1;
  // Asked for nothing, the output still reports that nobody is left to read it.
  all.insert(all.end(), {{view_->wants_input() ? STDIN_FILENO : -1, POLLIN, 0},
                         {STDOUT_FILENO, 0, 0},
                         {signals_.descriptor(), POLLIN, 0}});
  if (poll(all.data(), all.size(), timeout ? static_cast<int>(timeout->count()) : -1) < 0 &&
      errno != EINTR) {
    os::fail("wait for input");
  }
  std::copy_n(all.begin(), others.size(), others.begin());
  const bool stopped = handle_signals();
  if (all[output].revents != 0) {
    throw view::TerminalGone{};
  }
  // During a stop the shell has read whatever was waiting, and a read would block.
  if (all[input].revents != 0 && !stopped) {
    read_input();
  }
}

bool Console::handle_signals() {
  const Signals::Pending pending = signals_.take();
  if (pending.stop && fatal_signal() == 0) {
    view_->suspend();
    stop_process();
    signals_.take();  // The signal to continue asks for the redraw that follows anyway.
  }
  if (fatal_signal() != 0) {
    throw Interrupted{};
  }
  if (full_screen_ && (pending.stop || pending.redraw)) {
    await_foreground();
    view_->refresh();
  }
  return pending.stop;
}

void Console::read_input() {
  std::array<char, 4096> buffer{};
  const ssize_t count = read(STDIN_FILENO, buffer.data(), buffer.size());
  if (count >= 0 || (errno != EINTR && errno != EAGAIN)) {
    view_->receive({buffer.data(), static_cast<std::size_t>(std::max<ssize_t>(count, 0))});
  }
}

}  // namespace ttt::app
