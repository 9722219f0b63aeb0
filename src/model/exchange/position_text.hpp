#pragma once

#include <string>
#include <string_view>

#include "ttt/model/board.hpp"

namespace ttt {

/// Rows joined by `/`, or in Ultimate its own form: nine boards joined by `/`, the side to move,
/// and the board to play or `-`.
[[nodiscard]] std::string position_text(const Board& board);

/// Whether it ends as that form does.
[[nodiscard]] bool is_ultimate_position(std::string_view text);
Result<Board, std::string> parse_ultimate_position(std::string_view text);

}  // namespace ttt
