#pragma once

#include <cstdint>

#include "common/budget.hpp"
#include "mnk/draws/live_lines.hpp"
#include "mnk/table.hpp"

namespace ttt::engine::draws {

/// Proves that a side cannot win, however long the game. It tries all of the attacker's moves that
/// matter but only the defender's likeliest, so a success is a proof and a failure says nothing.
class DrawProver {
 public:
  DrawProver(Budget& budget, std::size_t table_size) : budget_{budget}, table_{table_size} {}

  /// Whether the attacker is proved unable to win. Nobody may have won yet. Call it only within
  /// `Budget::attempt`.
  bool rules_out_win(Position& position, Mark attacker, Mark to_move);

 private:
  struct Sides {
    LiveLines attacker;
    LiveLines defender;
  };

  struct Facts {
    bool holds;
    std::uint8_t failed_width;
  };

  bool widen(const Position& position, Mark attacker);
  bool holds_attack(Sides sides);
  bool holds_all_moves(const Sides& sides);
  bool finds_defence(const Sides& sides);

  Budget& budget_;
  Table<Facts> table_;
  std::uint8_t width_ = 1;  ///< How many of the defender's moves are searched.
};

}  // namespace ttt::engine::draws
