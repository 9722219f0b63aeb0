#include "ttt/engine/engine.hpp"

#include "engine/common/games.hpp"

namespace ttt::engine {

Analysis analyze(const Board& board, const Limits& limits) {
  return player_for(board.rules()).analyze(board, limits);
}

Bounds evaluate(const Board& board, const Limits& limits) {
  return player_for(board.rules()).evaluate(board, limits);
}

Choice best_move(const Board& board, const Limits& limits, std::uint64_t seed) {
  return player_for(board.rules()).best_move(board, limits, seed);
}

Choice explained_move(const Board& board, const Limits& limits) {
  return player_for(board.rules()).explained_move(board, limits);
}

}  // namespace ttt::engine
