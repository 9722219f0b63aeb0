#pragma once

#include <optional>

#include "common/budget.hpp"
#include "mnk/gomoku/pattern_board.hpp"

// What follows from the patterns for certain. Nothing here is a guess.
namespace ttt::engine::gomoku {

struct ForcedWin {
  Square first;
  int plies;  ///< Both sides' moves, up to the one that completes the line.
};

/// A win that the mover's patterns show with no search: a five, an open four, or two threats at
/// once against a side that has no four to answer with.
[[nodiscard]] std::optional<ForcedWin> evident_win(const PatternBoard& board, Mark mover);

/// A victory by continuous fours (VCF), each of which leaves one reply. It follows only fours that
/// build on each other, so it may miss one. Only for use within `Budget::attempt`.
[[nodiscard]] std::optional<ForcedWin> win_by_fours(PatternBoard& board, Mark mover,
                                                    Budget& budget);

struct Defences {
  SquareSet squares;
  int plies_otherwise = 0;  ///< Any other move loses in this many plies, counting itself.
};

/// If the other side threatens a five, an open four or a four-three: every move that could save the
/// mover, and perhaps a few that cannot. The mover must have no five to make.
[[nodiscard]] std::optional<Defences> defences(const PatternBoard& board, Mark mover);

}  // namespace ttt::engine::gomoku
