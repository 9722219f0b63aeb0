#include "view/games/games.hpp"

#include <algorithm>

#include "ttt/view/wording.hpp"

namespace ttt::view {

const std::vector<NamedGame>& named_games() {
  static const std::vector<NamedGame> games{
      {"Classic", Rules{}, "Three in a row wins, on 3x3."},
      {"Ultimate", Rules::of(Game::Ultimate),
       "Win three small boards in a row. The square you take sends your opponent to the board in "
       "that place.",
       "3 boards in a row win",
       "A board that is won or full is closed, and whoever is sent there may play in any open one. "
       "With none left it is a draw.",
       "...|...|###  A top right\n"
       "...|...|###  square sends\n"
       "...|...|###  the reply to\n"
       "---+---+---  the top right\n"
       "...|..X|...  board.\n"
       "...|...|...\n"
       "...|...|...\n"},
      {"Vanishing", Rules::of(Game::Vanishing),
       "Three in a row wins, but you keep only three marks: your fourth makes your oldest vanish.",
       "",
       "It goes before lines are counted, and its cell is taken until then. After 100 moves it is "
       "a "
       "draw.",
       "X X .      . X X\n"
       "O . O  ->  O . O\n"
       ". X O      . X O\n"
       "No line: the oldest has gone.\n"},
      {"Misere", Rules::of(Game::Misere),
       "Whoever makes three in a row loses. Leave your opponent nowhere else to go.",
       "3 in a row loses", "A full board without a line is a draw.",
       "X X .      X X X\n"
       "O O X  ->  O O X\n"
       "X O O      X O O\n"
       "The last move loses.\n"},
      {"Four in a row", *Rules::make({5, 5}, 4), "Four in a row wins, on 5x5."},
      {"Five in a row", *Rules::make({15, 15}, 5), "Five in a row wins, on 15x15."}};
  return games;
}

NamedGame game_of(const Rules& rules) {
  const auto game = std::ranges::find(named_games(), rules, &NamedGame::rules);
  if (game != named_games().end()) {
    return *game;
  }
  return {std::to_string(rules.win_length()) + " in a row on " + to_string(rules.size()), rules};
}

std::string rules_text(const Rules& rules) {
  if (const NamedGame game = game_of(rules); !game.details.empty()) {
    return game.description + " " + game.details;
  }
  return goal(rules) + ": across, down or diagonally. A full board without one is a draw.";
}

}  // namespace ttt::view
