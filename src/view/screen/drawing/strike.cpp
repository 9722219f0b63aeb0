// Lines across the board: the one that has won, and those that are threatened.

#include <cctype>
#include <cmath>
#include <cstdlib>

#include "screen/drawing/drawing.hpp"
#include "ttt/text/utf8.hpp"

namespace ttt::view {
namespace {

/// The part of a mark or a label that has been painted at this place, if there is one.
std::optional<char32_t> ink_at(const Canvas& canvas, Point at) {
  std::optional<char32_t> ink;
  for (const auto& [start, span] : canvas.runs) {
    const std::u32string text = start.y == at.y ? text::decode(span.text) : U"";
    if (const auto index = static_cast<std::size_t>(at.x - start.x); index < text.size()) {
      const bool is_mark =
          span.style.tint == Tint::X || span.style.tint == Tint::O || span.style.reverse;
      const bool is_block =
          std::u32string_view{U"▀▄█"}.find(text[index]) != std::u32string_view::npos;
      const bool is_label =
          (is_block && span.style == faint) ||
          (text[index] < U'\x7f' && std::isalnum(static_cast<int>(text[index])) != 0);
      ink =
          text[index] != U' ' && (is_mark || is_label) ? std::optional{text[index]} : std::nullopt;
    }
  }
  return ink;
}

/// Where a cell is one row high, a line is a sign between its marks, and those are picked out.
void paint_thin_stroke(Canvas& canvas, Point from, Point to, Tint tint) {
  const int down = to.y - from.y;
  const int across = to.x - from.x;
  const int steps = std::max(1, std::abs(down != 0 ? down : across));
  std::string sign = down * across > 0 ? canvas.rare_glyph("╲", "\\") : canvas.rare_glyph("╱", "/");
  if (down * across == 0) {
    sign = down == 0 ? canvas.rare_glyph("━", "=") : canvas.rare_glyph("┃", "|");
  }
  sign = tint == Tint::Danger && !canvas.colour ? "!" : sign;
  for (int step = 0; step <= steps; ++step) {
    const Point at{from.y + down * step / steps, from.x + across * step / steps};
    const auto ink = ink_at(canvas, at);
    const bool is_mark =
        ink && std::u32string_view{U"XOxo"}.find(*ink) != std::u32string_view::npos;
    canvas.put(at, ink ? text::encode(*ink) : sign, {tint, true, is_mark});
  }
}

}  // namespace

/// It is drawn in square dots, one to a column and two to a row. Only a win's is solid, and reaches
/// beyond its ends.
void paint_stroke(Canvas& canvas, const Rect& first, const Rect& last, Tint tint, int percent) {
  const Point from = first.centre();
  const Point to = last.centre();
  if (first.height == 1) {
    paint_thin_stroke(canvas, from, to, tint);
    return;
  }
  const bool is_win = tint == Tint::Win;
  const double across = to.x - from.x;
  const double down = 2.0 * (to.y - from.y);
  const double length = std::sqrt(across * across + down * down);
  const double overshoot = is_win ? first.height * (across != 0 && down != 0 ? 1.2 : 0.9) : 0;
  const double end = (length + 2 * overshoot) * percent / 100 - overshoot;
  const double half_width = first.height < 11 ? 0.75 : 1.1;
  const auto covers = [&](int column, double dot_row) {
    const double x = column - from.x;
    const double y = dot_row - 2 * from.y;
    const double along = (x * across + y * down) / length;
    const bool is_near = std::abs(x * down - y * across) / length <= half_width;
    return is_near && along > -overshoot && along < end ? 1U : 0U;
  };
  const std::string dot =
      tint == Tint::Danger && !canvas.colour ? "!" : canvas.rare_glyph("●", "+");
  constexpr std::array blocks{"", "▀", "▄", "█"};
  const double half =
      is_win && canvas.unicode && canvas.half_blocks ? 0.5 : 0;  // Else a row is one dot.
  for (int y = std::min(first.top, last.top); y <= std::max(first.bottom(), last.bottom()); ++y) {
    for (int x = std::min(first.left, last.left); x <= std::max(first.right(), last.right()); ++x) {
      if (const unsigned dots = covers(x, 2 * y - half) + 2 * covers(x, 2 * y + half);
          dots != 0 && !ink_at(canvas, {y, x})) {
        canvas.put({y, x}, is_win ? canvas.glyph(blocks.at(dots), "#") : dot, {tint});
      }
    }
  }
}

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
        paint_stroke(canvas, area(first), area(stepped(first, direction, length - 1)), Tint::Win,
                     percent);
      }
    }
  }
}

}  // namespace ttt::view
