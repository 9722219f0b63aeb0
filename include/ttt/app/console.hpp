#pragma once

#include <poll.h>

#include <chrono>
#include <exception>
#include <memory>
#include <optional>
#include <span>

#include "ttt/app/options.hpp"
#include "ttt/app/signals.hpp"
#include "ttt/view/view.hpp"

namespace ttt::app {

/// Unwinds the program when a fatal signal has arrived.
class Interrupted : public std::exception {};

/// The player's end of the program: the view that suits it, and the one place that sleeps.
class Console {
 public:
  explicit Console(const Options& options);

  /// The front end, for a caller that has its own loop.
  view::View& view() { return *view_; }
  view::Dialog& dialog() { return *frontend_; }
  [[nodiscard]] bool is_full_screen() const { return full_screen_; }

  /// Sleeps until there is input, a signal, or something on `others`, whose results it fills in.
  void wait(std::span<pollfd> others = {}, std::optional<std::chrono::milliseconds> timeout = {});

  [[nodiscard]] view::Wait waiter() {
    return [this] { wait(); };
  }

 private:
  /// Returns whether the process was stopped meanwhile.
  bool handle_signals();
  void read_input();

  Signals signals_;  ///< Before the view, so that curses installs no handlers of its own.
  bool full_screen_ = false;
  std::shared_ptr<view::Frontend> frontend_;
  std::unique_ptr<view::View> view_;
};

}  // namespace ttt::app
