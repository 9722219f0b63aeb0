// What the coach draws over a board. Each sign has its own shape, so none depends on colour.

#include <algorithm>

#include "screen/drawing/drawing.hpp"

namespace ttt::view {
namespace {

/// The cells of a line that are in sight.
std::vector<Cell> cells_of(const Segment& line, const Layout& layout) {
  const auto sign = [](int number) { return (number > 0 ? 1 : 0) - (number < 0 ? 1 : 0); };
  const Direction direction{sign(line.to.row - line.from.row),
                            sign(line.to.column - line.from.column)};
  std::vector<Cell> cells{line.from};
  while (cells.back() != line.to) {
    cells.push_back(stepped(cells.back(), direction, 1));
  }
  std::erase_if(cells, [&](Cell cell) { return !is_in_sight(layout, cell); });
  return cells;
}

/// A block with the sign in its middle. Where there is room, the cell keeps its name under that.
void paint_sign(Canvas& canvas, const Layout& layout, const BoardScene& scene, Cell cell,
                const std::string& sign, Tint tint) {
  const Rect area = area_of(layout, cell);
  const Style style{tint, true, true};
  const auto mark = scene.board.at(cell);
  if (area.height < 3 || layout.cell.axes) {
    const std::string margin = repeated(" ", area.height - 1);
    paint_picture(canvas, area.centre(), {margin + sign + margin}, style);
    return;
  }
  const int height = mark ? 1 : std::max(1, area.height / 2 | 1);
  const int width = std::max(5, 2 * height + 1);
  paint_picture(canvas, area.centre(), {static_cast<std::size_t>(height), repeated(" ", width)},
                style);
  const bool has_name = !mark && !layout.cell.boxed;
  paint_picture(canvas, area.centre(),
                {has_name ? sign + " " + label(cell, scene.scheme, scene.board.rules()) : sign},
                style);
}

}  // namespace

void paint_advice(Canvas& canvas, const Layout& layout, const BoardScene& scene) {
  const Advice& advice = scene.advice;
  std::vector<Cell> dangers;
  for (const Segment& line : advice.lines) {
    std::vector<Cell> cells = cells_of(line, layout);
    const bool is_danger = line.by != advice.side;
    if (cells.size() > 1) {
      paint_stroke(canvas, area_of(layout, cells.front()), area_of(layout, cells.back()),
                   is_danger ? Tint::Danger : tint_of(line.by));
    }
    std::erase_if(cells, [&](Cell cell) { return scene.board.at(cell) == line.by; });
    if (is_danger && cells.size() == 1 && !scene.board.at(cells.front())) {
      dangers.push_back(cells.front());
    }
  }
  for (const Cell cell : dangers) {
    paint_sign(canvas, layout, scene, cell, "!", Tint::Danger);
  }
  for (const Cell cell : advice.region) {
    if (is_in_sight(layout, cell)) {
      paint_sign(canvas, layout, scene, cell, "?", Tint::Plain);
    }
  }
  if (advice.move && is_in_sight(layout, *advice.move)) {
    paint_sign(canvas, layout, scene, *advice.move, canvas.rare_glyph("★", "@"), Tint::Win);
  }
}

}  // namespace ttt::view
