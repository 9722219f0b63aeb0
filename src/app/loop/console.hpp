#pragma once

#include <poll.h>

#include <chrono>
#include <exception>
#include <memory>
#include <optional>
#include <span>

#include "cli/command_line.hpp"
#include "loop/signals.hpp"
#include "ttt/view/frontend.hpp"
#include "ttt/view/output.hpp"

namespace ttt::app {

/// Unwinds the program when a fatal signal has arrived.
class Interrupted : public std::exception {};

/// The player's end of the program: the view that suits it, and the one place that sleeps.
class Console {
 public:
  explicit Console(const CommandLine& command);

  view::Frontend& frontend() { return *frontend_; }
  [[nodiscard]] bool is_full_screen() const { return full_screen_; }

  /// False if the input comes from a pipe or a file.
  [[nodiscard]] bool has_person() const { return at_terminal_; }

  /// Sleeps until there is input, a signal, or something on `others`, whose results it fills in.
  void wait(std::span<pollfd> others = {}, std::optional<std::chrono::milliseconds> timeout = {});

 private:
  /// Returns whether the process was stopped meanwhile.
  bool handle_signals();

  /// It is declared before the view, so that curses installs no handlers of its own.
  Signals signals_;
  bool at_terminal_;
  bool full_screen_ = false;
  std::unique_ptr<view::Frontend> frontend_;
};

}  // namespace ttt::app
