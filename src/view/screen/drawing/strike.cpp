// The stroke through a winning line of drawn marks.

#include <cmath>

#include "view/screen/drawing/drawing.hpp"

namespace ttt::view {
namespace {

/// Between the middles of two areas, and a little beyond each. It is drawn in square dots: one to a
/// column, two to a row.
void paint_stroke(Canvas& canvas, const Rect& first, const Rect& last, int percent) {
  const Point from = first.centre();
  const Point to = last.centre();
  const double across = to.x - from.x;
  const double down = 2.0 * (to.y - from.y);
  const double length = std::sqrt(across * across + down * down);
  const double overshoot = first.height * (across != 0 && down != 0 ? 1.2 : 0.9);
  const double end = (length + 2 * overshoot) * percent / 100 - overshoot;
  const double half_width = first.height < 11 ? 0.75 : 1.1;
  const auto covers = [&](int column, double dot_row) {
    const double x = column - from.x;
    const double y = dot_row - 2 * from.y;
    const double along = (x * across + y * down) / length;
    const bool is_near = std::abs(x * down - y * across) / length <= half_width;
    return is_near && along > -overshoot && along < end ? 1U : 0U;
  };
  constexpr std::array blocks{"", "▀", "▄", "█"};
  const double half = canvas.unicode && canvas.half_blocks ? 0.5 : 0;  // Else a row is one dot.
  for (int y = first.top; y <= last.bottom(); ++y) {
    for (int x = std::min(first.left, last.left); x <= std::max(first.right(), last.right()); ++x) {
      if (const unsigned dots = covers(x, 2 * y - half) + 2 * covers(x, 2 * y + half); dots != 0) {
        canvas.put({y, x}, canvas.glyph(blocks.at(dots), "#"), {Tint::Win});
      }
    }
  }
}

}  // namespace

void paint_strikes(Canvas& canvas, const std::vector<Cell>& winning, int win_length,
                   const std::function<Rect(Cell)>& area, int percent) {
  const auto wins = [&](Cell cell) { return std::ranges::count(winning, cell) > 0; };
  for (const Cell first : winning) {
    for (const Direction direction : line_directions) {
      int length = 1;
      while (wins(stepped(first, direction, length))) {
        ++length;
      }
      if (length >= win_length && !wins(stepped(first, direction, -1))) {
        paint_stroke(canvas, area(first), area(stepped(first, direction, length - 1)), percent);
      }
    }
  }
}

}  // namespace ttt::view
