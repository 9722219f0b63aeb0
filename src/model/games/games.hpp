#pragma once

#include <optional>

#include "ttt/model/board.hpp"
#include "ttt/text/keywords.hpp"

namespace ttt {

inline constexpr text::Keywords<Game, 4> game_words{{"classic", "ultimate", "misere", "vanishing"}};

[[nodiscard]] bool completes_line(const BoardState& state, Cell cell, Mark mark);
[[nodiscard]] bool is_in_line(const Board& board, Cell cell);

/// How a game differs from marking free cells in turn.
struct GameRules {
  BoardSize size;

  /// The side whose turn it still is has marked the cell. Does what follows, and sets the result.
  void (*settle)(BoardState& state, Cell cell) = nullptr;

  /// Why a cell on the board may not be played, whether or not it is free.
  std::optional<MoveError> (*forbids)(const Board& board, Cell cell) = nullptr;

  /// Whether the cell is part of what won or lost the round.
  bool (*decided)(const Board& board, Cell cell) = is_in_line;

  /// Without one, a full board is a draw.
  std::optional<int> move_limit;
};

extern const GameRules classic_rules;
extern const GameRules ultimate_rules;
extern const GameRules misere_rules;
extern const GameRules vanishing_rules;

[[nodiscard]] inline const GameRules& rules_of(Game game) {
  static constexpr std::array games{&classic_rules, &ultimate_rules, &misere_rules,
                                    &vanishing_rules};
  return *games.at(static_cast<std::size_t>(game));
}

}  // namespace ttt
