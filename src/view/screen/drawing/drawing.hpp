#pragma once

// The pieces that frames are drawn from.

#include <functional>
#include <string>
#include <vector>

#include "controls.hpp"
#include "terminal/text_fit.hpp"
#include "ttt/model/mark.hpp"
#include "ttt/view/screen/drawing/board_painter.hpp"
#include "ttt/view/terminal/canvas.hpp"
#include "ttt/view/terminal/geometry.hpp"
#include "ttt/view/terminal/key.hpp"
#include "ttt/view/wording/wording.hpp"

namespace ttt::view {

/// Makes a click on the area press the key. Of a pair such as "Up/Down", each name is a button.
void add_key_buttons(Canvas& canvas, Rect area, const std::string& keys);

/// Lists keys on the last `rows` rows.
void paint_key_bar(Canvas& canvas, Controls hints, int rows);

/// Lists keys on one row.
void paint_key_row(Canvas& canvas, Controls hints, int y);

/// Wraps the text. If it takes more rows, the last says that the help page has the rest.
[[nodiscard]] std::vector<std::string> fitted_lines(Canvas& canvas, const std::string& text,
                                                    Size room);

/// Wraps and centres text on the rows from `top`, and returns how many it took.
int paint_paragraph(Canvas& canvas, int top, int max_rows, const std::string& text,
                    Style style = {});

/// Fills the screen with one message.
void paint_notice(Canvas& canvas, const std::string& text);

void paint_too_small(Canvas& canvas, Size needed);

[[nodiscard]] Phrase game_title();

struct MarkedCell {
  Mark mark = Mark::X;
  bool is_last = false;
  bool wins = false;
  bool fades = false;
  bool is_ghost = false;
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

/// The winning cells that are lit at this point of the animation.
[[nodiscard]] inline std::vector<Cell> lit_so_far(std::vector<Cell> winning, int percent) {
  winning.resize(winning.size() * static_cast<std::size_t>(percent) / 100);
  return winning;
}

/// Draws a stroke through each line among the winning cells, as far as the animation has got.
void paint_strikes(Canvas& canvas, const std::vector<Cell>& winning, int win_length,
                   const std::function<Rect(Cell)>& area, int percent);

/// Paints the coach's lines, dangers and star over a board.
void paint_advice(Canvas& canvas, const Layout& layout, const BoardScene& scene);

/// Draws a line between the middles of two areas. It passes behind the marks and the labels.
void paint_stroke(Canvas& canvas, const Rect& first, const Rect& last, Tint tint,
                  int percent = 100);

/// The text in letters of three rows, or five if it is huge. Empty if the text is not Latin, or if
/// three rows are wanted without half blocks.
[[nodiscard]] std::vector<std::string> large_text(const Canvas& canvas, const std::string& text,
                                                  bool is_huge);

void paint_picture(Canvas& canvas, Point centre, const std::vector<std::string>& rows, Style style);

/// Takes away what has been painted there.
void clear_rows(Canvas& canvas, int top, int count);

[[nodiscard]] inline std::string tick(const Canvas& canvas) { return canvas.rare_glyph("✓", "*"); }

// The marks and the title at the top of menus and forms.

/// The title's row. The screen's own rows follow it.
[[nodiscard]] int title_row(Size window);

void paint_masthead(Canvas& canvas, const std::string& title);

struct HelpPage {
  std::string title;
  std::string text;
  std::string_view picture;  ///< Lines in which X and O are marks.
  bool names_manual = true;  ///< False for a visitor, who has no shell to read it in.
};

void paint_help(Canvas& canvas, const HelpPage& page, const Controls& controls, int first_line);

/// The first line in sight after this key. Empty if the key closes the page.
[[nodiscard]] std::optional<int> press_in_help(const HelpPage& page, const Controls& controls,
                                               int first_line, const Key& key, Size window);

/// A player's name. If the locale would draw both names as the same question marks, the defaults
/// are used.
[[nodiscard]] inline std::string legible_name(const Match& match, Mark mark) {
  const std::string& own = name_of(match, mark);
  const std::string& others = name_of(match, other(mark));
  return own != others && drawable(own) == drawable(others) ? default_name(mark).text() : own;
}

/// The match with each name cut to `width` columns and kept on one line, for sentences on the
/// screen.
[[nodiscard]] inline Match with_fitted_names(const Match& match, int width = 16) {
  Match fitted = match;
  for (const Mark mark : both_marks) {
    const auto name = Name::parse(unbroken(shorten(legible_name(match, mark), width)));
    fitted.seats[mark].name = name ? *name : *Name::parse("?");
  }
  return fitted;
}

/// A large X or O as the rows of a cell of this size, which is at least three rows high. It is
/// drawn in half blocks, or without Unicode in its own letter.
[[nodiscard]] std::vector<std::string> mark_art(Mark mark, Size cell, bool unicode);

}  // namespace ttt::view
