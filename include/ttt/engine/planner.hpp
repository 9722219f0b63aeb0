#pragma once

#include <cstdint>
#include <vector>

#include "ttt/engine/solver.hpp"

namespace ttt::engine {

/// What a move is worth at a glance, on any board.
[[nodiscard]] const Weights& glance_weights();

/// Ranks moves on the solver's kind of position, by the search in src/engine/mnk/gomoku.
class Planner {
 public:
  Planner(Position& position, Solver& /*solver*/, Budget& budget, std::size_t table_size)
      : position_{position}, budget_{budget}, table_size_{table_size} {}

  /// Deepens until the budget is spent, and returns the candidates with the best first.
  std::vector<Square> rank(std::vector<Square> candidates, Mark mover);

 private:
  Position& position_;
  Budget& budget_;
  std::size_t table_size_;
};

}  // namespace ttt::engine
