#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "ttt/engine/engine.hpp"
#include "ttt/engine/inquiry.hpp"

namespace ttt::engine {

/// Answers one request about a classic board. It shares the time between the exact solver and the
/// selective search, and keeps what they prove about each move.
class Deliberation {
 public:
  Deliberation(const Board& board, const Limits& limits, std::uint64_t seed);

  Bounds evaluate();
  Choice best_move();
  /// As if these moves were not allowed. At least one other must be.
  Choice best_move_except(const std::vector<Cell>& moves);
  Choice explained_move();
  Analysis analyze();

 private:
  struct Candidate {
    Square square = 0;
    Study study;
    bool wins_at_once = false;
  };

  enum class Goal { AnyWin, EveryMove };

  // What is known.
  [[nodiscard]] bool is_tractable() const;
  [[nodiscard]] Bounds bounds_of(const Candidate& candidate) const;
  [[nodiscard]] Verdict verdict_on(Square square) const;
  [[nodiscard]] std::vector<Square> squares_where(bool (*holds)(Bounds)) const;
  [[nodiscard]] std::vector<Square> by_promise(std::vector<Square> squares) const;
  [[nodiscard]] Bounds value() const;
  [[nodiscard]] Chances estimate() const;
  Study& study_of(Square square);

  // Finding out more.
  std::optional<bool> answer_after(Square square, Question question, std::uint64_t nodes);
  void study_value();
  void study_pass();
  void study_moves(Goal goal, Scope widest);
  void search(const std::vector<Square>& squares);
  Proof proof_after(Square first);

  // Choosing.
  Square choose();
  std::optional<Square> fastest_win();
  std::optional<Square> win_within(int moves);
  Square slowest_loss();
  Square most_testing(const std::vector<Square>& draws);
  Square most_promising(const std::vector<Square>& squares);

  Board board_;
  Mark mover_;
  Limits limits_;
  Position position_;
  Budget budget_;
  Solver solver_;
  Study whole_;
  std::vector<Candidate> candidates_;  ///< Shuffled, so that the seed settles ties.
  std::vector<Square> ranking_;        ///< By the selective search, if it has run.
  int score_ = 0;                      ///< Likewise.
};

}  // namespace ttt::engine
