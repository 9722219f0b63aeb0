#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "mnk/gomoku/search.hpp"
#include "mnk/inquiry.hpp"

namespace ttt::engine {

constexpr bool is_win(Bounds bounds) { return bounds.at_least == Value::Win; }
constexpr bool is_safe(Bounds bounds) { return bounds.at_least != Value::Loss; }
constexpr bool is_unrefuted(Bounds bounds) { return bounds.at_most != Value::Loss; }
constexpr bool may_win(Bounds bounds) { return bounds.at_most == Value::Win; }
constexpr bool is_open(Bounds bounds) { return bounds.at_least != bounds.at_most; }
constexpr bool is_any(Bounds /*bounds*/) { return true; }

/// What is proved about a classic position and each of its moves, and the ways to prove more with
/// the exact solver. Each of those goes on until it is done or the budget is spent.
class Findings {
 public:
  enum class Goal { AnyWin, EveryMove };

  Findings(const Board& board, const Limits& limits, Budget& budget, std::uint64_t seed);

  /// Treats these moves as if they were not allowed.
  void leave_out(const std::vector<Cell>& moves);

  [[nodiscard]] const Position& position() const { return position_; }

  /// Whether a full proof is worth trying: with few cells, short lines, or few lines left. Any
  /// other board is "open".
  [[nodiscard]] bool is_tractable() const;

  [[nodiscard]] Bounds value() const;
  [[nodiscard]] Verdict verdict_on(Square square) const;
  [[nodiscard]] std::vector<Square> squares_where(bool (*holds)(Bounds)) const;

  void study_value();
  void study_pass();
  void study_moves(Goal goal, Scope widest);

  /// Takes over what the selective search has proved about a move.
  void accept(const gomoku::RootMove& move);

  /// The move that wins soonest, if any is proved to win.
  std::optional<Square> fastest_win();

  /// Of moves that all lose, the one that holds out longest. Their order settles ties.
  Square slowest_loss(std::vector<Square> holding);

  /// How many replies to this move are found to lose.
  int traps_after(Square square);

  /// How the game is won after this move, in a position that is proved won or lost. `searched`
  /// holds the following moves, if the selective search has found them.
  Proof proof_after(Square first, const std::vector<Cell>& searched);

 private:
  struct Candidate {
    Square square = 0;
    Inquiries study;
    bool wins_at_once = false;
  };

  [[nodiscard]] Bounds bounds_of(const Candidate& candidate) const;
  Inquiries& inquiries_of(Square square);
  std::optional<bool> answer_after(Square square, Question question, std::uint64_t nodes);
  std::optional<Square> win_within(int moves);

  Board board_;
  Mark mover_;
  Position position_;
  Budget& budget_;
  Solver solver_;
  Inquiries whole_;
  std::vector<Candidate> candidates_;  ///< They are shuffled, so that the seed settles ties.
};

}  // namespace ttt::engine
