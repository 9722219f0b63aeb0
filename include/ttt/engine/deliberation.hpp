#pragma once

#include <cstdint>
#include <optional>
#include <random>
#include <vector>

#include "ttt/engine/engine.hpp"
#include "ttt/engine/inquiry.hpp"

namespace ttt::engine {

/// One spell of thought about one board. It owns the tables, so they exist only while it does.
class Deliberation {
 public:
  Deliberation(const Board& board, const Limits& limits, std::uint64_t seed);

  Bounds evaluate();
  Verdict best_move();
  Analysis analyze();

 private:
  struct Candidate {
    Square square = 0;
    Study study;
    bool wins_at_once = false;
  };

  enum class Goal { AnyWin, EveryMove };

  [[nodiscard]] bool is_tractable() const;
  [[nodiscard]] Bounds bounds_of(const Candidate& candidate) const;
  [[nodiscard]] Verdict verdict_on(Square square) const;
  [[nodiscard]] std::vector<Square> squares_where(bool (*holds)(Bounds)) const;
  [[nodiscard]] std::vector<Square> by_promise(std::vector<Square> squares) const;
  bool proves_after(Square square, Question question, std::uint64_t nodes);

  void study_moves(Goal goal);
  void study_threats();
  Square choose();
  std::optional<Square> fastest_win();
  Square slowest_loss();
  Square most_testing(const std::vector<Square>& draws);
  Square most_promising(std::vector<Square> squares);

  Mark mover_;
  Position position_;
  Budget budget_;
  std::size_t table_size_;
  Solver solver_;
  Study whole_;
  std::vector<Candidate> candidates_;  ///< Shuffled, so that the seed settles ties.
};

}  // namespace ttt::engine
