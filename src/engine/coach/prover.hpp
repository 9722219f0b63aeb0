#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "mnk/solver.hpp"
#include "ttt/model/advice.hpp"

namespace ttt::engine {

/// Answers "can this side force a win in so many moves of its own?" about any game's boards. It
/// uses whole numbers only, so the same nodes give the same answers on any machine.
class Prover {
 public:
  /// The solver must work on this position. Other games than the classic one need neither.
  Prover(Position& position, Solver& solver, Budget& budget, Scope scope)
      : position_{&position}, solver_{&solver}, budget_{budget}, scope_{scope} {}
  /// Without a solver, a position serves only to tell which moves are likely.
  explicit Prover(Budget& budget, Position* position = nullptr)
      : position_{position}, budget_{budget} {}

  /// Whether `winner` wins in time, whichever side is to move. Empty if the budget or the nodes run
  /// out.
  std::optional<bool> wins_within(const Board& board, Mark winner, int moves,
                                  std::uint64_t nodes = Budget::unlimited);

  /// The legal moves, those first that look best at a glance.
  std::vector<Cell> likely_moves(const Board& board);

  void set_position(const Board& board);
  [[nodiscard]] bool is_spent() const { return budget_.is_spent(); }

 private:
  Position* position_ = nullptr;
  Solver* solver_ = nullptr;
  Budget& budget_;
  Scope scope_ = Scope::All;
};

/// The fewest moves in which a win is proved. It is known that `enough` will do.
[[nodiscard]] int fewest_moves(Prover& prover, const Board& board, Mark winner, int enough,
                               std::uint64_t nodes);

/// A move that wins in this many moves. Empty if there is none, or the budget runs out.
[[nodiscard]] std::optional<Cell> move_that_wins(Prover& prover, const Board& board, int moves);

/// The likeliest move after which the other side is not proved to win in this many moves.
[[nodiscard]] std::optional<Cell> defence_against(Prover& prover, const Board& board, int moves,
                                                  std::uint64_t nodes);

/// Plays out a win that is known to take at most so many moves, against the longest defence found.
[[nodiscard]] Proof follow_win(Prover& prover, Board board, Mark winner, int moves);

}  // namespace ttt::engine
