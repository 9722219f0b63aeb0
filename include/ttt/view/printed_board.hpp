#pragma once

#include <string>

#include "ttt/model/board.hpp"
#include "ttt/model/notation.hpp"

namespace ttt::view {

/// The board as lines of ASCII: free cells carry their labels, or on a large board the edges do.
[[nodiscard]] std::string printed_board(const Board& board, Scheme scheme);

/// The marks as a sentence for each row that has any, for a screen reader.
[[nodiscard]] std::string spoken_board(const Board& board, Scheme scheme);

}  // namespace ttt::view
