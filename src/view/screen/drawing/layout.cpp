#include "ttt/view/screen/drawing/layout.hpp"

#include <algorithm>
#include <tuple>
#include <vector>

#include "ttt/view/games/games.hpp"

namespace ttt::view {
namespace {

/// The space that the text round the board takes.
struct Frame {
  int panels = 0;
  int panel_width = 0;  ///< The least, with its margins.
  int rows_above = 0;
  int rows_below = 0;
  int key_rows = 1;
  int min_height = smallest_window.height;
};

constexpr Frame beside{.panels = 2, .panel_width = 17, .rows_below = 3, .key_rows = 2};
constexpr Frame beside_low{.panels = 2, .panel_width = 17, .rows_below = 2};
constexpr Frame beside_axes{.panels = 2, .panel_width = 22, .rows_below = 3, .key_rows = 2};
constexpr Frame one_side{
    .panels = 1, .panel_width = 20, .rows_below = 3, .key_rows = 2, .min_height = 20};
constexpr Frame one_side_low{.panels = 1, .panel_width = 20, .rows_below = 2, .min_height = 20};
constexpr Frame stacked{.rows_above = 2, .rows_below = 7, .key_rows = 2};
constexpr Frame cramped{.rows_above = 1, .rows_below = 4};
constexpr Frame tight{.rows_above = 1, .rows_below = 3};

constexpr int max_one_panel_width = 34;

/// What is drawn: a whole board, or the part of one that is in sight.
struct Drawn {
  CellShape cell;
  BoardSize cells;
  int axis_width = 0;

  [[nodiscard]] Size grid() const {
    if (cell.boxed) {
      return {3 * cell.box().width, 3 * cell.box().height};
    }
    return {(cells.columns - 1) * cell.column_pitch() + cell.size.width,
            (cells.rows - 1) * cell.row_pitch() + cell.size.height};
  }

