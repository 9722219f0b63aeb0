#pragma once

#include <gtest/gtest.h>

#include <map>

#include "ttt/engine/engine.hpp"
#include "ttt/model/games/games.hpp"

namespace ttt::test {

/// The game and its marks, the same for mirror images and for swapped sides.
inline std::string up_to_symmetry(const Board& board) {
  const int last = board.rules().rows() - 1;
  std::vector<std::string> images(8);
  for (unsigned symmetry = 0; symmetry < images.size(); ++symmetry) {
    for (const Cell cell : board.rules().cells()) {
      const int row = (symmetry & 1U) != 0 ? last - cell.row : cell.row;
      const int column = (symmetry & 2U) != 0 ? last - cell.column : cell.column;
      const auto mark = board.at((symmetry & 4U) != 0 ? Cell{column, row} : Cell{row, column});
      images[symmetry] += mark ? symbol(mark == board.turn() ? Mark::X : Mark::O) : ".";
    }
  }
  return game_name(board.rules()) + std::ranges::min(images);
}

/// Each is a puzzle, no easier than the one before it in its week, and unlike all within a year.
inline void expect_fresh_puzzles(const std::vector<Day>& days) {
  std::map<std::string, Day> last_set;
  int moves_before = 0;
  for (const Day day : days) {
    const Puzzle puzzle = engine::daily_puzzle(day);
    ASSERT_TRUE(engine::is_puzzle(puzzle.round.board(), puzzle.moves)) << to_string(day);
    const int least = std::chrono::weekday{day} == std::chrono::Monday ? 1 : moves_before;
    ASSERT_GE(moves_before = puzzle.moves, least) << to_string(day);
    const auto [earlier, is_new] = last_set.try_emplace(up_to_symmetry(puzzle.round.board()), day);
    ASSERT_TRUE(is_new || day - std::exchange(earlier->second, day) > std::chrono::days{366})
        << to_string(day);
  }
}

}  // namespace ttt::test
