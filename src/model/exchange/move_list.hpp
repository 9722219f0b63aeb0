#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "ttt/model/notation.hpp"

namespace ttt {

/// One word for each move of a list, however people part or number them.
[[nodiscard]] std::vector<std::string> listed_moves(std::string_view list, Scheme scheme,
                                                    const Rules& rules);

/// As `parse_move`, except that forms which can mean only one cell are taken in every scheme.
Result<Cell, CellError> parse_listed_move(std::string_view word, Scheme scheme, const Board& board);

/// The game whose players write a first move like this list's: "h8" or "5-5".
[[nodiscard]] std::optional<Rules> game_written_as(std::string_view list);

}  // namespace ttt
