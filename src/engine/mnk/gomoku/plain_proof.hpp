#pragma once

#include <optional>

#include "common/budget.hpp"
#include "ttt/model/board.hpp"

namespace ttt::engine::gomoku {

/// `GameEngine::wins_within` for a rule under which an extra mark can hurt. It is exact, and quick
/// enough for a win in three.
[[nodiscard]] std::optional<bool> wins_within(const Board& board, bool to_move, int moves,
                                              Budget& budget, std::uint64_t nodes);

}  // namespace ttt::engine::gomoku
