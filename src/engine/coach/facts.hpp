#pragma once

#include "ttt/model/advice.hpp"
#include "ttt/model/board.hpp"

// The reasons that hints and reviews give. They come from the board alone, with no search.
namespace ttt::engine {

/// The most telling thing that a legal move does.
[[nodiscard]] Fact fact_of(const Board& board, Cell cell);

/// The same by trying every reply, which suits any game on 3x3.
[[nodiscard]] Fact fact_by_trial(const Board& board, Cell cell);

/// After any other move the opponent could win on this very cell.
[[nodiscard]] bool must_block(const Board& board, Cell cell);

}  // namespace ttt::engine
