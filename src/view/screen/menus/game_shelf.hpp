#pragma once

#include "screen/drawing/drawing.hpp"

namespace ttt::view {

/// The games that `--game` has a word for.
[[nodiscard]] std::vector<NamedGame> games_on_shelf();

/// The game that stands `step` places to the right on the shelf, wrapping round at the ends.
[[nodiscard]] Rules game_beside(const Rules& rules, int step);

/// Paints the title and the games. Each name is a button whose option is its index. Returns the
/// last row.
int paint_game_shelf(Canvas& canvas, const Rules& chosen);

}  // namespace ttt::view
