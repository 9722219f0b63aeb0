#include "ttt/view/screen/board_painter.hpp"

#include <algorithm>

#include "ttt/view/screen/mark_art.hpp"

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

void paint_axes(Canvas& canvas, const Layout& layout, const BoardScene& scene) {
  const Rules& rules = scene.board.rules();
  const Cell cursor = scene.cursor.value_or(Cell{-1, -1});
  constexpr Style pointed_at{.bold = true, .reverse = true};
  for (int row = 0; row < rules.rows(); ++row) {
    const std::string number = std::to_string(row + 1);
    const int y = area_of(layout, {row, 0}).top;
    const Style style = row == cursor.row ? pointed_at : Style{};
    canvas.put({y, layout.grid.left - 1 - static_cast<int>(number.size())}, number, style);
    canvas.put({y, layout.grid.right() + 2}, number, style);
  }
  const bool two_rows = layout.grid.top - layout.board.top == 2;
  for (int column = 0; column < rules.columns(); ++column) {
    const int number = column + 1;
    const Point units{layout.grid.top - 1, area_of(layout, {0, column}).centre().x};
    const Style style = column == cursor.column ? pointed_at : Style{};
    canvas.put(units, std::to_string(number % 10), style);
    if (number > 9) {
      const Point tens = two_rows ? Point{units.y - 1, units.x} : Point{units.y, units.x - 1};
      canvas.put(tens, std::to_string(number / 10), style);
    }
  }
}

void paint_free_cell(Canvas& canvas, const Layout& layout, const BoardScene& scene, Cell cell) {
  const Point centre = area_of(layout, cell).centre();
  if (layout.cell.axes) {
    canvas.put(centre, canvas.glyph("·", "."), faint);
    return;
  }
  const std::string text = label(cell, scene.scheme, scene.board.rules());
  // In a small cell a bright label would pass for a mark.
  canvas.put({centre.y, centre.x - static_cast<int>(text.size()) / 2}, text,
             is_tall(layout) ? Style{} : faint);
}

void paint_mark(Canvas& canvas, const Layout& layout, Cell cell, Mark mark, Style style) {
  const Rect area = area_of(layout, cell);
  if (!is_tall(layout)) {
    style.bold = true;
    canvas.put(area.centre(), symbol(mark), style);
    return;
  }
  int y = area.top;
  for (const std::string& row : mark_art(mark, layout.cell.size, canvas.unicode)) {
    // Blank margins stay untouched, which saves sending them.
    const std::size_t first = style.reverse ? 0 : row.find_first_not_of(' ');
    const std::size_t end = style.reverse ? row.size() : row.find_last_not_of(' ') + 1;
    if (first < end) {
      canvas.put({y, area.left + static_cast<int>(first)}, row.substr(first, end - first), style);
    }
    ++y;
  }
}

void paint_sides(Canvas& canvas, const Rect& area, const char* left, const char* right,
                 Style style) {
  canvas.put({area.centre().y, area.left}, left, style);
  canvas.put({area.centre().y, area.right()}, right, style);
}

void paint_cursor(Canvas& canvas, const Layout& layout, Cell cell) {
  const Rect area = area_of(layout, cell);
  if (!is_tall(layout)) {
    paint_sides(canvas, area, "[", "]", bold);
    return;
  }
  canvas.put({area.top, area.left}, canvas.glyph("╔", "["));
  canvas.put({area.top, area.right()}, canvas.glyph("╗", "]"));
  canvas.put({area.bottom(), area.left}, canvas.glyph("╚", "["));
  canvas.put({area.bottom(), area.right()}, canvas.glyph("╝", "]"));
}

}  // namespace

void paint_board(Canvas& canvas, const Layout& layout, const BoardScene& scene) {
  if (layout.cell.ruled) {
    paint_grid_lines(canvas, layout);
  }
  if (layout.cell.axes) {
    paint_axes(canvas, layout, scene);
  }
  const std::vector<Cell> winning = winning_cells(scene.board);
  for (const Cell cell : scene.board.rules().cells()) {
    const auto mark = scene.board.at(cell);
    if (!mark) {
      paint_free_cell(canvas, layout, scene, cell);
      continue;
    }
    const bool wins = std::ranges::binary_search(winning, cell);
    const bool last = cell == scene.last_move;
    const Style style{.tint = tint_of(*mark), .reverse = wins};
    if (wins && !is_tall(layout)) {
      const Rect area = area_of(layout, cell);
      canvas.put({area.top, area.left}, std::string(static_cast<std::size_t>(area.width), ' '),
                 style);
    }
    paint_mark(canvas, layout, cell, *mark,
               {.tint = style.tint, .reverse = wins, .underline = last && !is_tall(layout)});
    if (wins) {
      paint_sides(canvas, area_of(layout, cell), "*", "*", style);
    } else if (last) {
      paint_sides(canvas, area_of(layout, cell), "(", ")", style);
    }
  }
  if (scene.cursor) {
    paint_cursor(canvas, layout, *scene.cursor);
  }
}

}  // namespace ttt::view
