#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "mnk/inquiry.hpp"
#include "ttt/engine/engine.hpp"

namespace ttt::engine {

class Findings;

/// Answers one request about a classic board. It shares the time between the exact solver and the
/// selective search, and chooses a move by what they find.
class Deliberation {
 public:
  Deliberation(const Board& board, const Limits& limits, std::uint64_t seed);
  Deliberation(const Deliberation&) = delete;
  Deliberation& operator=(const Deliberation&) = delete;
  ~Deliberation();

  Bounds evaluate();
  Choice best_move();
  /// The best move other than these. At least one other must be legal.
  Choice best_move_except(const std::vector<Cell>& moves);
  Choice explained_move();
  Analysis analyze();

 private:
  [[nodiscard]] Chances estimate() const;
  [[nodiscard]] std::vector<Square> by_promise(std::vector<Square> squares) const;
  [[nodiscard]] std::vector<Cell> ranking_from(Square best) const;

  void search_if_open(double share);
  void search(const std::vector<Square>& squares);
  Proof proof_after(Square first);

  Square choose();
  Square most_testing(const std::vector<Square>& draws);
  Square most_promising(const std::vector<Square>& squares);

  Board board_;
  Limits limits_;
  Budget budget_;
  std::unique_ptr<Findings> findings_;
  std::vector<Square> ranking_;  ///< The selective search's order of the moves, if it has run.
  Forecast forecast_;            ///< The selective search's forecast, if it has run.
};

}  // namespace ttt::engine
