#include <algorithm>

#include "engine/common/games.hpp"
#include "ttt/engine/engine.hpp"

namespace ttt::engine {
namespace {

using Reason = Hint::Reason;

/// Where `mark` would win if it were its turn. Only in an m,n,k game can that be said.
std::vector<Cell> threats_of(const Board& board, Mark mark) {
  return engine_for(board.rules()).is_mnk ? completing_cells(board, mark) : std::vector<Cell>{};
}

}  // namespace

Hint hint(const Board& board, const Limits& limits) {
  if (const std::vector<Cell> wins = winning_moves(board); !wins.empty()) {
    return {wins.front(), Reason::Wins};
  }
  const Choice best = explained_move(board, limits);
  const Board next = *board.play(best.cell);
  const bool all_lose_at_once = std::ranges::all_of(
      legal_moves(board), [&](Cell move) { return loses_at_once(board, move); });
  if (best.value.at_most == Value::Loss || all_lose_at_once) {
    return {best.cell, Reason::DelaysLoss, winning_moves(next)};
  }
  if (std::vector<Cell> threats = threats_of(next, board.turn());
      threats.size() > 1 && winning_moves(next).empty()) {
    return {best.cell, Reason::Forks, std::move(threats)};
  }
  if (best.bounds.at_least == Value::Win) {
    Hint win{.cell = best.cell, .reason = Reason::ForcesWin, .number = best.proof.moves};
    for (std::size_t ply = 2; ply < best.proof.line.size(); ply += 2) {
      win.cells.push_back(best.proof.line[ply]);
    }
    return win;
  }
  Hint advice{best.cell, Reason::Blocks};
  if (!must_block(board, best.cell)) {
    Fact fact = fact_of(board, best.cell);
    advice = {best.cell, best.bounds.at_least == Value::Draw ? Reason::HoldsDraw : Reason::Unproved,
              std::move(fact.cells), fact.number, fact.idea};
  }
  if (const auto gift_of = engine_for(board.rules()).gift_of;
      gift_of != nullptr && !next.is_over()) {
    advice.gift = gift_of(board, best.cell);
  }
  advice.chances = best.bounds.proved() ? std::nullopt : std::optional{best.chances};
  return advice;
}

}  // namespace ttt::engine
