#pragma once

#include "ttt/app/setup.hpp"
#include "ttt/app/thinker.hpp"

namespace ttt::app {

/// The event loop: feeds the controller from the view, the engine and the room, and carries out
/// its effects.
class Session {
 public:
  Session(Setup setup, Console& console);

  /// Returns when the match has ended.
  void run(Scheme scheme);

  [[nodiscard]] const State& state() const { return setup_.state; }

  /// The command that returns to the match, if it is unfinished and can be returned to.
  [[nodiscard]] std::optional<std::string> way_back() const;

 private:
  std::optional<Event> next_event();
  void dispatch(const Event& event);
  void record(const std::vector<Effect>& effects);
  void pass_on_warning();
  void sleep();

  Setup setup_;
  Console& console_;
  Thinker thinker_;
};

}  // namespace ttt::app
