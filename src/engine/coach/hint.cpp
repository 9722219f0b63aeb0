#include <algorithm>

#include "engine/common/games.hpp"
#include "ttt/engine/engine.hpp"

namespace ttt::engine {
namespace {

using Reason = Hint::Reason;
using Idea = Hint::Idea;

/// Where `mark` would win if it were its turn. Only in an m,n,k game can that be said.
std::vector<Cell> threats_of(const Board& board, Mark mark) {
  return engine_for(board.rules()).is_mnk ? completing_cells(board, mark) : std::vector<Cell>{};
}

/// After any other move the opponent could win on this very cell.
bool must_block(const Board& board, Cell cell) {
  const std::vector<Cell> moves = legal_moves(board);
  return moves.size() > 1 && std::ranges::all_of(moves, [&](Cell instead) {
           const auto reply = board.play(instead)->play(cell);
           return instead == cell || (reply && reply->winner() == other(board.turn()));
         });
}

/// The most marks that `mark` has in any line through the cell that it could still complete.
int marks_in_best_line(const Board& board, Cell cell, Mark mark) {
  const int length = board.rules().win_length();
  int most = 0;
  for (const Direction direction : line_directions) {
    for (int start = 1 - length; start <= 0; ++start) {
      int marks = 0;
      for (int step = start; step < start + length; ++step) {
        const Cell at = stepped(cell, direction, step);
        const bool is_spoilt = !board.rules().contains(at) || board.at(at) == other(mark);
        marks += is_spoilt ? -length : static_cast<int>(board.at(at) == mark);
      }
      most = std::max(most, marks);
    }
  }
  return most;
}

Hint guess(const Board& board, Cell cell) {
  if (const auto own = engine_for(board.rules()).idea_of) {
    return own(board, cell);
  }
  const Board next = *board.play(cell);
  if (std::vector<Cell> threats = threats_of(next, board.turn()); !threats.empty()) {
    return {.cell = cell, .cells = std::move(threats), .idea = Idea::Threatens};
  }
  const int own = marks_in_best_line(next, cell, board.turn());
  const int opposing = marks_in_best_line(board, cell, next.turn());
  if (opposing >= std::max(own, 1)) {
    return {.cell = cell, .number = opposing, .idea = Idea::Hinders};
  }
  return {.cell = cell, .number = own, .idea = own > 1 ? Idea::Builds : Idea::None};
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
  if (must_block(board, best.cell)) {
    return {best.cell, Reason::Blocks};
  }
  return best.bounds.at_least == Value::Draw ? Hint{best.cell, Reason::HoldsDraw}
                                             : guess(board, best.cell);
}

}  // namespace ttt::engine
