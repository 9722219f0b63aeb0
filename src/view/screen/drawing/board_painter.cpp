#include "ttt/view/screen/drawing/board_painter.hpp"

#include <algorithm>

#include "screen/drawing/drawing.hpp"
#include "terminal/text_fit.hpp"
#include "ttt/model/games/renju.hpp"
#include "ttt/view/games/games.hpp"

namespace ttt::view {
namespace {

bool is_tall(const Layout& layout) { return layout.cell.size.height > 1; }

void paint_grid_lines(Canvas& canvas, const Layout& layout) {
  const Rect& grid = layout.grid;
  for (int y = 0; y < grid.height; ++y) {
    const bool between_rows = y % layout.cell.row_pitch() == layout.cell.size.height;
    std::string rule;
    for (int x = 0; x < grid.width; ++x) {
      const bool between_columns = x % layout.cell.column_pitch() == layout.cell.size.width;
      if (between_rows) {
        rule += between_columns ? canvas.glyph("┼", "+") : canvas.glyph("─", "-");
      } else if (between_columns) {
        canvas.put({grid.top + y, grid.left + x}, canvas.glyph("│", "|"));
      }
    }
    canvas.put({grid.top + y, grid.left}, rule);
  }
}

constexpr Style pointed_at{.bold = true, .reverse = true};

void paint_row_numbers(Canvas& canvas, const Layout& layout, Cell cursor) {
  const int gap = is_tall(layout) ? 1 : 0;
  for (int row = layout.corner.row; row < layout.corner.row + cells_in_sight(layout).rows; ++row) {
    const std::string number = std::to_string(row + 1);
    const int y = area_of(layout, {row, 0}).centre().y;
    const Style style = row == cursor.row ? pointed_at : Style{};
    canvas.put({y, layout.grid.left - gap - width_of(number)}, number, style);
    if (is_tall(layout)) {
      canvas.put({y, layout.grid.right() + 1 + gap}, number, style);
    }
  }
}

/// Where two digits would touch, every other column is numbered: those in step with the cursor's.
void paint_column_labels(Canvas& canvas, const Layout& layout, Scheme scheme, Cell cursor) {
  const bool narrow = layout.cell.column_pitch() < 3;
  const int step_with = cursor.column >= 9 ? cursor.column : 9;
  for (int column = layout.corner.column;
       column < layout.corner.column + cells_in_sight(layout).columns; ++column) {
    const std::string name = column_label(column, scheme);
    const int x = area_of(layout, {0, column}).centre().x - (narrow ? 0 : width_of(name) - 1);
    if (!narrow || name.size() == 1 || (column - step_with) % 2 == 0) {
      canvas.put({layout.grid.top - 1, x}, name, column == cursor.column ? pointed_at : Style{});
    }
  }
}

void paint_scroll_arrows(Canvas& canvas, const Layout& layout, const Rules& rules) {
  const Rect& grid = layout.grid;
  const BoardSize sight = cells_in_sight(layout);
  const auto arrow = [&](bool hidden, Point at, const char* fancy, const char* ascii) {
    if (hidden) {
      canvas.put(at, canvas.glyph(fancy, ascii), bold);
    }
  };
  arrow(layout.corner.row > 0, {grid.top, grid.right() + 1}, "↑", "^");
  arrow(layout.corner.row + sight.rows < rules.rows(), {grid.bottom(), grid.right() + 1}, "↓", "v");
  arrow(layout.corner.column > 0, {grid.centre().y, layout.board.left - 1}, "←", "<");
  arrow(layout.corner.column + sight.columns < rules.columns(), {grid.centre().y, grid.right() + 1},
        "→", ">");
}

void paint_free_cell(Canvas& canvas, const Layout& layout, const BoardScene& scene, Cell cell) {
  const Point centre = area_of(layout, cell).centre();
  if (layout.cell.axes) {
    canvas.put(centre, is_tall(layout) && canvas.colour ? "+" : canvas.glyph("·", "."), faint);
    return;
  }
  const std::string text = label(cell, scene.scheme, scene.board.rules());
  constexpr int height_for_large_label = 13;  // In so large a cell, a plain one would be a speck.
  if (const auto rows = layout.cell.size.height >= height_for_large_label
                            ? large_text(canvas, text, !canvas.unicode || !canvas.half_blocks)
                            : std::vector<std::string>{};
      !rows.empty()) {
    paint_picture(canvas, centre, rows, faint);
    return;
  }
  // In a small cell a bright label would pass for a mark.
  canvas.put({centre.y, centre.x - static_cast<int>(text.size()) / 2}, text,
             is_tall(layout) ? Style{} : faint);
}

}  // namespace

void paint_grid(Canvas& canvas, const Layout& layout, const BoardScene& scene) {
  if (layout.cell.ruled) {
    paint_grid_lines(canvas, layout);
  }
  if (layout.cell.axes) {
    const Cell cursor = scene.cursor.value_or(Cell{-1, -1});
    paint_row_numbers(canvas, layout, cursor);
    paint_column_labels(canvas, layout, scene.scheme, cursor);
  }
  paint_scroll_arrows(canvas, layout, scene.board.rules());
  const bool is_struck = layout.cell.size.height >= least_height_to_strike && !layout.cell.axes;
  const std::vector<Cell> winning =
      lit_so_far(winning_cells(scene.board), is_struck ? 100 : scene.line_drawn);
  for (const Cell cell : scene.board.rules().cells()) {
    if (!is_in_sight(layout, cell)) {
      continue;
    }
    if (const auto mark = scene.board.at(cell)) {
      paint_marked_cell(
          canvas, area_of(layout, cell), layout.cell,
          {*mark, cell == scene.last_move, std::ranges::binary_search(winning, cell),
           cell == fading_cell(scene.board), std::ranges::count(scene.advice.ghosts, cell) > 0});
    } else {
      paint_free_cell(canvas, layout, scene, cell);
    }
  }
  for (const Cell cell : forbidden_cells(scene.board)) {
    if (is_in_sight(layout, cell)) {
      canvas.put(area_of(layout, cell).centre(), "#", {Tint::Danger});
    }
  }
  if (is_struck) {
    const auto area = [&](Cell cell) { return area_of(layout, cell); };
    paint_strikes(canvas, winning, scene.board.rules().win_length(), area, scene.line_drawn);
  }
}

void paint_board(Canvas& canvas, const Layout& layout, const BoardScene& scene) {
  view_of(scene.board.rules()).paint(canvas, layout, scene);
  paint_advice(canvas, layout, scene);
  if (scene.is_typed && is_in_sight(layout, scene.cursor.value())) {
    paint_marked_cell(canvas, area_of(layout, *scene.cursor), layout.cell,
                      {.mark = scene.board.turn(), .is_ghost = true});
  }
  if (scene.cursor && is_in_sight(layout, *scene.cursor)) {
    paint_cursor(canvas, area_of(layout, *scene.cursor), layout.cell,
                 scene.cursor == scene.last_move);
  }
}

}  // namespace ttt::view
