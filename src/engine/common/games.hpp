#pragma once

#include "coach/facts.hpp"
#include "common/random.hpp"
#include "exact/solution.hpp"
#include "ttt/engine/engine.hpp"

namespace ttt::engine {

inline constexpr std::size_t moves_ranked = 5;

/// How the computer plays one kind of game. The functions of engine.hpp choose among these.
struct Player {
  Analysis (*analyze)(const Board&, const Limits&) = nullptr;
  Choice (*best_move)(const Board&, const Limits&, std::uint64_t seed) = nullptr;
  /// The best move other than these. At least one other must be legal.
  Choice (*best_move_except)(const Board&, const Limits&, const std::vector<Cell>&) = nullptr;

  // These two choose a move with no search. The levels below the highest mix these with short
  // searches.
  Cell (*childs_move)(const Board&, Random&) = nullptr;
  Cell (*adults_move)(const Board&, Random&) = nullptr;

  // Only for a player whose `best_move` spends no time on the position's value, or on the proof.
  Bounds (*evaluate)(const Board&, const Limits&) = nullptr;
  Choice (*explained_move)(const Board&, const Limits&) = nullptr;
};

extern const Player classic_player;
/// It plays five in a row under the rules that the solver does not know.
extern const Player searching_player;
extern const Player ultimate_player;
/// It plays any game on 3x3, which it knows only through `Board`.
extern const Player exact_player;

/// How one level plays. It gives how many moves in a hundred are chosen at a child's glance, and
/// how many at an adult's. The rest are searched with a limit of nodes.
struct Rung {
  std::uint64_t childish;
  std::uint64_t glanced;
  std::uint64_t nodes;
};
using Ladder = std::array<Rung, level_count - 1>;

/// The engine's row for a game. The defaults serve any game on 3x3.
struct GameEngine {
  Game game{};
  const Player* player = &exact_player;
  /// Any free cell is legal and an extra mark never hurts, on which the solver relies.
  bool is_mnk = false;
  const Ladder* large_board_ladder = nullptr;  ///< The levels for boards of over 49 cells.
  /// Whether the side to move, or else the other, wins in so many of its own moves. Empty if the
  /// nodes run out. A game with a `Solver` uses that instead.
  std::optional<bool> (*wins_within)(const Board&, bool to_move, int moves, Budget&,
                                     std::uint64_t nodes) = solved_win_within;
  /// The nodes to spend on finding a puzzle of one length. They take well under a second.
  std::uint64_t nodes_for_a_puzzle = 150'000;
  /// Below this loss, the game's estimate is too often wrong to blame anyone by it.
  Chances loss_of_a_mistake = 20;
  /// Describes a move after which nobody has won.
  Fact (*fact_of)(const Board&, Cell) = fact_by_trial;
  /// Describes what a move allows the opponent. Without this, nothing is said.
  Fact (*gift_of)(const Board&, Cell) = nullptr;
};

[[nodiscard]] const GameEngine& engine_for(const Rules& rules);
[[nodiscard]] inline const Player& player_for(const Rules& rules) {
  return *engine_for(rules).player;
}

/// A move that completes a line, or else the block without which the other side would.
[[nodiscard]] std::optional<Cell> forced_move(const Board& board);

/// Whether the searches of engine/mnk apply. On 3x3 it is quicker to solve the whole game.
[[nodiscard]] inline bool is_searched(const Rules& rules) {
  return rules.game() == Game::Classic && rules != Rules{};
}

/// The limits for a step that may take this share of the whole.
[[nodiscard]] Limits part_of(Limits limits, double share);

}  // namespace ttt::engine
