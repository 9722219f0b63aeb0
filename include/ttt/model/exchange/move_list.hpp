#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "ttt/model/notation.hpp"

namespace ttt {

/// Splits a list into one word for each move, however people separate or number them.
[[nodiscard]] std::vector<std::string> listed_moves(std::string_view list, Scheme scheme,
                                                    const Rules& rules);

/// Like `parse_move`, but a form that can mean only one cell is accepted in every scheme.
Result<Cell, CellError> parse_listed_move(std::string_view word, Scheme scheme, const Board& board);

/// The game whose players write a first move like this list's: "h8" or "5-5".
[[nodiscard]] std::optional<Rules> game_written_as(std::string_view list);

}  // namespace ttt
