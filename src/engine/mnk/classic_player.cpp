#include <algorithm>
#include <cstdlib>

#include "common/games.hpp"
#include "mnk/deliberation.hpp"
#include "mnk/selective.hpp"
#include "mnk/solver.hpp"
#include "ttt/model/games/renju.hpp"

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
  std::vector<Cell> cells = legal_moves(board);
  std::erase_if(cells, [&](Cell cell) { return !is_near(cell); });
  return cells.empty() ? legal_moves(board) : cells;
}

/// A glance sees lines, and not whether they will be too long.
Position at_a_glance(const Board& board) {
  BoardState state = board.state();
  state.rules = state.rules.freestyle();
  return Position{Board::set_up(state)};
}

/// Usually sees its own win, now and then sees a threat, and has no plan.
Cell easy_move(const Board& board, Random& random) {
  const Position position = at_a_glance(board);
  const auto can_take = [&](Threats it) {
    return it.count > 0 && !foul_of(board, board.rules().cell_at(it.first));
  };
  const Threats own = position.threats(board.turn());
  if (can_take(own) && !one_in(4, random)) {
    return board.rules().cell_at(own.first);
  }
  const Threats opposing = position.threats(other(board.turn()));
  if (can_take(opposing) && one_in(5, random)) {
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
  const Position position = at_a_glance(board);
  // Its judgement of each square is off by a random factor of up to 3.
  const auto blurred_promise = [&](Cell cell) {
    const Square square = position.geometry().square_of(cell);
    return (promise(position, square, board.turn(), glance_weights()) + 1) * (100 + random() % 200);
  };
  const std::vector<Cell> cells =
      board.mark_count() == 0 ? cells_near_play(board) : legal_moves(board);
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

// NOLINTNEXTLINE(cert-err58-cpp): a constant cannot throw.
constinit const Player searching_player{
    analysis_by_search,
    [](auto& at, auto& limits, auto seed) { return choice_by_search(at, limits, seed); },
    [](auto& at, auto& limits, auto& moves) { return choice_by_search(at, limits, 0, moves); },
    easy_move,
    medium_move,
    nullptr,
    explained_by_search};

}  // namespace ttt::engine
