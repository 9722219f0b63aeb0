#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "engine/mnk/gomoku/tactics.hpp"
#include "ttt/engine/table.hpp"

namespace ttt::engine::gomoku {

/// Depth is counted in parts of a ply, so that a move can cost less or more than a whole one.
inline constexpr int one_ply = 16;

/// How boldly the search prunes. Scores are in `score_unit`, depths in parts of `one_ply`.
struct Margins {
  int aspiration = 50;  ///< Half the first window round the last iteration's score.

  // Estimates that are believed with no search.
  int futility = 12;                ///< This far above beta,
  int futility_growth = 19;         ///< with a quarter of this times the square of the plies left,
  int futility_under_threat = 450;  ///< and this much more if the other side threatens to win.
  int razoring = 440;               ///< This far below alpha, where only a chain of fours can help,
  int razoring_per_ply = 150;       ///< with this much more for each ply left.

  // Depth. A quiet move costs one ply.
  int defence_cost = 1;        ///< An answer to a threat costs less.
  int four_cost = 10;          ///< A four with its block,
  int delay_cost = 6;          ///< and one that only puts off an open four.
  int pass_reduction = 44;     ///< What a null move saves,
  int novelty_reduction = 17;  ///< and a node for which the table has no move.

  // Lateness says how unlikely a move is.
  int lateness_by_policy = 10;    ///< For each `policy_unit` that it is behind the likeliest.
  int lateness_by_order = 18;     ///< For each doubling of the moves tried before it.
  int lateness_at_a_cut = 9;      ///< Where the first move was expected to refute.
  int earliness_on_the_line = 6;  ///< Taken off in the principal variation.
  int reduction = 9;              ///< Sixteenths of its lateness that a move loses in depth.
  int pruning = 28;               ///< A later move than this is not tried at all,
  int pruning_per_ply = 15;       ///< with this much more for each ply left,
  int pruning_when_lost = 23;     ///< and this much if all moves so far lose.

  // Added to a move's policy.
  int history = 56;  ///< At most, for its past refutations.
  int answer = 64;   ///< If it refuted the last move before.
};

enum class Bound : std::uint8_t { None, Lower, Upper, Exact };

struct Entry {
  std::int16_t score;
  std::int16_t depth;
  std::uint16_t move;  ///< One more than the square.
  Bound bound;
};

/// It may serve any number of searches, on boards of any rules.
using Transpositions = Table<Entry>;

struct Settings {
  int max_plies = Rules::max_cells;
  bool stops_when_forced = false;  ///< Once all moves but one are proved to lose.
  Margins margins;
};

/// A move at the root. The counts include it and the move that ends the game.
struct RootMove {
  Square square = 0;
  std::optional<int> wins_in_plies;
  std::optional<int> loses_in_plies;
};

struct Result {
  std::vector<RootMove> moves;  ///< The best first.
  int score = 0;
  int plies = 0;             ///< The depth of the last iteration that was finished.
  std::vector<Square> line;  ///< The best move, and what the table expects after it.
};

/// Deepens until the budget is spent or the result is proved. The order of the candidates settles
/// ties. Wins and losses are proofs, as src/README.md argues; the rest is an estimate.
[[nodiscard]] Result search(const BoardState& state, const std::vector<Square>& candidates,
                            Transpositions& table, Budget& budget, const Settings& settings = {});

[[nodiscard]] std::vector<Square> free_squares(const Board& board);

/// Plays out a win that a search with this table has proved. Empty if the budget runs out.
[[nodiscard]] std::vector<Cell> winning_line(Board board, Mark winner, Transpositions& table,
                                             Budget& budget);

}  // namespace ttt::engine::gomoku
