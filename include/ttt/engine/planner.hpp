#pragma once

#include <cstdint>
#include <vector>

#include "ttt/engine/solver.hpp"

namespace ttt::engine {

/// What a move is worth at a glance, on any board.
[[nodiscard]] const Weights& glance_weights();

/// Picks a move where nothing can be proved, by a selective alpha-beta search over an estimate.
class Planner {
 public:
  Planner(Position& position, Solver& solver, Budget& budget, std::size_t table_size)
      : position_{position}, solver_{solver}, budget_{budget}, table_{table_size} {}

  /// Deepens until the budget is spent, and returns the candidates with the best first.
  std::vector<Square> rank(std::vector<Square> candidates, Mark mover);

 private:
  enum class Bound : std::uint8_t { None, Lower, Upper, Exact };

  struct Facts {
    std::int32_t score;
    std::uint16_t best;
    std::int8_t depth;
    Bound bound;
  };

  struct Window {
    int alpha = 0;
    int beta = 0;

    [[nodiscard]] Window flipped() const { return {-beta, -alpha}; }
  };

  int search(Mark mover, int depth, Window window);
  int search_moves(Mark mover, int depth, Window window, const std::optional<SquareSet>& defences);
  int try_move(Square square, Mark mover, int depth, Window window, bool expected_best);
  [[nodiscard]] int estimate(Mark mover) const;

  Position& position_;
  Solver& solver_;
  Budget& budget_;
  Table<Facts> table_;
};

}  // namespace ttt::engine
