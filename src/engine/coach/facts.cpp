#include "engine/coach/facts.hpp"

#include <set>

#include "engine/common/games.hpp"
#include "model/games/games.hpp"

namespace ttt::engine {

Fact fact_of(const Board& board, Cell cell) {
  return board.play(cell)->winner() == board.turn()
             ? Fact{cell, Idea::Wins}
             : engine_for(board.rules()).fact_of(board, cell);
}

Fact fact_by_trial(const Board& board, Cell cell) {
  const Board next = *board.play(cell);
  const std::vector<Cell> replies = legal_moves(next);
  std::vector<Cell> safe;
  std::set<Cell> wins;
  for (const Cell reply : replies) {
    if (const Board later = *next.play(reply); later.winner() != board.turn()) {
      safe.push_back(reply);
      std::ranges::copy(winning_moves(later), std::inserter(wins, wins.end()));
    }
  }
  if (must_block(board, cell)) {
    return {cell, Idea::Blocks};
  }
  if (!wins.empty()) {
    return {cell, Idea::Threatens, {wins.begin(), wins.end()}};
  }
  if (safe != replies) {
    return {cell, Idea::LeavesSafeCells, safe};
  }
  const auto fading = fading_cell(board);
  return fading && !next.at(*fading) ? Fact{cell, Idea::Vanishes, {*fading}} : Fact{cell};
}

bool must_block(const Board& board, Cell cell) {
  const std::vector<Cell> moves = legal_moves(board);
  return moves.size() > 1 && std::ranges::all_of(moves, [&](Cell instead) {
           const auto reply = board.play(instead)->play(cell);
           return instead == cell || (reply && reply->winner() == other(board.turn()));
         });
}

}  // namespace ttt::engine
