#pragma once

#include <string>
#include <string_view>

#include "ttt/model/board.hpp"

namespace ttt {

/// Rows joined by `/`, or in Ultimate its own form: nine boards joined by `/`, the side to move,
/// and the board to play or `-`.
[[nodiscard]] std::string position_text(const Board& board);

/// Like `position_text`, but with the side to move in every game. A record holds this form.
[[nodiscard]] std::string position_with_turn(const Board& board);
Result<Board, std::string> parse_position_with_turn(std::string_view text, const Rules& rules);

/// Whether the text ends with a side to move and a board to play, as Ultimate's form does.
[[nodiscard]] bool is_ultimate_position(std::string_view text);
Result<Board, std::string> parse_ultimate_position(std::string_view text);

/// An Ultimate board that is drawn a row to a line, rewritten in the form above with the board to
/// play left open. Empty unless it has nine rows of nine cells. Unless it `is_known_as_ultimate`,
/// it must also be parted into small boards, which is how it differs from any other 9x9 board.
[[nodiscard]] std::optional<std::string> ultimate_grid_as_position(std::string_view text,
                                                                   Mark opener,
                                                                   bool is_known_as_ultimate);

}  // namespace ttt
