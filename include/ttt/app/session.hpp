#pragma once

#include "ttt/app/setup.hpp"
#include "ttt/app/thinker.hpp"

namespace ttt::app {

class Loop;

/// One match, for a caller that wants nothing else of the program.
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

  [[nodiscard]] const State& state() const { return state_; }

  /// Why the match ended, when that was not this player's doing.
  [[nodiscard]] const std::string& last_news() const { return last_news_; }

  /// Set while a file holds the whole match.
  [[nodiscard]] std::optional<std::filesystem::path> file() const;

  /// The command that returns to the match, if it is unfinished and can be returned to.
  [[nodiscard]] std::optional<std::string> way_back() const;

 private:
  void catch_up();

  std::shared_ptr<Loop> loop_;
  std::function<void(Scheme)> open_;
  State state_;
  std::string last_news_;
};

}  // namespace ttt::app
