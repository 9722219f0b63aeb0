#pragma once

// The pieces of a frame that have no released header.

#include <functional>

#include "ttt/view/screen/key.hpp"
#include "ttt/view/screen/layout.hpp"
#include "ttt/view/screen/text_fit.hpp"
#include "ttt/view/screen/widgets.hpp"
#include "view/wording/wording.hpp"

namespace ttt::view {

struct MarkedCell {
  Mark mark = Mark::X;
  bool is_last = false;
  bool wins = false;
  bool fades = false;
};

/// Draws a mark as a letter, a drawing or a stone, by the cell's shape. With colour, the last move
/// and a winning line get a tint or one quiet sign. Without, they get parentheses and stars. Large
/// drawings are left to `paint_strikes`.
void paint_marked_cell(Canvas& canvas, const Rect& area, CellShape shape, MarkedCell cell);

void paint_frame(Canvas& canvas, const Rect& box, bool is_double, Style style);
void paint_cursor(Canvas& canvas, const Rect& area, CellShape shape, bool on_last_move);

/// The rows of a large X or O that this terminal can show.
[[nodiscard]] std::vector<std::string> mark_art(const Canvas& canvas, Mark mark, Size cell);

/// A stroke would hide smaller marks, so those light up instead, one after another.
inline constexpr int least_height_to_strike = 5;

/// So many of the winning cells as are lit by now.
[[nodiscard]] inline std::vector<Cell> lit_so_far(std::vector<Cell> winning, int percent) {
  winning.resize(winning.size() * static_cast<std::size_t>(percent) / 100);
  return winning;
}

/// Through each line among the winning cells, as far as it is drawn in.
void paint_strikes(Canvas& canvas, const std::vector<Cell>& winning, int win_length,
                   const std::function<Rect(Cell)>& area, int percent);

/// Three rows, or five if it is huge. None for a text that is not Latin, and three need half
/// blocks.
[[nodiscard]] std::vector<std::string> large_text(const Canvas& canvas, const std::string& text,
                                                  bool is_huge);

void paint_picture(Canvas& canvas, Point centre, const std::vector<std::string>& rows, Style style);

/// Takes away what has been painted there.
void clear_rows(Canvas& canvas, int top, int count);

[[nodiscard]] inline std::string tick(const Canvas& canvas) {
  return canvas.unicode && canvas.half_blocks ? "✓" : "*";  // The Linux console has no tick either.
}

// The marks and the title at the top of menus and forms.

/// The title's row. The screen's own rows follow it.
[[nodiscard]] int title_row(Size window);

void paint_masthead(Canvas& canvas, const std::string& title);

struct HelpPage {
  std::string title;
  std::string text;
  std::string_view picture;  ///< Lines in which X and O are marks.
  std::vector<KeyHint> keys;
};

/// How far the page can scroll in this window.
[[nodiscard]] int hidden_lines(const HelpPage& page, Size window);

void paint_help(Canvas& canvas, const HelpPage& page, int first_line);

/// The first line after a key. Empty if the key closes the page.
[[nodiscard]] std::optional<int> press_in_help(const HelpPage& page, int first_line, const Key& key,
                                               Size window);

/// Two names that the locale could only draw as the same question marks give way to the defaults.
[[nodiscard]] inline std::string legible_name(const Match& match, Mark mark) {
  const std::string& own = name_of(match, mark);
  const std::string& others = name_of(match, other(mark));
  return own != others && drawable(own) == drawable(others) ? default_name(mark).text() : own;
}

/// For sentences on the screen: each name is cut to `width` columns, and stays on one line.
[[nodiscard]] inline Match with_fitted_names(const Match& match, int width = 16) {
  Match fitted = match;
  for (const Mark mark : both_marks) {
    const auto name = Name::parse(unbroken(shorten(legible_name(match, mark), width)));
    fitted.seats[mark].name = name ? *name : *Name::parse("?");
  }
  return fitted;
}

}  // namespace ttt::view
