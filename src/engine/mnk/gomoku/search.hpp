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
  int aspiration = 50;         ///< Half the first window round the last iteration's score.
  int futility = 20;           ///< An estimate this far above beta is believed,
  int futility_per_ply = 14;   ///< and this much more for each ply left.
  int razoring = 230;          ///< This far below alpha, only a chain of fours can help,
  int razoring_per_ply = 125;  ///< likewise.
  int pass_reduction = 45;     ///< The depth that a null move saves.
  int defence_cost = 2;        ///< Threats are extended: the depth that a reply takes,
  int four_cost = 12;          ///< and a four with its block.
  int lateness_by_policy = 9;  ///< For each `policy_unit` that a move is behind the favourite.
  int lateness_by_order = 14;  ///< For each doubling of the moves tried before it.
  int reduction = 7;           ///< Sixteenths of its lateness that a move loses in depth,
  int reduction_per_ply = 11;  ///< and 128ths for each ply left.
  int pruning = 28;            ///< A later move than this is not tried at all,
  int pruning_per_ply = 12;    ///< likewise.
  int history = 80;            ///< The most that past cutoffs add to a move's policy.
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
  const Evaluation* evaluation = &trained_evaluation();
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
