#include "engine/ultimate/coaching.hpp"

#include <algorithm>

namespace ttt::ultimate {
namespace {

/// No more than the side would need if it could play wherever it liked.
int least_moves_to_win(const BitBoard& position, const Side& side) {
  constexpr int never = 99;
  int least = never;
  for (const Nine line : lines) {
    int needed = (line & position.closed & ~side.won) == 0 ? 0 : never;
    for_each_of(needed == 0 ? line & ~side.won : 0,
                [&](int board) { needed += position.threats_on(board, side) != 0 ? 1 : 2; });
    least = std::min(least, needed);
  }
  return least;
}

template <typename Holds>
bool after_any_move(const BitBoard& position, Holds holds) {
  bool found = false;
  position.for_each_move([&](MoveIndex move) {
    if (!found) {
      BitBoard next = position;
      next.play(move);
      found = holds(next);
    }
  });
  return found;
}

bool waiter_wins_within(const BitBoard& position, int moves, engine::Budget& budget);

bool mover_wins_within(const BitBoard& position, int moves, engine::Budget& budget) {
  budget.tick();
  if (moves >= 1 && position.wins_at_once()) {
    return true;
  }
  return moves >= 2 && least_moves_to_win(position, position.mover) <= moves &&
         after_any_move(position, [&](const BitBoard& next) {
           return waiter_wins_within(next, moves - 1, budget);
         });
}

bool waiter_wins_within(const BitBoard& position, int moves, engine::Budget& budget) {
  return position.playable != 0 && !position.wins_at_once() &&
         !after_any_move(position, [&](const BitBoard& next) {
           return !mover_wins_within(next, moves, budget);
         });
}

}  // namespace

std::optional<bool> wins_within(const Board& board, bool to_move, int moves, engine::Budget& budget,
                                std::uint64_t nodes) {
  return budget.attempt(nodes, [&] {
    return (to_move ? mover_wins_within : waiter_wins_within)(BitBoard{board}, moves, budget);
  });
}

Hint idea_of(const Board& board, Cell cell) {
  const Board next = *board.play(cell);
  if (owner_of(next, board_of(cell))) {
    return {.cell = cell, .number = board_of(cell), .idea = Hint::Idea::TakesBoard};
  }
  const auto sent_to = only_board(next);
  return {.cell = cell,
          .number = sent_to.value_or(0),
          .idea = sent_to ? Hint::Idea::Sends : Hint::Idea::LetsChoose};
}

}  // namespace ttt::ultimate
