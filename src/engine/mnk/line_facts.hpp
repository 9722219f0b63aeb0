#pragma once

#include "ttt/model/advice.hpp"
#include "ttt/model/board.hpp"

// What hints and reviews ask about an m,n,k game, as `GameEngine` describes it.
namespace ttt::engine {

[[nodiscard]] Fact line_fact_of(const Board& board, Cell cell);

}  // namespace ttt::engine
