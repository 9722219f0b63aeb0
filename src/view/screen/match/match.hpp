#pragma once

// What the screens with a board share: a match, a puzzle and a replay.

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

void paint_play(Canvas& canvas, const MatchUi& ui, const State& state, const Keys& keys);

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

/// Brings the cursor into the part of the board that may be played, if it is outside.
[[nodiscard]] Cell cursor_on(const Board& board, Cell cursor);

// What stands round the board.

/// The panel for the score, and the one for the moves and messages.
[[nodiscard]] std::pair<Rect, Rect> side_panels(const Layout& layout, Size window);

/// Wraps the words into the panel from row `y`, and returns the row after them.
int paint_in_panel(Canvas& canvas, const Rect& panel, int y, const Span& words);

/// In a wide window: the score on the left, and the moves and messages on the right.
void paint_side_panels(Canvas& canvas, const MatchUi& ui, const State& state, const Layout& layout);

/// In a narrow one: the score above the board.
void paint_score_line(Canvas& canvas, const State& state, const Layout& layout);

// Stepping through a round and its variations.

/// Returns false for a key that is not one of its own.
bool step_review(Reviewing& reviewing, const Key& key);

[[nodiscard]] std::vector<Control> review_controls(const Reviewing& reviewing);
[[nodiscard]] BoardScene review_scene(const Reviewing& reviewing, const Round& round,
                                      Scheme scheme);
[[nodiscard]] std::string review_caption(const Reviewing& reviewing, const Match& match,
                                         Scheme scheme);

}  // namespace ttt::view
