#include "ttt/view/screen/layout.hpp"

#include <algorithm>
#include <tuple>
#include <vector>

namespace ttt::view {
namespace {

constexpr int axis_width = 3;
constexpr int min_panel_width = 17;

/// The space that the text round the board takes.
struct Frame {
  bool side_panels = false;
  int rows_above = 0;
  int rows_below = 0;
  int key_rows = 1;
};

constexpr Frame beside{.side_panels = true, .rows_below = 3, .key_rows = 2};
constexpr Frame stacked{.rows_above = 2, .rows_below = 7, .key_rows = 2};
constexpr Frame cramped{.rows_above = 1, .rows_below = 4};

Size grid_size(const Rules& rules, CellShape cell) {
  return {(rules.columns() - 1) * cell.column_pitch() + cell.size.width,
          (rules.rows() - 1) * cell.row_pitch() + cell.size.height};
}

/// Narrow columns carry their numbers on two rows, tens over units.
int axis_height(const Rules& rules, CellShape cell) {
  if (!cell.axes) {
    return 0;
  }
  return cell.column_pitch() < 3 && rules.columns() > 9 ? 2 : 1;
}

Size board_size(const Rules& rules, CellShape cell) {
  const Size grid = grid_size(rules, cell);
  return {grid.width + (cell.axes ? 2 * axis_width : 0), grid.height + axis_height(rules, cell)};
}

Size window_for(const Rules& rules, CellShape cell, Frame frame) {
  const Size board = board_size(rules, cell);
  return {
      std::max(smallest_window.width, board.width + (frame.side_panels ? 2 * min_panel_width : 0)),
      std::max(smallest_window.height, board.height + frame.rows_above + frame.rows_below)};
}

/// From the largest that the window's height could hold down to the smallest of all.
std::vector<CellShape> cell_shapes(const Rules& rules, Scheme scheme, Size window) {
  std::vector<CellShape> shapes;
  // Odd sizes put the label in the very middle.
  for (int height = window.height / rules.rows() / 2 * 2 + 1; height >= 3; height -= 2) {
    shapes.push_back({{2 * height + 1, height}});
  }
  const Size labelled{widest_label(scheme, rules) + 2, 1};
  shapes.push_back({labelled});
  if (scheme == Scheme::Coordinates) {
    shapes.push_back({.size = {3, 1}, .axes = true});
    shapes.push_back({.size = {4, 1}, .ruled = false, .axes = true});
    shapes.push_back({.size = {3, 1}, .ruled = false, .axes = true});
  } else {
    shapes.push_back({.size = labelled, .ruled = false});
  }
  return shapes;
}

Layout place(const Rules& rules, CellShape cell, Frame frame, Size window) {
  const Size board = board_size(rules, cell);
  const Size grid = grid_size(rules, cell);
  const int spare_rows = window.height - frame.rows_above - frame.rows_below - board.height;
  const int top = frame.rows_above + spare_rows / 2;
  return {.cell = cell,
          .grid = {top + board.height - grid.height, (window.width - grid.width) / 2, grid.width,
                   grid.height},
          .board = {top, (window.width - board.width) / 2, board.width, board.height},
          .side_panels = frame.side_panels,
          .key_rows = frame.key_rows,
          .turn_row = top + board.height + (spare_rows > 1 ? 1 : 0)};
}

/// Labels in the cells count most, then grid lines, then drawn marks.
auto merit(CellShape cell) { return std::tuple{!cell.axes, cell.ruled, cell.size.height > 1}; }

}  // namespace

std::optional<Layout> lay_out(const Rules& rules, Scheme scheme, Size window) {
  const std::vector<CellShape> shapes = cell_shapes(rules, scheme, window);
  std::optional<Layout> best;
  for (const Frame frame : {beside, stacked, cramped}) {
    const auto largest = std::ranges::find_if(
        shapes, [&](CellShape cell) { return window.holds(window_for(rules, cell, frame)); });
    if (largest != shapes.end() && (!best || merit(*largest) > merit(best->cell))) {
      best = place(rules, *largest, frame, window);
    }
  }
  return best;
}

Size needed_window(const Rules& rules, Scheme scheme, Size window) {
  const CellShape smallest = cell_shapes(rules, scheme, window).back();
  const Size wide = window_for(rules, smallest, beside);
  const Size tall = window_for(rules, smallest, cramped);
  return window.width >= wide.width && wide.height < tall.height ? wide : tall;
}

Rect area_of(const Layout& layout, Cell cell) {
  return {layout.grid.top + cell.row * layout.cell.row_pitch(),
          layout.grid.left + cell.column * layout.cell.column_pitch(), layout.cell.size.width,
          layout.cell.size.height};
}

std::optional<Cell> cell_under(const Layout& layout, const Rules& rules, Point point) {
  for (const Cell cell : rules.cells()) {
    Rect area = area_of(layout, cell);
    if (!layout.cell.ruled) {  // A shared column belongs to neither neighbour.
      area = {area.top, area.left + 1, area.width - 2, area.height};
    }
    if (area.contains(point)) {
      return cell;
    }
  }
  return std::nullopt;
}

}  // namespace ttt::view
