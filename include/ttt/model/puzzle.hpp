#pragma once

#include <cstdint>
#include <vector>

#include "ttt/model/advice.hpp"
#include "ttt/model/day.hpp"
#include "ttt/model/round.hpp"

namespace ttt {

/// A position that the side to move wins in `moves` moves of its own and no fewer, by exactly one
/// first move.
struct Puzzle {
  Round round;
  int moves = 1;

  bool operator==(const Puzzle&) const = default;
};

/// A game, and the number of moves in which its puzzle is won.
struct PuzzleKind {
  Rules rules;
  int moves = 1;

  auto operator<=>(const PuzzleKind&) const = default;  // NOLINT(*-nullptr)
};

/// The week goes round the games, from easy on Monday to hard on Sunday.
[[nodiscard]] PuzzleKind daily_kind(Day day);

/// The steps of the practice. Each is a longer win than the one before, or one with more cells to
/// choose from.
[[nodiscard]] std::vector<PuzzleKind> practice_steps();

/// All that decides which puzzle is set.
struct PuzzleOrder {
  Rules rules;
  int moves = 1;
  std::uint64_t seed = 0;
  /// If this is false and no such puzzle is found soon, a shorter one is set.
  bool is_exact = false;

  bool operator==(const PuzzleOrder&) const = default;
};

struct DailyOrder {
  Day day;

  bool operator==(const DailyOrder&) const = default;
};

/// Asks for the reply to the move that the solver has just made.
struct PuzzleTry {
  Board board;
  int moves_left = 0;

  bool operator==(const PuzzleTry&) const = default;
};

struct PuzzleAnswer {
  bool still_wins = false;
  Cell reply;  ///< The longest defence, or the refutation.
};

/// Asks how the solver, who is to move, wins in the moves that are left.
struct SolutionOrder {
  Board board;
  int moves = 1;

  bool operator==(const SolutionOrder&) const = default;
};

}  // namespace ttt
