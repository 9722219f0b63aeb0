#pragma once

#include <cstdint>

#include "ttt/model/round.hpp"

namespace ttt {

/// The side to move wins in so many moves of its own, by exactly one first move, and in no fewer.
struct Puzzle {
  Round round;
  int moves = 1;

  bool operator==(const Puzzle&) const = default;
};

/// All that decides which puzzle is set.
struct PuzzleOrder {
  Rules rules;
  int moves = 1;  ///< Fewer, if no such puzzle is found soon.
  std::uint64_t seed = 0;

  bool operator==(const PuzzleOrder&) const = default;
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

}  // namespace ttt