  /// Rows of stones are far enough apart to need their numbers on both sides.
  [[nodiscard]] Size board() const {
    return {grid().width + axis_width * (cell.size.height > 1 ? 2 : 1),
            grid().height + (cell.axes ? 1 : 0)};
  }
};

Drawn whole(const Rules& rules, CellShape cell) {
  const int digits = rules.rows() > 9 ? 2 : 1;
  return {cell, rules.size(), cell.axes ? digits + (cell.size.height > 1 ? 1 : 0) : 0};
}

bool fits(const Drawn& drawn, Frame frame, Size window) {
  const Size board = drawn.board();
  return window.holds(
      {board.width + frame.panels * frame.panel_width,
       std::max(frame.min_height, board.height + frame.rows_above + frame.rows_below)});
}

Layout place(const Drawn& drawn, Frame frame, Size window) {
  const Size board = drawn.board();
  const Size grid = drawn.grid();
  const int spare_rows = window.height - frame.rows_above - frame.rows_below - board.height;
  const int top = frame.rows_above + spare_rows / 2;
  const int spare_columns = window.width - board.width;
  const int panel =
      std::max(frame.panel_width, std::min(spare_columns * 4 / 5, max_one_panel_width));
  const int left = (spare_columns - (frame.panels == 1 ? panel : 0)) / 2;
  return {
      .cell = drawn.cell,
      .grid = {top + board.height - grid.height, left + drawn.axis_width, grid.width, grid.height},
      .board = {top, left, board.width, board.height},
      .side_panels = frame.panels > 0,
      .key_rows = frame.key_rows,
      .turn_row = top + board.height + (spare_rows > 1 ? 1 : 0),
      .one_panel = frame.panels == 1};
}

/// Largest first. A character is twice as high as it is wide, so these are square.
std::vector<CellShape> stone_shapes(const Rules& rules, Scheme scheme, Size window) {
  std::vector<CellShape> shapes;
  for (int height = std::max(1, window.height / rules.rows()); height >= 1; --height) {
    // One shape is wider, to give each column's number room for two digits.
    if (height == 1 && scheme == Scheme::Coordinates && rules.columns() > 9) {
      shapes.push_back({.size = {4, 1}, .ruled = false, .axes = true});
    }
    shapes.push_back({.size = {2 * height + 1, height}, .ruled = false, .axes = true});
  }
  return shapes;
}

/// Largest first.
std::vector<CellShape> labelled_shapes(const Rules& rules, Scheme scheme, Size window) {
  std::vector<CellShape> shapes;
  // Odd sizes put the label in the very middle.
  for (int height = window.height / rules.rows() / 2 * 2 + 1; height >= 3; height -= 2) {
    shapes.push_back({{2 * height + 1, height}});
  }
  const Size labelled{widest_label(scheme, rules) + 2, 1};
  shapes.push_back({labelled});
  shapes.push_back({.size = labelled, .ruled = false});
  return shapes;
}

constexpr CellShape smallest_boxed{.size = {3, 1}, .ruled = false, .boxed = true};

/// The size of the cells counts most, and then the frame.
std::optional<Layout> first_fit(const Rules& rules, const std::vector<CellShape>& shapes,
                                std::initializer_list<Frame> frames, Size window) {
  for (const CellShape cell : shapes) {
    for (const Frame frame : frames) {
      if (fits(whole(rules, cell), frame, window)) {
        return place(whole(rules, cell), frame, window);
      }
    }
  }
  return std::nullopt;
}

/// Grid lines count most, then drawn marks, then the frame.
std::optional<Layout> lay_out_labelled(const Rules& rules, const std::vector<CellShape>& shapes,
                                       Size window) {
  const auto merit = [](CellShape cell) { return std::tuple{cell.ruled, cell.size.height > 1}; };
  std::optional<Layout> best;
  for (const Frame frame : {beside, stacked, cramped}) {
    const auto largest = std::ranges::find_if(
        shapes, [&](CellShape cell) { return fits(whole(rules, cell), frame, window); });
    if (largest != shapes.end() && (!best || merit(*largest) > merit(best->cell))) {
      best = place(whole(rules, *largest), frame, window);
    }
  }
  return best;
}

/// As much of the board as fits. If that is not all, a column on each side is kept for arrows.
Layout lay_out_part(Drawn drawn, Size window) {
  if (!fits(drawn, tight, window)) {
    while (drawn.board().width > window.width - 2) {
      --drawn.cells.columns;
    }
    while (!fits(drawn, tight, window)) {
      --drawn.cells.rows;
    }
  }
  return place(drawn, tight, window);
}

int scrolled_start(int start, int focus, int in_sight, int total) {
  const int margin = std::min(2, (in_sight - 1) / 2);
  return std::clamp(std::clamp(start, focus + margin + 1 - in_sight, focus - margin), 0,
                    total - in_sight);
}

std::optional<Layout> best_fit(const Rules& rules, Scheme scheme, Size window) {
  if (!window.holds(smallest_window)) {
    return std::nullopt;
  }
  if (view_of(rules).is_boxed) {
    // Boxes are never scrolled, since the whole grid always matters.
    const std::vector<CellShape> boxes{{.size = {11, 5}, .ruled = false, .boxed = true},
                                       {.size = {7, 3}, .boxed = true},
                                       {.size = {7, 3}, .ruled = false, .boxed = true},
                                       {.size = {3, 1}, .boxed = true},
                                       smallest_boxed};
    return first_fit(rules, boxes, {beside, beside_low, one_side, stacked, cramped, tight}, window);
  }
  const bool stones = labels_edges(scheme, rules);
  const auto shapes =
      stones ? stone_shapes(rules, scheme, window) : labelled_shapes(rules, scheme, window);
  const auto best = stones
                        ? first_fit(rules, shapes,
                                    {beside_axes, one_side, one_side_low, stacked, cramped}, window)
                        : lay_out_labelled(rules, shapes, window);
  return best ? *best : lay_out_part(whole(rules, shapes.back()), window);
}

}  // namespace

std::optional<Layout> lay_out(const Rules& rules, Scheme scheme, Size window) {
  // In a tall window the panels are far from the prompt, so rows are kept for words under it,
  // unless that would cost the board a quarter of its height.
  constexpr int roomy_height = 44;
  constexpr int rows_for_words = 6;
  const auto layout = best_fit(rules, scheme, window);
  auto roomy = window.height >= roomy_height
                   ? best_fit(rules, scheme, {window.width, window.height - rows_for_words})
                   : std::nullopt;
  if (!roomy || 4 * roomy->board.height < 3 * layout.value().board.height) {
    return layout;
  }
  roomy->is_roomy = true;
  return roomy;
}

Size needed_window(const Rules& rules) {
  const int boxes_height =
      whole(rules, smallest_boxed).board().height + tight.rows_above + tight.rows_below;
  return view_of(rules).is_boxed ? Size{smallest_window.width, boxes_height} : smallest_window;
}

BoardSize cells_in_sight(const Layout& layout) {
  const CellShape& cell = layout.cell;
  if (cell.boxed) {
    return {9, 9};
  }
  return {(layout.grid.height - cell.size.height) / cell.row_pitch() + 1,
          (layout.grid.width - cell.size.width) / cell.column_pitch() + 1};
}

bool is_in_sight(const Layout& layout, Cell cell) {
  const BoardSize sight = cells_in_sight(layout);
  return Rect{layout.corner.row, layout.corner.column, sight.columns, sight.rows}.contains(
      {cell.row, cell.column});
}

Layout scrolled(Layout layout, const Rules& rules, Cell corner, Cell focus) {
  const BoardSize sight = cells_in_sight(layout);
  layout.corner = {scrolled_start(corner.row, focus.row, sight.rows, rules.rows()),
                   scrolled_start(corner.column, focus.column, sight.columns, rules.columns())};
  return layout;
}

Rect area_of(const Layout& layout, Cell cell) {
  if (const CellShape& shape = layout.cell; shape.boxed) {
    return {
        layout.grid.top + cell.row / 3 * shape.box().height + 1 + cell.row % 3 * shape.row_pitch(),
        layout.grid.left + cell.column / 3 * shape.box().width + 1 +
            cell.column % 3 * shape.column_pitch(),
        shape.size.width, shape.size.height};
  }
  return {layout.grid.top + (cell.row - layout.corner.row) * layout.cell.row_pitch(),
          layout.grid.left + (cell.column - layout.corner.column) * layout.cell.column_pitch(),
          layout.cell.size.width, layout.cell.size.height};
}

std::optional<Cell> cell_under(const Layout& layout, const Rules& rules, Point point) {
  for (const Cell cell : rules.cells()) {
    Rect area = area_of(layout, cell);
    if (!layout.cell.ruled) {  // A shared column belongs to neither neighbour.
      area = {area.top, area.left + 1, area.width - 2, area.height};
    }
    if (area.contains(point) && is_in_sight(layout, cell)) {
      return cell;
    }
  }
  return std::nullopt;
}

}  // namespace ttt::view
