#pragma once

#include <string>
#include <string_view>

#include "ttt/model/match.hpp"
#include "ttt/model/notation.hpp"

// Answers to questions about the board, for a player who listens rather than looks. Each function
// returns whole lines, and one that takes typed text says what is wrong with it.
namespace ttt::view {

/// "1 is X; 3 is O", as part of a line. Empty if there are none.
[[nodiscard]] std::string marks_among(const std::vector<Cell>& cells, const Board& board,
                                      Scheme scheme);

/// "Moves: 5 1 7"
[[nodiscard]] std::string moves_text(const Round& round, Scheme scheme);
[[nodiscard]] std::string last_move_text(const Match& match, Scheme scheme);

/// The answer to `last`, `moves`, `row`, `column` or `around`. Empty for any other word.
[[nodiscard]] std::optional<std::string> look_text(std::string_view word, std::string_view operand,
                                                   const Match& match, Scheme scheme);

}  // namespace ttt::view
