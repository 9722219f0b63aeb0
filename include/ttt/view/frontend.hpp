#pragma once

#include <chrono>

#include "ttt/controller/navigation/navigation.hpp"
#include "ttt/view/terminal/terminal.hpp"

namespace ttt::view {

/// Shows where the player is, and turns what they type into events. It never
/// waits. There are two: the full screen, and line mode.
class Frontend {
 public:
  Frontend() = default;
  Frontend(const Frontend&) = delete;
  Frontend& operator=(const Frontend&) = delete;
  virtual ~Frontend() = default;

  [[nodiscard]] virtual bool is_full_screen() const = 0;
  [[nodiscard]] virtual bool wants_input() const { return true; }
  /// Takes what is waiting on standard input.
  virtual void read_input() = 0;
  /// How soon the front end has something to do even without input. Empty for never.
  [[nodiscard]] virtual std::optional<std::chrono::milliseconds> wake_after() const { return {}; }
  /// `suspend` hands the terminal back, and `refresh` takes it afresh.
  virtual void suspend() {}
  virtual void refresh() {}

  virtual std::optional<Event> next_event(const nav::Navigation& navigation) = 0;
  virtual void show(const nav::Navigation& navigation, const Effect& effect) = 0;
  /// Brings the output up to date. Called before each sleep.
  virtual void present(const nav::Navigation& navigation) = 0;
  /// Leaves the match's outcome on the ordinary screen.
  virtual void close(const State& state) = 0;
};

/// Passes the terminal's input to the screens, and their frames back.
[[nodiscard]] std::unique_ptr<Frontend> full_screen_on(std::unique_ptr<Terminal> terminal);

}  // namespace ttt::view
