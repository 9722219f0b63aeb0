#include "view/game_names.hpp"

namespace ttt::view {

std::vector<NamedGame> named_games() {
  return {{"Classic", Rules{}, "Three in a row wins, on 3x3."},
          {"Four in a row", *Rules::make({5, 5}, 4), "Four in a row wins, on 5x5."},
          {"Five in a row", *Rules::make({15, 15}, 5), "Five in a row wins, on 15x15."}};
}

std::string game_name(const Rules& rules) {
  for (const NamedGame& game : named_games()) {
    if (game.rules == rules) {
      return game.name;
    }
  }
  return std::to_string(rules.win_length()) + " in a row on " + to_string(rules.size());
}

}  // namespace ttt::view
