#pragma once

#include "ttt/view/screen/layout.hpp"
#include "ttt/view/screen/match_ui.hpp"

// What stands round the board.
namespace ttt::view {

/// The panel for the score, and the one for the moves and messages.
[[nodiscard]] std::pair<Rect, Rect> side_panels(const Layout& layout, Size window);

/// In a wide window: the score on the left, and the moves and messages on the right.
void paint_side_panels(Canvas& canvas, const MatchUi& ui, const State& state, const Layout& layout);

/// In a narrow one: the score above the board.
void paint_score_line(Canvas& canvas, const State& state, const Layout& layout);

}  // namespace ttt::view
