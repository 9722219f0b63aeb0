#include "ttt/engine/planner.hpp"

#include <algorithm>

#include "engine/mnk/gomoku/search.hpp"

namespace ttt::engine {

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
