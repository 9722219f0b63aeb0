#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "mnk/gomoku/tactics.hpp"
#include "mnk/table.hpp"

namespace ttt::engine::gomoku {

/// Depth is counted in parts of a ply, so that a move can cost less or more than a whole one.
inline constexpr int one_ply = 16;

/// How boldly the search prunes. Scores are in `score_unit`, depths in parts of `one_ply`.
struct Margins {
  int aspiration = 50;  ///< Half the width of the first window round the last iteration's score.

  // Estimates that are believed with no search.
  int futility = 12;  ///< An estimate is believed if it is this far above beta.
  /// That margin grows by a quarter of this times the square of the plies left.
  int futility_growth = 19;
  int futility_under_threat = 450;  ///< It grows by this if the other side threatens to win.
  int razoring = 440;               ///< This far below alpha, only a chain of fours is looked for.
  int razoring_per_ply = 150;       ///< That margin grows by this for each ply left.

  // Depth. A quiet move costs one ply.
  int defence_cost = 1;        ///< The depth that an answer to a threat costs.
  int four_cost = 10;          ///< The depth that a four costs, together with its block.
  int delay_cost = 6;          ///< The same for a four that only puts off an open four.
  int pass_reduction = 44;     ///< The depth that a null move saves.
  int novelty_reduction = 17;  ///< The depth saved at a node for which the table has no move.

  // Lateness says how unlikely a move is.
  int lateness_by_policy = 10;    ///< Lateness for each `policy_unit` behind the likeliest move.
  int lateness_by_order = 18;     ///< Lateness for each doubling of the moves tried before.
  int lateness_at_a_cut = 9;      ///< Lateness where the first move was expected to refute.
  int earliness_on_the_line = 6;  ///< Lateness that is taken off in the principal variation.
  int reduction = 9;              ///< A move loses this many sixteenths of its lateness in depth.
  int pruning = 28;               ///< A move with more lateness than this is not tried at all.
  int pruning_per_ply = 15;       ///< That limit grows by this for each ply left.
  int pruning_when_lost = 23;     ///< It grows by this if all moves so far lose.

  // Added to a move's policy.
  int history = 56;  ///< The most that a move gains by its past refutations.
  int answer = 64;   ///< What it gains if it has refuted the last move before.
};

enum class Bound : std::uint8_t { None, Lower, Upper, Exact };

struct Entry {
  std::int16_t score;
  std::int16_t depth;
  std::uint16_t move;  ///< The square plus one, or zero for none.
  Bound bound;
};

/// One table may serve any number of searches, on boards of any rules.
using Transpositions = Table<Entry>;

struct Settings {
  int max_plies = Rules::max_cells;
  bool stops_when_forced = false;  ///< True to stop once all moves but one are proved to lose.
  Margins margins;
};

/// A move at the root. The counts include it and the move that ends the game.
struct RootMove {
  Square square = 0;
  std::optional<int> wins_in_plies;
  std::optional<int> loses_in_plies;
};

struct Result {
  std::vector<RootMove> moves;  ///< The best move is first.
  int score = 0;
  int plies = 0;             ///< The depth of the last iteration that was finished.
  std::vector<Square> line;  ///< The best move, and what the table expects after it.
};

/// Deepens until the budget is spent or the result is proved. The order of the candidates settles
/// ties. Wins and losses are proofs, as src/engine/README.md argues, and the rest is an estimate.
[[nodiscard]] Result search(const BoardState& state, const std::vector<Square>& candidates,
                            Transpositions& table, Budget& budget, const Settings& settings = {});

[[nodiscard]] std::vector<Square> legal_squares(const Board& board);

/// Plays out a win that a search with this table has proved. Empty if the budget runs out.
[[nodiscard]] std::vector<Cell> winning_line(Board board, Mark winner, Transpositions& table,
                                             Budget& budget);

}  // namespace ttt::engine::gomoku
