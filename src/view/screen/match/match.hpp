#pragma once

// What the screens with a board share: a match, a puzzle and a study.

#include "ttt/view/screen/board_painter.hpp"
#include "view/screen/screen.hpp"

namespace ttt::view {

/// What works just now, in whichever mode the screen is.
[[nodiscard]] std::vector<Control> match_controls(const MatchUi& ui, const State& state);

/// The rules.
[[nodiscard]] HelpPage game_help(const Rules& rules);

/// Applies a key to the screen, and returns the input that it completes, if any.
[[nodiscard]] Pressed press_in_match(MatchUi& ui, const State& state, const Key& pressed,
                                     Size window);

/// Whether a player in a room should be called back to the screen. `idle` is the time since their
/// last key or the last change, so neither their own moves nor a quick exchange rings.
[[nodiscard]] bool rings_bell(const State& state, const Effect& effect,
                              std::chrono::steady_clock::duration idle);

void paint_play(Canvas& canvas, const MatchUi& given, const State& state, const Keys& keys);

void paint_puzzle(Canvas& canvas, const MatchUi& ui, const PuzzleRun& run, const Keys& keys);

/// The winner's name in large letters: under the board if that leaves so many rows for words, and
/// else over it until the next key. Returns the row for the prompt.
int paint_banner(Canvas& canvas, const MatchUi& ui, const Match& match, const Layout& layout,
                 int rows_for_words);

/// In place of the board, while the seat for a friend by SSH is empty.
void paint_invitation(Canvas& canvas, const MatchUi& ui, const State& state, const Keys& keys);

// Choosing a cell, by typing, the cursor or the mouse.

[[nodiscard]] std::optional<Direction> direction_of(const Key& key, bool vi_keys);

[[nodiscard]] std::vector<Control> cell_controls(Scheme scheme, const Rules& rules);

/// Keeps what the next key needs to know about this one, and returns the key as it was meant.
[[nodiscard]] Key as_meant(MatchUi& ui, const Rules& rules, Key key);

/// Returns the cell that the key plays, if any.
[[nodiscard]] std::optional<Cell> press_on_board(MatchUi& ui, const Board& board, const Key& key,
                                                 const Layout& layout);

/// Set while what is typed names a small board, and not yet a square of it.
[[nodiscard]] std::optional<Cell> middle_of_typed_board(const MatchUi& ui, const Board& board);

/// Brings the cursor into the part of the board that may be played, if it is outside.
[[nodiscard]] Cell cursor_on(const Board& board, Cell cursor);

[[nodiscard]] BoardScene scene_of(const MatchUi& ui, const Round& round, bool has_cursor);

// What stands round the board.

struct WordsBelow {
  int prompt_row = 0;
  int key_rows = 1;
};

/// Under the prompt's row. The prompt and a row of keys are never hidden, so a message that is too
/// long for that covers an edge of the board, away from the cursor. Returns where those two go.
WordsBelow paint_message(Canvas& canvas, const Layout& layout, int prompt_row, const Span& message,
                         const MatchUi& ui);

/// The panel for the score, and the one for the moves and messages.
[[nodiscard]] std::pair<Rect, Rect> side_panels(const Layout& layout, Size window);

/// Wraps the words into the panel from row `y`, and returns the row after them.
int paint_in_panel(Canvas& canvas, const Rect& panel, int y, const Span& words);

/// Lists the moves down as many columns as fit. With a review it gives their grades and picks out
/// the last of those `shown`, and each is a button whose row is its number.
void paint_moves(Canvas& canvas, const Rect& area, const Round& round, Scheme scheme,
                 const Review* review = nullptr, std::size_t shown = 0);

/// In a wide window: the score on the left, and the moves and messages on the right.
void paint_side_panels(Canvas& canvas, const MatchUi& ui, const State& state, const Layout& layout);

/// In a narrow one: the score above the board.
void paint_score_line(Canvas& canvas, const State& state, const Layout& layout);

}  // namespace ttt::view
