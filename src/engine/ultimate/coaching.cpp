#include "engine/ultimate/coaching.hpp"

#include <algorithm>
#include <tuple>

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

/// The side's marks in a line through the cell, if that holds so many and none of the other's.
std::vector<Cell> marks_in_line(const Board& board, Cell cell, Mark mark, int count) {
  const Nine square = only(square_of(cell));
  const Nine own = squares_of(board.state(), board_of(cell), mark);
  const Nine opposing = squares_of(board.state(), board_of(cell), other(mark));
  const auto* line = std::ranges::find_if(lines, [&](Nine it) {
    return (it & square) != 0 && (it & opposing) == 0 && std::popcount(it & own) == count;
  });
  std::vector<Cell> marks;
  for_each_of(line != lines.end() ? *line & own : 0,
              [&](int it) { marks.push_back(cell_of(board_of(cell), it)); });
  return marks;
}

}  // namespace

std::optional<bool> wins_within(const Board& board, bool to_move, int moves, engine::Budget& budget,
                                std::uint64_t nodes) {
  return budget.attempt(nodes, [&] {
    return (to_move ? mover_wins_within : waiter_wins_within)(BitBoard{board}, moves, budget);
  });
}

Fact fact_of(const Board& board, Cell cell) {
  const Mark mover = board.turn();
  for (const auto& [idea, mark, count] : {std::tuple{Idea::TakesBoard, mover, 2},
                                          {Idea::BlocksBoard, other(mover), 2},
                                          {Idea::ThreatensBoard, mover, 1}}) {
    if (std::vector<Cell> marks = marks_in_line(board, cell, mark, count); !marks.empty()) {
      return {cell, idea, std::move(marks), board_of(cell)};
    }
  }
  const Board next = *board.play(cell);
  if (const auto sent_to = only_board(next)) {
    return {cell, Idea::Sends, {}, *sent_to};
  }
  return {cell, next.is_over() ? Idea::None : Idea::LetsChoose};
}

std::optional<Fact> gift_of(const Board& board, Cell cell) {
  const Board next = *board.play(cell);
  for (const Cell reply : legal_moves(next)) {
    if (Fact fact = fact_of(next, reply); fact.idea == Idea::TakesBoard) {
      return fact;
    }
  }
  const auto sent_to = only_board(next);
  return Fact{cell, sent_to ? Idea::GivesNothing : Idea::LetsChoose, {}, sent_to.value_or(0)};
}

}  // namespace ttt::ultimate
