#pragma once

#include "engine/ultimate/bit_board.hpp"
#include "ttt/engine/budget.hpp"

// Exhaustive searches for a win in a few of the winner's own moves. Only for use within
// `Budget::attempt`.
namespace ttt::ultimate {

[[nodiscard]] bool mover_wins_within(const BitBoard& position, int moves, engine::Budget& budget);
[[nodiscard]] bool waiter_wins_within(const BitBoard& position, int moves, engine::Budget& budget);

}  // namespace ttt::ultimate
