#pragma once

#include "common/budget.hpp"
#include "ttt/model/advice.hpp"
#include "ttt/model/board.hpp"

namespace ttt::engine {

/// How a round ends when the winner hurries and the loser holds out.
struct Ending {
  Value value = Value::Draw;
  int plies = 0;  ///< The moves of both sides until the end. Zero for a draw.

  /// Higher is better.
  [[nodiscard]] int merit() const {
    return (static_cast<int>(value) - 1) * (Rules::max_cells - plies);
  }

  bool operator==(const Ending&) const = default;
};

/// The ending for the side to move, in any game on 3x3. The first call for a game solves all of it.
[[nodiscard]] Ending ending_of(const Board& board);

/// The ending for the side that plays the cell, counting that move.
[[nodiscard]] Ending ending_after(const Board& board, Cell cell);

/// This serves as `GameEngine::wins_within`. It always has the answer, and counts it as one node.
[[nodiscard]] std::optional<bool> solved_win_within(const Board& board, bool to_move, int moves,
                                                    Budget& budget, std::uint64_t nodes);

}  // namespace ttt::engine
