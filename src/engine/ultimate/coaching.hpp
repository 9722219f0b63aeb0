#pragma once

#include "engine/ultimate/bit_board.hpp"
#include "ttt/engine/budget.hpp"

// What puzzles and hints ask about Ultimate, as `GameEngine` describes it.
namespace ttt::ultimate {

[[nodiscard]] std::optional<bool> wins_within(const Board& board, bool to_move, int moves,
                                              engine::Budget& budget, std::uint64_t nodes);
[[nodiscard]] Hint idea_of(const Board& board, Cell cell);

}  // namespace ttt::ultimate
