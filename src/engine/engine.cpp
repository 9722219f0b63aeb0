#include "ttt/engine/engine.hpp"

#include "ttt/engine/deliberation.hpp"

namespace ttt::engine {
namespace {

Hint::Reason reason_for(const Board& board, const Choice& best) {
  using Reason = Hint::Reason;
  const Mark mover = board.turn();
  if (completes_line(board, best.cell, mover)) {
    return Reason::Wins;
  }
  const Position after{*board.play(best.cell)};
  if (after.threats(mover).count > 1 && after.threats(other(mover)).count == 0) {
    return Reason::Forks;
  }
  if (completes_line(board, best.cell, other(mover))) {
    return Reason::Blocks;
  }
  if (best.bounds.at_least != Value::Loss) {
    return best.bounds.at_least == Value::Win ? Reason::ForcesWin : Reason::HoldsDraw;
  }
  return best.value.at_most == Value::Loss ? Reason::DelaysLoss : Reason::Unproved;
}

}  // namespace

Analysis analyze(const Board& board, const Limits& limits) {
  return Deliberation{board, limits, 0}.analyze();
}

Bounds evaluate(const Board& board, const Limits& limits) {
  return Deliberation{board, limits, 0}.evaluate();
}

Choice best_move(const Board& board, const Limits& limits, std::uint64_t seed) {
  return Deliberation{board, limits, seed}.best_move();
}

Hint hint(const Board& board, const Limits& limits) {
  const Choice best = best_move(board, limits, 0);
  return {best.cell, reason_for(board, best)};
}

}  // namespace ttt::engine
