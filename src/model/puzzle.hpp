#pragma once

#include <cstdint>
#include <vector>

#include "model/day.hpp"
#include "ttt/model/advice.hpp"
#include "ttt/model/round.hpp"

namespace ttt {

/// The side to move wins in so many moves of its own, by exactly one first move, and in no fewer.
struct Puzzle {
  Round round;
  int moves = 1;

  bool operator==(const Puzzle&) const = default;
};

/// A win in so many moves, in one game.
struct PuzzleKind {
  Rules rules;
  int moves = 1;

  bool operator==(const PuzzleKind&) const = default;
};

/// The week goes round the games, from easy on Monday to hard on Sunday.
[[nodiscard]] PuzzleKind daily_kind(Day day);

/// Each is a longer win than the one before, or the same with more cells to choose from.
[[nodiscard]] std::vector<PuzzleKind> practice_steps();

/// All that decides which puzzle is set.
struct PuzzleOrder {
  Rules rules;
  int moves = 1;
  std::uint64_t seed = 0;
  bool is_exact = false;  ///< Otherwise it has fewer moves, if no such puzzle is found soon.

  bool operator==(const PuzzleOrder&) const = default;
};

struct DailyOrder {
  Day day;

  bool operator==(const DailyOrder&) const = default;
};

/// The solver has just moved, and has so many moves left.
struct PuzzleTry {
  Board board;
  int moves_left = 0;

  bool operator==(const PuzzleTry&) const = default;
};

struct PuzzleAnswer {
  bool still_wins = false;
  Cell reply;  ///< The longest defence, or the refutation.
};

/// The solver is to move, and can win in so many moves.
struct SolutionOrder {
  Board board;
  int moves = 1;

  bool operator==(const SolutionOrder&) const = default;
};

/// Both sides' moves to the end, each with what it does.
using PuzzleSolution = std::vector<Fact>;

}  // namespace ttt
