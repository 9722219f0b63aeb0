// Which puzzles make up the week, and which the practice.

#include "ttt/model/puzzle.hpp"

#include "ttt/model/games/games.hpp"

namespace ttt {
namespace {

PuzzleKind win_in(int moves, std::string_view word) {
  return {std::ranges::find(named_games(), word, &NamedGame::word)->rules, moves};
}

}  // namespace

PuzzleKind daily_kind(Day day) {
  const std::array from_monday{win_in(2, "classic"),  win_in(2, "misere"), win_in(3, "vanishing"),
                               win_in(3, "ultimate"), win_in(4, "gomoku"), win_in(4, "ultimate"),
                               win_in(5, "gomoku")};
  return from_monday.at(std::chrono::weekday{day}.iso_encoding() - 1);
}

std::vector<PuzzleKind> practice_steps() {
  std::vector steps{win_in(1, "classic"), win_in(2, "classic"), win_in(3, "classic")};
  for (const int moves : {3, 4, 5}) {  // The classic game has no longer win than three.
    for (const std::string_view word : {"vanishing", "ultimate", "gomoku"}) {
      steps.push_back(win_in(moves, word));
    }
  }
  return steps;
}

}  // namespace ttt
