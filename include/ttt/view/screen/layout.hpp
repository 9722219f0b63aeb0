#pragma once

#include <optional>

#include "ttt/model/notation.hpp"
#include "ttt/view/screen/geometry.hpp"

namespace ttt::view {

/// How the cells of a board are drawn.
struct CellShape {
  Size size;          ///< A cell's outer columns hold the brackets that mark it.
  bool ruled = true;  ///< Without grid lines, neighbours share a bracket column.
  bool axes = false;  ///< Rows and columns are numbered, since the cells have no room for labels.

  [[nodiscard]] int column_pitch() const { return size.width + (ruled ? 1 : -1); }
  [[nodiscard]] int row_pitch() const { return size.height + (ruled ? 1 : 0); }
};

struct Layout {
  CellShape cell;
  Rect grid;                 ///< The cells alone.
  Rect board;                ///< With the axes.
  bool side_panels = false;  ///< Otherwise the score stands above the board and messages below.
  int key_rows = 1;
  int turn_row = 0;
};

/// The best arrangement of a match in a window. Empty if the window is too small.
[[nodiscard]] std::optional<Layout> lay_out(const Rules& rules, Scheme scheme, Size window);

/// A size in which the match fits, as near to `window` as may be.
[[nodiscard]] Size needed_window(const Rules& rules, Scheme scheme, Size window);

[[nodiscard]] Rect area_of(const Layout& layout, Cell cell);
[[nodiscard]] std::optional<Cell> cell_under(const Layout& layout, const Rules& rules, Point point);

}  // namespace ttt::view
