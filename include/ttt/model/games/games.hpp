#pragma once

#include <span>

#include "ttt/model/match.hpp"
#include "ttt/model/notation.hpp"

namespace ttt {

/// How many of `mark` follow `from` without a gap, forwards (`sign` 1) or backwards (-1).
[[nodiscard]] int run_length(const BoardState& state, Cell from, Mark mark, Direction direction,
                             int sign);
[[nodiscard]] bool completes_line(const BoardState& state, Cell cell, Mark mark);
[[nodiscard]] bool is_in_line(const Board& board, Cell cell);
/// In vanishing, the mark that disappears next, once a side has all three. Empty in other games.
[[nodiscard]] std::optional<Cell> fading_cell(const Board& board);

/// A game's own names for its cells, in the number and letter schemes.
struct Notation {
  std::string (*label)(Cell cell, Scheme scheme);
  /// Empty if the text has another form. The cell may be off the board.
  std::optional<Cell> (*read)(std::string_view typed, Scheme scheme);
  /// Adds the part that a player may leave out, such as the only board that can be played.
  std::string (*complete)(const std::string& typed, Scheme scheme, const Board& board);
};

/// In how many moves a puzzle is won, at each level.
using PuzzleLengths = std::array<int, level_count>;

/// The model's row for a game: how it differs from marking free cells in turn.
struct GameRules {
  Game game{};
  std::string_view word;  ///< The game's name in options and records.
  std::string_view name;
  /// Applies what follows from a mark that was just put on the cell, and sets the result. The turn
  /// has not passed yet.
  void (*settle)(BoardState& state, Cell cell) = nullptr;
  /// Why a cell on the board may not be played, whether or not it is free.
  std::optional<MoveError> (*forbids)(const Board& board, Cell cell) = nullptr;
  /// Whether the cell is part of what won or lost the round.
  bool (*decided)(const Board& board, Cell cell) = is_in_line;
  std::optional<BoardSize> only_size = BoardSize{};  ///< Empty if the players choose the board.
  std::optional<int> move_limit;                     ///< Without one, a full board is a draw.
  bool order_matters = false;  ///< True if the marks alone do not tell how a round stands.
  const Notation* notation = nullptr;
  PuzzleLengths puzzle_lengths{};
  int cells_to_a_place = 1;  ///< The side of each square of cells that is one place in a line.
  /// Whether the best play of both sides is known to draw.
  bool (*is_known_draw)(const Rules& rules) = [](const Rules&) { return false; };
};

/// Looks a game up in the table of the model, the engine or the view. Throws if it has no row.
template <typename Row, std::size_t Count>
[[nodiscard]] const Row& row_for(Game game, const std::array<Row, Count>& rows) {
  return rows.at(
      static_cast<std::size_t>(std::ranges::find(rows, game, &Row::game) - rows.begin()));
}

/// In the order in which they are offered.
[[nodiscard]] std::span<const GameRules> all_games();
[[nodiscard]] const GameRules& rules_of(Game game);
[[nodiscard]] inline const GameRules& game_of(const Rules& rules) { return rules_of(rules.game()); }

/// The game's own notation, or null if cells are named by their place in the grid.
[[nodiscard]] inline const Notation* own_notation(Scheme scheme, const Rules& rules) {
  return scheme == Scheme::Coordinates ? nullptr : game_of(rules).notation;
}

/// What players ask for by name: each game on its usual board, and two larger classic ones.
struct NamedGame {
  std::string word;  ///< The value for `--game`, if it has one.
  std::string name;
  Rules rules;
  std::optional<PuzzleLengths> puzzle_lengths;
};

inline constexpr std::string_view gomoku_word = "gomoku";

[[nodiscard]] const std::vector<NamedGame>& named_games();
/// The one with this board and goal, under whatever rule. Null if there is none.
[[nodiscard]] const NamedGame* named_game(const Rules& rules);
/// The name of a `NamedGame`, or else a description such as "4 in a row on 6x7".
[[nodiscard]] std::string game_name(const Rules& rules);

}  // namespace ttt
