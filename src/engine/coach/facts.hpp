#pragma once

#include "ttt/engine/engine.hpp"
#include "ttt/model/advice.hpp"

// The reasons that hints and reviews give. They come from the board alone, with no search.
namespace ttt::engine {

/// Finds the fact as `fact_of` does, but by trying every reply, which suits any game on 3x3.
[[nodiscard]] Fact fact_by_trial(const Board& board, Cell cell);

/// Like `fact_of`, but if the move is quiet it searches for a win that the move prepares or
/// prevents.
[[nodiscard]] Fact purpose_of(const Board& board, Cell cell, const Limits& limits);

}  // namespace ttt::engine
