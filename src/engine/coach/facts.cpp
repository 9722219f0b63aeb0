#include "coach/facts.hpp"

#include "common/games.hpp"
#include "ttt/model/games/games.hpp"
#include "ttt/model/games/renju.hpp"
#include "ttt/model/lesson.hpp"

namespace ttt::engine {
namespace {

/// Whether the opponent could win on this very cell after any other move.
bool must_block(const Board& board, Cell cell) {
  const std::vector<Cell> moves = legal_moves(board);
  return moves.size() > 1 && std::ranges::all_of(moves, [&](Cell instead) {
           const auto reply = board.play(instead)->play(cell);
           return instead == cell || (reply && reply->winner() == other(board.turn()));
         });
}

}  // namespace

Fact fact_of(const Board& board, Cell cell) {
  if (const auto foul = foul_of(board, cell)) {
    return {cell, Idea::Fouls, {}, static_cast<int>(*foul)};
  }
  const Board next = *board.play(cell);
  if (!next.winner()) {
    return engine_for(board.rules()).fact_of(board, cell);
  }
  const Segment line = last_line(board, cell);
  const Cell middle{(line.from.row + line.to.row) / 2, (line.from.column + line.to.column) / 2};
  return next.winner() == board.turn()
             ? Fact{.move = cell, .idea = Idea::Wins, .lines = {line}}
             : Fact{cell, Idea::MakesLosingLine, {line.from, middle, line.to}, 0, {line}};
}

Continuation facts_along(Board board, const std::vector<Cell>& moves) {
  Continuation line;
  for (const Cell move : moves) {
    if (board.objection_to(move) ||
        foul_of(board, move)) {  // A line that was read from a table may end in a stray move.
      break;
    }
    line.push_back(fact_of(board, move));
    board = *board.play(move);
  }
  return line;
}

Fact purpose_of(const Board& board, Cell cell, const Limits& limits) {
  Fact fact = fact_of(board, cell);
  const bool is_quiet =
      fact.idea == Idea::Builds || fact.idea == Idea::Hinders || fact.idea == Idea::LiesOnLines;
  if (!is_quiet || board.play(cell)->is_over()) {
    return fact;
  }
  // A side's threat is what it would do if the other passed. These ideas belong to m,n,k games, in
  // which a pass is possible.
  for (const auto& [idea, before] :
       {std::pair{Idea::GuardsAgainstWin, board}, {Idea::PreparesWin, *board.play(cell)}}) {
    const Board passed = before.with_turn(other(before.turn()));
    if (legal_moves(passed).empty()) {
      continue;
    }
    const Choice best = explained_move(passed, part_of(limits, 0.5));
    if (const Continuation win = facts_along(passed, best.proof.line);
        best.bounds.at_least == Value::Win && ends_in_win(win)) {
      const Fact& crux = win[crux_of(win)];
      // The lines of a distant crux would run through cells that are still empty.
      return {cell,
              idea,
              {crux.move},
              crux.idea == Idea::ThreatensForbiddenCell ? 1 : 0,
              crux_of(win) <= 2 ? crux.lines : win.front().lines};
    }
  }
  return fact;
}

Fact fact_by_trial(const Board& board, Cell cell) {
  const Board next = *board.play(cell);
  const std::vector<Cell> replies = legal_moves(next);
  std::vector<Cell> safe;
  Fact threat{cell};
  for (const Cell reply : replies) {
    if (const Board later = *next.play(reply); later.winner() != board.turn()) {
      safe.push_back(reply);
      for (const Cell win : winning_moves(later)) {
        const Idea idea = next.at(win) ? Idea::ThreatensPastMark : Idea::Threatens;
        threat = {cell, idea, {win}, 0, {last_line(later, win)}};
      }
    }
  }
  if (threat.idea != Idea::ThreatensPastMark && must_block(board, cell)) {
    const Cell instead = legal_moves(board).at(legal_moves(board).front() == cell ? 1 : 0);
    return {.move = cell, .idea = Idea::Blocks, .lines = {last_line(*board.play(instead), cell)}};
  }
  if (threat.idea != Idea::None) {
    return threat;
  }
  if (safe != replies) {
    return {cell, Idea::LeavesSafeCells, safe};
  }
  const auto fading = fading_cell(board);
  return fading && !next.at(*fading) ? Fact{cell, Idea::Vanishes, {*fading}} : Fact{cell};
}

}  // namespace ttt::engine
