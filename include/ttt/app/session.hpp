#pragma once

#include "ttt/app/setup.hpp"
#include "ttt/app/thinker.hpp"

namespace ttt::app {

/// A match in play: feeds the controller from the view, the engine and the room, and carries out
/// its effects.
class Session {
 public:
  Session(Setup setup, Console& console);

  void open(Scheme scheme);

  /// Deals with one event, and returns false if there was none.
  bool step();

  /// Shows the state, and sleeps until there may be an event.
  void sleep();

  /// Does those three until the match has ended.
  void run(Scheme scheme);

  /// Leaves the record as it should be found, however the player has gone.
  void leave();

  [[nodiscard]] const State& state() const { return setup_.state; }

  /// Why the match ended, when that was not this player's doing.
  [[nodiscard]] const std::string& last_news() const { return last_news_; }

  /// Set while a file holds the whole match.
  [[nodiscard]] std::optional<std::filesystem::path> file() const { return setup_.recorder.path(); }

  /// The command that returns to the match, if it is unfinished and can be returned to.
  [[nodiscard]] std::optional<std::string> way_back() const;

 private:
  std::optional<Event> next_event();
  void dispatch(const Event& event);
  void record(const std::vector<Effect>& effects);
  [[nodiscard]] bool ends_the_match() const;
  void pass_on_warning();
  void describe_link();

  Setup setup_;
  Console& console_;
  Thinker thinker_;
  std::string last_news_;

  /// A host that returns to a complete match waits until then for the others to see its result.
  std::optional<std::chrono::steady_clock::time_point> lingers_until_;
};

}  // namespace ttt::app
