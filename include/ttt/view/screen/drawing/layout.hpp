#pragma once

#include <optional>

#include "ttt/model/notation.hpp"
#include "ttt/view/terminal/geometry.hpp"

namespace ttt::view {

/// How the cells of a board are drawn.
struct CellShape {
  Size size;           ///< A cell's outer columns hold the brackets that mark it.
  bool ruled = true;   ///< Without grid lines, neighbours share a bracket column.
  bool axes = false;   ///< True if the edges are labelled instead of the cells.
  bool boxed = false;  ///< True if each block of three by three cells has its own frame.

  [[nodiscard]] int column_pitch() const { return size.width + (ruled ? 1 : -1); }
  [[nodiscard]] int row_pitch() const { return size.height + (ruled ? 1 : 0); }

  /// The size of such a block, with its frame.
  [[nodiscard]] Size box() const {
    return {2 * column_pitch() + size.width + 2, 2 * row_pitch() + size.height + 2};
  }
};

struct Layout {
  CellShape cell;
  Rect grid;   ///< The cells alone, or those of them that are in sight.
  Rect board;  ///< The grid together with its axes.
  /// Without side panels, the score stands above the board and messages below it.
  bool side_panels = false;
  int key_rows = 1;
  int turn_row = 0;
  bool one_panel = false;  ///< The score shares the right panel.
  Cell corner;             ///< The first cell in sight, on a board that scrolls.
  bool is_roomy = false;  ///< True if messages stand under the prompt even though there are panels.
};

/// The best arrangement of a match in a window. A board that cannot fit shows a part of itself.
/// Empty if the window is too small.
[[nodiscard]] std::optional<Layout> lay_out(const Rules& rules, Scheme scheme, Size window);

/// The smallest size in which the match can be played.
[[nodiscard]] Size needed_window(const Rules& rules);

/// How many rows and columns are in sight.
[[nodiscard]] BoardSize cells_in_sight(const Layout& layout);
[[nodiscard]] bool is_in_sight(const Layout& layout, Cell cell);

/// Scrolls from `corner` as little as brings `focus` and the cells round it into sight.
[[nodiscard]] Layout scrolled(Layout layout, const Rules& rules, Cell corner, Cell focus);

[[nodiscard]] Rect area_of(const Layout& layout, Cell cell);
[[nodiscard]] std::optional<Cell> cell_under(const Layout& layout, const Rules& rules, Point point);

}  // namespace ttt::view
