#pragma once

#include <chrono>
#include <string_view>

#include "controller/navigation/navigation.hpp"
#include "ttt/view/screen/terminal.hpp"

namespace ttt::view {

/// Shows where the player is, and turns what they type into inputs. It decides nothing, and never
/// waits. There are two: the full screen, and line mode.
class Frontend {
 public:
  Frontend() = default;
  Frontend(const Frontend&) = delete;
  Frontend& operator=(const Frontend&) = delete;
  virtual ~Frontend() = default;

  [[nodiscard]] virtual bool is_full_screen() const = 0;
  [[nodiscard]] virtual bool wants_input() const { return true; }
  /// No bytes means that input has ended.
  virtual void receive(std::string_view bytes) = 0;
  /// When it has something to do even without input. Empty for never.
  [[nodiscard]] virtual std::optional<std::chrono::milliseconds> wake_after() const { return {}; }
  /// Hands the terminal back, and takes it afresh.
  virtual void suspend() {}
  virtual void refresh() {}

  virtual std::optional<nav::Input> next_input(const nav::Navigation& navigation) = 0;
  virtual void show(const nav::Navigation& navigation, const nav::Show& shown) = 0;
  /// Brings the output up to date. Called before each sleep.
  virtual void present(const nav::Navigation& navigation) = 0;
  /// Leaves the match's outcome on the ordinary screen.
  virtual void close(const State& state) = 0;
};

/// Passes the terminal's input to the screens, and their frames back.
[[nodiscard]] std::unique_ptr<Frontend> full_screen_on(std::unique_ptr<Terminal> terminal);

}  // namespace ttt::view
