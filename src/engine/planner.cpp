#include "ttt/engine/planner.hpp"

#include <algorithm>

#include "engine/gomoku/search.hpp"

namespace ttt::engine {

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

std::vector<Square> Planner::rank(std::vector<Square> candidates, Mark mover) {
  BoardState state{position_.geometry().rules(), mover};
  for (const Cell cell : state.rules.cells()) {
    const Square square = position_.geometry().square_of(cell);
    state.marks.x[square] = position_.holds(square, Mark::X);
    state.marks.o[square] = position_.holds(square, Mark::O);
  }
  gomoku::Transpositions table{table_size_};
  std::ranges::transform(gomoku::search(state, candidates, table, budget_).moves,
                         candidates.begin(), &gomoku::RootMove::square);
  return candidates;
}

}  // namespace ttt::engine
