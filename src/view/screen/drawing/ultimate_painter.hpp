#pragma once

#include "ttt/view/screen/board_painter.hpp"

namespace ttt::view {

/// Draws nine framed boards. Those that may be played have a double frame and labelled squares, and
/// arrows mark those to which the cursor's square would send the opponent.
void paint_ultimate(Canvas& canvas, const Layout& layout, const BoardScene& scene);

}  // namespace ttt::view
