#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "ttt/engine/engine.hpp"
#include "ttt/engine/inquiry.hpp"

namespace ttt::engine {

/// One spell of thought about one board. It owns the tables, so they exist only while it does.
class Deliberation {
 public:
  Deliberation(const Board& board, const Limits& limits, std::uint64_t seed);

  Bounds evaluate();
  Choice best_move();
  Choice explained_move();
  Analysis analyze();

 private:
  struct Candidate {
    Square square = 0;
    Study study;
    bool wins_at_once = false;
  };

  enum class Goal { AnyWin, EveryMove };

  static constexpr std::size_t planned_moves = 24;

  static bool is_win(Bounds bounds) { return bounds.at_least == Value::Win; }
  static bool is_safe(Bounds bounds) { return bounds.at_least != Value::Loss; }
  static bool is_unrefuted(Bounds bounds) { return bounds.at_most != Value::Loss; }
  static bool may_win(Bounds bounds) { return bounds.at_most == Value::Win; }
  static bool is_any(Bounds /*bounds*/) { return true; }
  static bool is_open(Bounds bounds) { return !bounds.proved(); }

  [[nodiscard]] bool is_tractable() const;
  [[nodiscard]] Bounds bounds_of(const Candidate& candidate) const;
  [[nodiscard]] Verdict verdict_on(Square square) const;
  [[nodiscard]] std::vector<Square> squares_where(bool (*holds)(Bounds)) const;
  [[nodiscard]] std::vector<Square> by_promise(std::vector<Square> squares) const;
  [[nodiscard]] Bounds value() const;
  Study& study_of(Square square);
  std::optional<bool> answer_after(Square square, Question question, std::uint64_t nodes);

  void study_moves(Goal goal, Scope widest);
  void study_threats();
  Proof proof_after(Square first);
  Square choose();
  std::optional<Square> fastest_win();
  std::optional<Square> win_within(int moves, Scope scope);
  Square slowest_loss(std::vector<Square> holding);
  Square most_testing(const std::vector<Square>& draws);
  Square most_promising(std::vector<Square> squares);

  Board board_;
  Mark mover_;
  Position position_;
  Budget budget_;
  std::size_t table_size_;
  Solver solver_;
  Study whole_;
  std::vector<Candidate> candidates_;  ///< Shuffled, so that the seed settles ties.
  std::vector<Square> ranking_;        ///< By estimate, if it came to that.
};

}  // namespace ttt::engine
