#pragma once

// Choosing a cell, by typing, the cursor or the mouse.

#include "view/screen/screen.hpp"

namespace ttt::view {

[[nodiscard]] std::optional<Direction> direction_of(const Key& key, bool vi_keys);

[[nodiscard]] std::vector<Control> cell_controls(Scheme scheme, const Rules& rules);

/// Keeps what the next key needs to know about this one, and returns the key as it was meant.
[[nodiscard]] Key as_meant(MatchUi& ui, const Rules& rules, Key key);

/// Returns the cell that the key plays, if any.
[[nodiscard]] std::optional<Cell> press_on_board(MatchUi& ui, const Board& board, const Key& key,
                                                 const Layout& layout);

/// Brings the cursor into the part of the board that may be played, if it is outside.
[[nodiscard]] Cell cursor_on(const Board& board, Cell cursor);

}  // namespace ttt::view
