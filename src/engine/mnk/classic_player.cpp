#include <algorithm>

#include "engine/common/games.hpp"
#include "ttt/engine/deliberation.hpp"
#include "ttt/engine/planner.hpp"

namespace ttt::engine {
namespace {

/// The free cells beside a mark, so that play on a large board stays in one place.
std::vector<Cell> cells_near_play(const Board& board) {
  const auto is_near = [&](Cell cell) {
    if (board.mark_count() == 0) {
      const Cell centre = board.rules().centre();
      return std::abs(cell.row - centre.row) <= 2 && std::abs(cell.column - centre.column) <= 2;
    }
    return std::ranges::any_of(line_directions, [&](Direction direction) {
      return board.at(stepped(cell, direction, 1)) || board.at(stepped(cell, direction, -1));
    });
  };
  std::vector<Cell> cells = free_cells(board);
  std::erase_if(cells, [&](Cell cell) { return !is_near(cell); });
  return cells;
}

/// Usually sees its own win, now and then sees a threat, and has no plan.
Cell easy_move(const Board& board, Random& random) {
  const Position position{board};
  const Threats own = position.threats(board.turn());
  if (own.count > 0 && !one_in(4, random)) {
    return board.rules().cell_at(own.first);
  }
  const Threats opposing = position.threats(other(board.turn()));
  if (opposing.count > 0 && one_in(5, random)) {
    return board.rules().cell_at(opposing.first);
  }
  const std::vector<Cell> cells = cells_near_play(board);
  return cells.at(below(cells.size(), random));
}

/// Always wins and blocks. Otherwise it takes a square that looks good, and looks no further.
Cell medium_move(const Board& board, Random& random) {
  if (const auto forced = forced_move(board)) {
    return *forced;
  }
  const Position position{board};
  // Its judgement of each square is off by a random factor of up to 3.
  const auto blurred_promise = [&](Cell cell) {
    const Square square = position.geometry().square_of(cell);
    return (promise(position, square, board.turn(), glance_weights()) + 1) * (100 + random() % 200);
  };
  const std::vector<Cell> cells =
      board.mark_count() == 0 ? cells_near_play(board) : free_cells(board);
  std::vector<std::uint64_t> ranks(cells.size());
  std::ranges::transform(cells, ranks.begin(), blurred_promise);
  return cells.at(static_cast<std::size_t>(std::ranges::max_element(ranks) - ranks.begin()));
}

}  // namespace

const Weights& glance_weights() {
  static const Weights weights = [] {
    Weights table{{0, 100'000, 800, 200, 40, 8, 4, 2}, {0, 20'000, 600, 140, 30, 6, 3, 2}};
    // On boards with very long lines, any open line is still worth something.
    std::fill(table.own.begin() + 8, table.own.end() - 1, 1);
    std::fill(table.opposing.begin() + 8, table.opposing.end() - 1, 1);
    return table;
  }();
  return weights;
}

// NOLINTNEXTLINE(cert-err58-cpp): a constant cannot throw.
constinit const Player classic_player{
    [](auto& board, auto& limits) { return Deliberation(board, limits, 0).analyze(); },
    [](auto& at, auto& limits, auto seed) { return Deliberation(at, limits, seed).best_move(); },
    [](auto& at, auto& limits, auto& moves) {
      return Deliberation(at, limits, 0).best_move_except(moves);
    },
    easy_move,
    medium_move,
    [](auto& board, auto& limits) { return Deliberation(board, limits, 0).evaluate(); },
    [](auto& board, auto& limits) { return Deliberation(board, limits, 0).explained_move(); }};

}  // namespace ttt::engine
