#pragma once

#include <string>
#include <string_view>

#include "ttt/controller/effect.hpp"
#include "ttt/model/advice.hpp"
#include "ttt/model/board.hpp"
#include "ttt/model/match.hpp"
#include "ttt/model/move_tree.hpp"
#include "ttt/model/notation.hpp"

// What line mode prints. Each function returns whole lines, and without `grid` they hold no board.
namespace ttt::view {

inline constexpr const char* how_to_talk = "To talk, type say and then your message.\n";

[[nodiscard]] std::string opening_text(const State& state, Scheme scheme, bool grid);
[[nodiscard]] std::string effect_text(const State& state, const Effect& effect, Scheme scheme,
                                      bool grid);

[[nodiscard]] std::string position_text(const State& state, Scheme scheme);
[[nodiscard]] std::string help_text(const State& state, Scheme scheme, bool grid);

/// A past round: its moves, its last position and its result.
[[nodiscard]] std::string replayed_text(const Match& match, Scheme scheme, bool grid);

/// Every move of the round, the chances and the turning point, as whole lines.
[[nodiscard]] std::string review_text(const Match& match, const Review& review, Scheme scheme,
                                      bool grid);

/// The board as lines of ASCII: free cells carry their labels, or on a large board the edges do.
[[nodiscard]] std::string printed_board(const Board& board, Scheme scheme);

/// The marks as a sentence for each row that has any, for a screen reader.
[[nodiscard]] std::string spoken_board(const Board& board, Scheme scheme);

// Answers to questions about the board, for a player who listens rather than looks. A function that
// takes typed text says what is wrong with it.

/// "1 is X; 3 is O", as part of a line. Empty if there are none.
[[nodiscard]] std::string marks_among(const std::vector<Cell>& cells, const Board& board,
                                      Scheme scheme);

/// "Moves: 5 1 7"
[[nodiscard]] std::string moves_text(const Round& round, Scheme scheme);
[[nodiscard]] std::string last_move_text(const Match& match, Scheme scheme);

/// The answer to `last`, `moves`, `row`, `column` or `around`. Empty for any other word.
[[nodiscard]] std::optional<std::string> look_text(std::string_view word, std::string_view operand,
                                                   const Match& match, Scheme scheme);

/// A line for each note and each side line of the round.
[[nodiscard]] std::string tree_text(const Round& round, const MoveTree& tree, Scheme scheme);

}  // namespace ttt::view
