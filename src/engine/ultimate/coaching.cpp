#include "ultimate/coaching.hpp"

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

/// A line through the cell that holds so many of the side's marks, and none of the other's.
std::optional<Segment> line_with(const Board& board, Cell cell, Mark mark, int count) {
  const int small = board_of(cell);
  const Nine own = squares_of(board.state(), small, mark);
  const Nine opposing = squares_of(board.state(), small, other(mark));
  for (const Nine line : lines) {
    if ((line & only(square_of(cell))) != 0 && (line & opposing) == 0 &&
        std::popcount(line & own) == count) {
      return Segment{mark, cell_of(small, std::countr_zero(line)),
                     cell_of(small, static_cast<int>(std::bit_width(line)) - 1)};
    }
  }
  return std::nullopt;
}

/// The middles of the side's boards in its fullest line through this one that it can still finish.
std::vector<Cell> boards_in_line(const Board& board, int small, Mark mark) {
  const BitBoard position{board};
  const Nine won = (mark == board.turn() ? position.mover : position.waiter).won;
  Nine most = 0;
  for (const Nine line : lines) {
    const bool is_open = (line & only(small)) != 0 && (line & position.closed & ~won) == 0;
    most = is_open && std::popcount(line & won) > std::popcount(most) ? line & won : most;
  }
  std::vector<Cell> middles;
  for_each_of(most, [&](int it) { middles.push_back(cell_of(it, 4)); });
  return middles;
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
    if (const auto line = line_with(board, cell, mark, count)) {
      return {cell, idea, boards_in_line(board, board_of(cell), mark), board_of(cell), {*line}};
    }
  }
  const Board next = *board.play(cell);
  if (const auto sent_to = only_board(next)) {
    return {cell, Idea::Sends, {}, *sent_to};
  }
  return {cell, next.is_over() ? Idea::None : Idea::LetsChoose};
}

Fact gift_of(const Board& board, Cell cell) {
  const Board next = *board.play(cell);
  std::vector<Cell> building;
  for (const Cell reply : legal_moves(next)) {
    Fact fact = fact_of(next, reply);
    if (fact.idea == Idea::TakesBoard) {
      return fact;
    }
    building.insert(building.end(), fact.lines.empty() ? 0 : 1, reply);
  }
  const auto sent_to = only_board(next);
  return {cell, sent_to ? Idea::GivesNothing : Idea::LetsChoose, building, sent_to.value_or(0)};
}

}  // namespace ttt::ultimate
