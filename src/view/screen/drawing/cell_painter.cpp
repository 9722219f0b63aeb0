#include "screen/drawing/drawing.hpp"

#include <array>

#include "ttt/text/utf8.hpp"

namespace ttt::view {
namespace {

/// Signs stand at a ruled cell's sides, and next to the letter where the sides are shared.
void paint_signs(Canvas& canvas, const Rect& area, CellShape shape, std::string_view pair,
                 Style style) {
  const Point centre = area.centre();
  const bool close = shape.axes && area.height == 1;
  canvas.put({centre.y, close ? centre.x - 1 : area.left}, std::string{pair.front()}, style);
  canvas.put({centre.y, area.right()}, std::string{pair.back()}, style);
}

void paint_letter(Canvas& canvas, const Rect& area, CellShape shape, MarkedCell cell) {
  const Tint tint = cell.wins && shape.axes ? Tint::Win : tint_of(cell.mark);
  if (cell.wins && !shape.axes) {
    canvas.put({area.top, area.left}, repeated(" ", area.width), {.tint = tint, .reverse = true});
  }
  if (cell.fades) {
    canvas.put(area.centre(), mark_words[cell.mark], faint);
    return;
  }
  canvas.put(area.centre(), symbol(cell.mark),
             {.tint = tint,
              .bold = true,
              .reverse = cell.wins || (cell.is_last && canvas.colour),
              .underline = cell.is_last && !canvas.colour});
  if (!canvas.colour && (cell.wins || cell.is_last)) {
    paint_signs(canvas, area, shape, cell.wins ? "**" : "()", {.reverse = cell.wins});
  }
}

/// The same shape with each dot that is not blank in another ink.
template <typename Ink>
std::string inked(const std::string& row, Ink ink) {
  std::string redrawn;
  for (const char32_t dot : text::decode(row)) {
    redrawn += dot == U' ' ? " " : ink(dot);
  }
  return redrawn;
}

void paint_drawing(Canvas& canvas, const Rect& area, CellShape shape, MarkedCell cell) {
  const Style style{.tint = tint_of(cell.mark),
                    .reverse = cell.wins && area.height < least_height_to_strike};
  const auto lighter = [&](char32_t dot) { return canvas.glyph(dot == U'█' ? "▒" : "░", ":"); };
  int y = area.top;
  for (const std::string& drawn : mark_art(canvas, cell.mark, shape.size)) {
    const std::string row = cell.fades ? inked(drawn, lighter) : drawn;
    // Blank margins stay untouched, which saves sending them.
    const std::size_t first = style.reverse ? 0 : row.find_first_not_of(' ');
    const std::size_t end = style.reverse ? row.size() : row.find_last_not_of(' ') + 1;
    if (first < end) {
      canvas.put({y, area.left + static_cast<int>(first)}, row.substr(first, end - first), style);
    }
    ++y;
  }
  if (!canvas.colour && (cell.wins || cell.is_last)) {
    paint_signs(canvas, area, shape, cell.wins ? "**" : "()", style);
  } else if (cell.is_last && !cell.wins) {
    canvas.put({area.centre().y, area.right()}, canvas.glyph("•", "<"));
  }
}

/// The mark's shape, spelt in its own small letter.
void paint_ghost(Canvas& canvas, const Rect& area, CellShape shape, MarkedCell cell) {
  const std::string letter = mark_words[cell.mark];
  const Style style{.tint = tint_of(cell.mark),
                    .bold = true,
                    .reverse = cell.wins && area.height < least_height_to_strike,
                    .underline = area.height == 1};
  if (area.height < 3 || shape.axes) {
    paint_picture(canvas, area.centre(), {area.height == 1 ? letter : "(" + letter + ")"}, style);
    return;
  }
  for (int y = area.top; const std::string& row : mark_art(cell.mark, shape.size, false)) {
    canvas.put({y++, area.left}, inked(row, [&](char32_t) { return std::string{letter}; }), style);
  }
}

/// A disc of dots, one to a column and two to a row. The top row of dots stays empty, which parts
/// it from the stone above.
void paint_disc(Canvas& canvas, const Rect& area, Tint tint, bool hollow) {
  constexpr std::array blocks{" ", "▀", "▄", "█"};
  const int radius = area.height - 1;
  const auto covers = [&](int x, int dot_row) {
    const int y = dot_row - area.height;
    const int beyond = x * x + y * y - radius * radius;  // Up to `radius` is within half a dot.
    return beyond <= radius && (!hollow || beyond > -radius) ? 1U : 0U;
  };
  for (int row = 0; row < area.height; ++row) {
    std::string line;
    for (int x = -radius; x <= radius; ++x) {
      line += blocks.at(covers(x, 2 * row) + 2 * covers(x, 2 * row + 1));
    }
    canvas.put({area.top + row, area.left + 1}, line, {tint});
  }
}

/// Solid stones make a line jump out. Without colour, O's are hollow.
void paint_stone(Canvas& canvas, const Rect& area, MarkedCell cell) {
  const Tint tint = cell.wins ? Tint::Win : tint_of(cell.mark);
  const bool hollow = !canvas.colour && cell.mark == Mark::O;
  const Style face{.tint = tint, .bold = true, .reverse = !hollow};
  if (!canvas.unicode || !canvas.half_blocks) {
    for (int y = area.top + 1; y <= area.bottom(); ++y) {
      canvas.put({y, area.left + 1}, repeated(hollow ? "o" : " ", area.width - 2), face);
    }
  } else if (!hollow || area.height > 2) {
    paint_disc(canvas, area, tint, hollow);
  }
  const Point centre = area.centre();
  if (cell.wins || (cell.is_last && !canvas.colour)) {
    canvas.put({centre.y, centre.x - 1}, cell.wins ? "* *" : "( )", face);
  }
  const bool has_eye = cell.is_last && canvas.colour && !cell.wins;
  canvas.put(centre, symbol(cell.mark), has_eye ? bold : face);
}

}  // namespace

std::vector<std::string> mark_art(const Canvas& canvas, Mark mark, Size cell) {
  std::vector<std::string> rows = mark_art(mark, cell, canvas.unicode && canvas.half_blocks);
  for (std::string& row : rows) {
    row = canvas.unicode && !canvas.half_blocks ? inked(row, [](char32_t) { return "█"; }) : row;
  }
  return rows;
}

void paint_marked_cell(Canvas& canvas, const Rect& area, CellShape shape, MarkedCell cell) {
  if (cell.is_ghost) {
    paint_ghost(canvas, area, shape, cell);
  } else if (area.height == 1) {
    paint_letter(canvas, area, shape, cell);
  } else if (shape.axes) {
    paint_stone(canvas, area, cell);
  } else {
    paint_drawing(canvas, area, shape, cell);
  }
}

void paint_frame(Canvas& canvas, const Rect& box, bool is_double, Style style) {
  const auto piece = [&](const char* twice, const char* plain, const char* ascii) {
    return is_double ? canvas.glyph(twice, "#") : canvas.glyph(plain, ascii);
  };
  const std::string across = repeated(piece("═", "─", "-"), box.width - 2);
  canvas.put({box.top, box.left}, piece("╔", "┌", "+") + across + piece("╗", "┐", "+"), style);
  canvas.put({box.bottom(), box.left}, piece("╚", "└", "+") + across + piece("╝", "┘", "+"), style);
  for (int y = box.top + 1; y < box.bottom(); ++y) {
    canvas.put({y, box.left}, piece("║", "│", "|"), style);
    canvas.put({y, box.right()}, piece("║", "│", "|"), style);
  }
}

void paint_cursor(Canvas& canvas, const Rect& area, CellShape shape, bool on_last_move) {
  if (area.height == 1) {
    // Without colour, braces stand for the brackets and the parentheses at once.
    paint_signs(canvas, area, shape, on_last_move && !canvas.colour ? "{}" : "[]", bold);
  } else if (area.height == 2) {
    paint_signs(canvas, area, shape, "[]", bold);
  } else if (area.height >= (shape.boxed ? 5 : 7)) {  // In so large a board, corners are specks.
    paint_frame(canvas, area, true, {});
  } else {
    canvas.put({area.top, area.left}, canvas.glyph("╔", "["));
    canvas.put({area.top, area.right()}, canvas.glyph("╗", "]"));
    canvas.put({area.bottom(), area.left}, canvas.glyph("╚", "["));
    canvas.put({area.bottom(), area.right()}, canvas.glyph("╝", "]"));
  }
}

}  // namespace ttt::view
