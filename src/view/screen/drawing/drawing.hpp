#pragma once

// The pieces of a frame that have no released header.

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
/// and a winning line get a tint or one quiet sign. Without, they get parentheses and stars.
void paint_marked_cell(Canvas& canvas, const Rect& area, CellShape shape, MarkedCell cell);

void paint_cursor(Canvas& canvas, const Rect& area, CellShape shape, bool on_last_move);

/// The rows of a large X or O that this terminal can show.
[[nodiscard]] std::vector<std::string> mark_art(const Canvas& canvas, Mark mark, Size cell);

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
