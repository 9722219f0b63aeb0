#include <algorithm>

#include "coach/review.hpp"
#include "common/games.hpp"
#include "ttt/model/lesson.hpp"

namespace ttt::engine {
namespace {

constexpr double share_for_the_move = 0.8;  ///< The rest of the time goes on the reason.

/// The side's latest move before which its position is not found to be lost.
std::optional<std::size_t> move_that_lost(const Round& round, const Limits& limits) {
  for (std::size_t ply = round.moves().size(); ply >= 2;) {
    ply -= 2;
    if (best_move(round.board_before(ply), part_of(limits, 0.25), 0).value.at_most != Value::Loss) {
      return ply;
    }
  }
  return std::nullopt;
}

}  // namespace

Hint hint(const Round& round, const Limits& limits) {
  const Board& board = round.board();
  if (const std::vector<Cell> wins = winning_moves(board); !wins.empty()) {
    return {{fact_of(board, wins.front())}, Value::Win};
  }
  const Choice best = explained_move(board, part_of(limits, share_for_the_move));
  const Limits rest = part_of(limits, 1 - share_for_the_move);
  const std::vector<Cell> moves = legal_moves(board);
  Hint advice{.line = facts_along(board, expected_line(best)), .is_only_move = moves.size() == 1};
  if (best.value.at_most == Value::Loss ||
      std::ranges::all_of(moves, [&](Cell move) { return loses_at_once(board, move); })) {
    advice.value = Value::Loss;
    advice.turning_point = move_that_lost(round, rest);
    return advice;
  }
  advice.value =
      best.bounds.at_least > Value::Loss ? std::optional{best.bounds.at_least} : std::nullopt;
  advice.chances = best.bounds.proved() ? std::nullopt : std::optional{best.chances};
  const Board next = *board.play(best.cell);
  if (advice.value == Value::Win || advice.is_only_move || next.is_over()) {
    return advice;
  }
  advice.line.front() = purpose_of(board, best.cell, rest);
  if (const auto gift_of = engine_for(board.rules()).gift_of) {
    advice.gift = gift_of(board, best.cell);
    advice.other_gifts = static_cast<int>(std::ranges::count_if(moves, [&](Cell move) {
      return move != best.cell && gift_of(board, move).idea != Idea::GivesNothing;
    }));
  }
  return advice;
}

}  // namespace ttt::engine
