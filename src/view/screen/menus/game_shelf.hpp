#pragma once

#include "view/screen/drawing/drawing.hpp"

namespace ttt::view {

/// Those that `--game` has a word for.
[[nodiscard]] std::vector<NamedGame> games_on_shelf();

/// To the right for a positive step, and round the ends.
[[nodiscard]] Rules game_beside(const Rules& rules, int step);

/// With the title. Each name is a button whose option is its place. Returns the last row.
int paint_game_shelf(Canvas& canvas, const Rules& chosen);

}  // namespace ttt::view
