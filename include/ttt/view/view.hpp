#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "ttt/controller/effect.hpp"
#include "ttt/view/plan.hpp"

namespace ttt::view {

class Frontend;
using Dialog = Frontend;

/// The terminal or pipe that the game was played through is no longer there.
class TerminalGone : public std::runtime_error {
 public:
  TerminalGone() : runtime_error{"the terminal or output pipe closed; reconnect to play on"} {}
};

/// Writes to standard output at once, in the locale's character set. Throws `TerminalGone`.
void print(std::string_view text);

/// Sleeps until something happens, and passes any input to `View::receive`.
using Wait = std::function<void()>;

/// Shows a state, and turns input into commands. A view never blocks, except through `Wait`.
class View {
 public:
  View() = default;
  View(const View&) = delete;
  View& operator=(const View&) = delete;
  virtual ~View() = default;

  [[nodiscard]] virtual bool wants_input() const = 0;

  /// No bytes means that input has ended.
  virtual void receive(std::string_view bytes) = 0;

  /// Hands the terminal back before the process stops.
  virtual void suspend() {}

  /// Takes the terminal afresh, after a stop or a change of size.
  virtual void refresh() {}

  /// Completes a plan. Empty if the player leaves instead.
  virtual std::optional<Plan> ask_plan(Plan plan, const Lobby& lobby, const Wait& wait) = 0;
  virtual bool confirm(const std::string& question, const Wait& wait) = 0;

  virtual void open(const State& state, Scheme scheme) = 0;
  virtual std::optional<Command> next_command(const State& state) = 0;
  virtual void tell(const State& state, const Effect& effect) = 0;
  virtual void warn(const std::string& warning) = 0;

  /// Brings the output up to date. Called before each sleep.
  virtual void present(const State& state) = 0;

  /// Leaves the match's outcome on the ordinary screen.
  virtual void close(const State& state) = 0;

  /// As `present`, outside a match.
  virtual void present_dialog() {}

  /// When the view has something to do even without input. Empty for never.
  [[nodiscard]] virtual std::optional<std::chrono::milliseconds> wake_after() const {
    return std::nullopt;
  }
};

}  // namespace ttt::view
