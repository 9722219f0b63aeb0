#pragma once

#include "ttt/controller/effect.hpp"
#include "ttt/view/screen/drawing/board_painter.hpp"
#include "ttt/view/terminal/canvas.hpp"

// What the screens with a board know beyond the controller's state. None of it is undone or saved.
namespace ttt::view {

/// The last key was a column's letter, but was taken for a command or for a step of the cursor. If
/// a digit follows, it was the start of a cell after all.
struct ColumnLetter {
  char32_t letter = 0;
  Cell cursor;  ///< Where the cursor stood before that key.
};

/// How a cell is being chosen, and what is said about the board.
struct BoardUi {
  Scheme scheme = Scheme::Number;
  Cell cursor;
  std::u32string typed;
  std::optional<ColumnLetter> column_letter;
  bool after_keypad_key = false;  ///< The last key may have been meant as a digit.
  Cell corner;                    ///< The first cell in sight, on a board that scrolls.
  std::optional<Cell> focus;      ///< A new move, kept in sight until the cursor is used again.
  Span message;
  bool is_fresh = false;  ///< True until the first key, which takes the opening words away.
  Advice advice;          ///< What the message says, as it is drawn on the board.
  int line_drawn = 100;   ///< The percentage of the winning line that is drawn in so far.
  std::string to_copy;    ///< This goes to the clipboard with the next frame.
};

struct MatchUi : BoardUi {
  std::string warning;          ///< Unlike a message, a warning outlasts the other side's move.
  std::string first_time_note;  ///< Set when the round's result is a new step of the ladder.
  std::optional<Retry> retry;   ///< What a hint offers in a lost position.
  std::optional<std::u32string>
      draft;                     ///< The message that is being typed, while its line is open.
  bool has_unseen_talk = false;  ///< True if a message has come since the last key on this screen.
  bool just_moved = false;  ///< This key came so soon after a move that it was meant for the round.
};

[[nodiscard]] MatchUi opening_ui(const State& state, Scheme scheme);

/// The layout, scrolled to what matters just now. Empty if the window is too small.
[[nodiscard]] std::optional<Layout> layout_of(const BoardUi& ui, const Rules& rules, Size window);

/// Whether this key types a column's letter just now, so that its command needs Ctrl.
[[nodiscard]] bool is_column_key(const BoardUi& ui, const State& state, const std::string& key);

/// Updates the screen's own state with news from the controller.
void absorb(MatchUi& ui, const State& state, const Effect& effect);

}  // namespace ttt::view
