#pragma once

#include "ttt/view/screen/canvas.hpp"
#include "ttt/view/screen/layout.hpp"

namespace ttt::view {

struct MarkedCell {
  Mark mark = Mark::X;
  bool is_last = false;
  bool wins = false;
  bool fades = false;
};

/// Draws a mark as a letter, a drawing or a stone, by the cell's shape. With colour, the last move
/// and a winning line get a tint or one quiet sign. Without, they get parentheses and stars.
void paint_marked_cell(Canvas& canvas, const Rect& area, CellShape shape, MarkedCell cell);

void paint_cursor(Canvas& canvas, const Rect& area, CellShape shape, bool on_last_move);

/// The rows of a large X or O that this terminal can show.
[[nodiscard]] std::vector<std::string> mark_art(const Canvas& canvas, Mark mark, Size cell);

}  // namespace ttt::view
