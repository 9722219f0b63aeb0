// The puzzle of the day. On a large board a seed is enough, since casual rounds of dozens of moves
// do not meet. On 3x3 they would within weeks, so there each weekday deals from a list of all its
// game's puzzles. Any change here changes the puzzles that players have been set and have shared.

#include "ttt/engine/engine.hpp"

#include <limits>
#include <set>

#include "common/hashing.hpp"

namespace ttt::engine {
namespace {

/// No year has more Mondays than this. It is prime, so any stride visits every place in a list.
constexpr std::size_t weeks_in_a_deal = 53;
constexpr std::size_t stride = 20;

/// The same for mirror images and for swapped sides.
int shape_of(const Board& board) {
  int least = std::numeric_limits<int>::max();
  for (int symmetry = 0; symmetry < 8; ++symmetry) {
    int shape = 0;
    for (int place = 0; place < 9; ++place) {
      const auto mark = board.at(board.rules().cell_at(mirrored_place(place, symmetry)));
      shape = 3 * shape + (mark ? 1 : 0) + (mark == board.turn() ? 1 : 0);
    }
    least = std::min(least, shape);
  }
  return least;
}

struct Reached {
  Board board;
  std::vector<Cell> moves;
};

/// One position in play of each shape, by the fewest moves.
std::vector<Reached> all_shapes(const Rules& rules) {
  std::vector<Reached> reached{{Board{rules}}};
  std::set<int> shapes;
  for (std::size_t index = 0; index < reached.size(); ++index) {
    const Reached from = reached[index];
    for (const Cell move : legal_moves(from.board)) {
      if (const Board next = *from.board.play(move);
          !next.is_over() && shapes.insert(shape_of(next)).second) {
        reached.emplace_back(Reached{next, from.moves}).moves.push_back(move);
      }
    }
  }
  return reached;
}

/// Where the game has too few puzzles of this length for a year, shorter ones follow them.
Puzzle dealt_puzzle(const PuzzleKind& kind, std::size_t week) {
  const std::vector<Reached> positions = all_shapes(kind.rules);
  std::vector<std::pair<const Reached*, int>> deal;
  for (int moves = kind.moves; moves > 0 && deal.size() < weeks_in_a_deal; --moves) {
    for (const Reached& position : positions) {
      if (position.moves.size() >= 2 && is_puzzle(position.board, moves)) {
        deal.emplace_back(&position, moves);
      }
    }
  }
  const auto [position, moves] = deal.at(week * stride % weeks_in_a_deal);
  Round round{Board{kind.rules}};
  for (const Cell move : position->moves) {
    const int place = mirrored_place(kind.rules.index_of(move), static_cast<int>(week % 8));
    const Cell cell = kind.rules.cell_at(place);
    round.add({round.board().turn(), cell, *round.board().play(cell)});
  }
  return {round, moves};
}

}  // namespace

Puzzle daily_puzzle(Day day, const std::stop_token& stop) {
  const auto number = static_cast<std::size_t>((day - first_day).count());
  const PuzzleKind kind = daily_kind(day);
  return kind.rules.size() == BoardSize{}
             ? dealt_puzzle(kind, number / 7)
             : make_puzzle({kind.rules, kind.moves, splitmix64(number), true}, stop);
}

}  // namespace ttt::engine
