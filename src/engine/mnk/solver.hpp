#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>

#include "common/budget.hpp"
#include "mnk/move_order.hpp"
#include "mnk/position.hpp"
#include "mnk/table.hpp"

namespace ttt::engine {

namespace draws {
class DrawProver;
}

/// Which of the attacker's moves a search tries. The defender always has all of its own, so a win
/// is a proof in any scope, but a failure is one only in `All`.
enum class Scope : std::uint8_t {
  Chains,   ///< Moves that threaten to complete a line.
  Threats,  ///< Chains, and moves that threaten a winning chain.
  All,
};

/// "Can the attacker force a win in this many moves of its own?"
struct Question {
  Mark attacker = Mark::X;
  Mark to_move = Mark::X;
  int moves = Rules::max_cells;
  Scope scope = Scope::All;
};

/// Answers questions about a position exactly. Nobody may have won in it yet.
class Solver {
 public:
  Solver(Position& position, Budget& budget, std::size_t table_size);

  /// Empty if the time or the nodes ran out. Work that was finished is remembered.
  std::optional<bool> answer(const Question& question, std::uint64_t nodes = Budget::unlimited);

  /// Whether the draw prover shows, within this many nodes, that the attacker cannot win.
  bool rules_out_win(Mark attacker, Mark to_move, std::uint64_t nodes);

  /// The first move of the win that `answer` has just found for the side to move.
  [[nodiscard]] Square winning_move(Mark attacker) const;

  /// How many nodes have been searched so far.
  [[nodiscard]] std::uint64_t nodes() const { return budget_.nodes(); }

  /// Whether the attacker, to move, wins by a chain of moves that each force the reply.
  /// Only for use within `Budget::attempt`, like `defences`.
  bool wins_by_chain(Mark attacker, int moves);

  /// If the attacker threatens such a chain, every move that could stop it.
  std::optional<SquareSet> defences(Mark attacker, int moves);

 private:
  /// Numbers are the attacker's moves; zero means that nothing is known.
  struct Facts {
    std::uint8_t wins_within;
    std::array<std::uint8_t, 3> fails_within;  ///< One entry for each `Scope`.
    std::uint16_t best;                        ///< The square plus one, or zero for none.

    [[nodiscard]] std::optional<bool> settle(int moves, Scope scope) const;
  };

  bool attack(Mark attacker, int moves);
  bool defend(Mark attacker, int moves);
  bool chain(Mark attacker, int moves, SquareSet* zone);

  [[nodiscard]] PositionKey key_for(Mark attacker, Mark to_move) const;
  [[nodiscard]] std::optional<Square> best_of(const Facts& facts, const PositionKey& key) const;
  bool remember(const PositionKey& key, int moves, Scope scope, bool wins,
                std::optional<Square> best = {});

  Position& position_;
  Budget& budget_;
  Table<Facts> table_;
  std::shared_ptr<draws::DrawProver> draw_prover_;  ///< It is made on first use.
  Scope scope_ = Scope::All;
  Square chain_start_ = 0;  ///< The first move of the last chain that won.
};

}  // namespace ttt::engine
