#include "ttt/engine/engine.hpp"

#include "engine/memory.hpp"
#include "engine/players.hpp"
#include "ttt/engine/position.hpp"

namespace ttt::engine {
namespace {

Hint::Reason reason_for(const Board& board, const Choice& best) {
  using Reason = Hint::Reason;
  const Mark mover = board.turn();
  if (board.play(best.cell)->winner() == mover) {
    return Reason::Wins;
  }
  if (board.rules().game() == Game::Classic) {
    const Position after{*board.play(best.cell)};
    if (after.threats(mover).count > 1 && after.threats(other(mover)).count == 0) {
      return Reason::Forks;
    }
    if (completes_line(board, best.cell, other(mover))) {
      return Reason::Blocks;
    }
  }
  if (best.bounds.at_least != Value::Loss) {
    return best.bounds.at_least == Value::Win ? Reason::ForcesWin : Reason::HoldsDraw;
  }
  return best.value.at_most == Value::Loss ? Reason::DelaysLoss : Reason::Unproved;
}

}  // namespace

std::shared_ptr<Memory> make_memory() { return std::make_shared<Memory>(); }

Analysis analyze(const Board& board, const Limits& limits) {
  return player_for(board.rules()).analyze(board, limits);
}

Bounds evaluate(const Board& board, const Limits& limits) {
  return player_for(board.rules()).evaluate(board, limits);
}

Choice best_move(const Board& board, const Limits& limits, std::uint64_t seed) {
  return player_for(board.rules()).best_move(board, limits, seed);
}

Cell choose_move(const Board& board, Level level, const Limits& limits, std::uint64_t seed) {
  if (level == Level::Hard) {
    return best_move(board, limits, seed).cell;
  }
  Random random{seed};
  return player_for(board.rules()).fallible_move(board, level, random);
}

Hint hint(const Board& board, const Limits& limits) {
  const Choice best = best_move(board, limits, 0);
  return {best.cell, reason_for(board, best)};
}

}  // namespace ttt::engine
