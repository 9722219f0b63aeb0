#pragma once

#include <optional>

#include "ttt/model/board.hpp"

namespace ttt {

/// The mark that goes next, once a side has all three. Empty in other games.
[[nodiscard]] std::optional<Cell> fading_cell(const Board& board);

}  // namespace ttt
