#pragma once

#include <string>

#include "ttt/model/board.hpp"
#include "ttt/model/notation.hpp"

namespace ttt::view {

/// The board as lines of ASCII within 80 columns: free cells carry their labels, or where those
/// would not fit, the rows and columns do.
[[nodiscard]] std::string printed_board(const Board& board, Scheme scheme);

/// The board as a sentence for each row, for a screen reader.
[[nodiscard]] std::string spoken_board(const Board& board, Scheme scheme);

}  // namespace ttt::view
