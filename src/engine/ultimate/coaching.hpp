#pragma once

#include "common/budget.hpp"
#include "ultimate/bit_board.hpp"

// What puzzles, hints and reviews ask about Ultimate, as `GameEngine` describes it.
namespace ttt::ultimate {

[[nodiscard]] std::optional<bool> wins_within(const Board& board, bool to_move, int moves,
                                              engine::Budget& budget, std::uint64_t nodes);
[[nodiscard]] Fact fact_of(const Board& board, Cell cell);
[[nodiscard]] Fact gift_of(const Board& board, Cell cell);

}  // namespace ttt::ultimate
