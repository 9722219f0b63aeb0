#pragma once

// What the screens with a board share: a match, a puzzle and a study.

#include <string>

#include "screen/match/match_ui.hpp"
#include "screen/screen.hpp"
#include "ttt/controller/navigation/places.hpp"
#include "ttt/view/screen/drawing/board_painter.hpp"

namespace ttt::view {

inline constexpr const char* copied_note =
    "Copied, if your terminal allows it. If not, hold Shift and select the line.";

/// The help page with the game's rules.
[[nodiscard]] HelpPage game_help(const Rules& rules);

/// The command's key, with Ctrl where the letter alone would type a column.
[[nodiscard]] std::string key_name(const Control& command, const MatchUi& ui, const State& state);

/// Whether the question that stands is how to leave a room in mid-round.
[[nodiscard]] bool may_resign_and_leave(const nav::Playing& playing);

/// Applies a key to the screen, and returns the event that it completes, if any.
[[nodiscard]] Pressed press_in_match(MatchUi& ui, const nav::Playing& playing, const Key& pressed,
                                     Size window);

/// Whether a player in a room should be called back to the screen. `idle` is the time since their
/// last key or the last change, so neither their own moves nor a quick exchange rings.
[[nodiscard]] bool rings_bell(const State& state, const Effect& effect,
                              std::chrono::steady_clock::duration idle);

void paint_play(Canvas& canvas, const MatchUi& ui, const nav::Playing& playing,
                const Controls& keys);

void paint_puzzle(Canvas& canvas, const BoardUi& ui, const PuzzleRun& run, const Controls& keys);

/// Paints the winner's name in large letters under the board, if that leaves so many rows for
/// words. Returns the row for the prompt.
int paint_banner(Canvas& canvas, const Match& match, const Layout& layout, int rows_for_words);

/// Paints the ssh command in place of the board, while the friend's seat is empty.
void paint_invitation(Canvas& canvas, const SshInvitation& invitation, const Span& message,
                      const Controls& keys);

// Talk in a room.

/// Applies a key to the message that is being typed.
[[nodiscard]] Pressed press_in_talk(MatchUi& ui, const State& state, const Key& key);

/// "Bob: good luck"
[[nodiscard]] std::string talk_text(const State& state, const Said& said);

/// Paints as many of the latest messages as fit, at the foot of the area. Returns how many rows
/// they took.
int paint_talk(Canvas& canvas, const State& state, const Rect& area);

/// The host's list of who is in the room.
[[nodiscard]] Screen people_screen(const nav::Playing& playing, const Context& context);

// Choosing a cell, by typing, the cursor or the mouse.

[[nodiscard]] std::optional<Direction> direction_of(const Key& key, bool vi_keys);

[[nodiscard]] Controls cell_controls(Scheme scheme, const Rules& rules);

/// Keeps what the next key needs to know about this one, and returns the key as it was meant.
[[nodiscard]] Key interpret_key(BoardUi& ui, const Rules& rules, Key key);

/// Returns the cell that the key plays, if any.
[[nodiscard]] std::optional<Cell> press_on_board(BoardUi& ui, const Board& board, const Key& key,
                                                 const Layout& layout);

/// Set while what is typed names a small board, and not yet a square of it.
[[nodiscard]] std::optional<Cell> middle_of_typed_board(const BoardUi& ui, const Board& board);

[[nodiscard]] bool has_typed_move(const BoardUi& ui, const Board& board);

/// Brings the cursor into the part of the board that may be played, if it is outside.
[[nodiscard]] Cell cursor_on(const Board& board, Cell cursor);

[[nodiscard]] BoardScene scene_of(const BoardUi& ui, const Round& round, bool has_cursor);

// What stands round the board.

/// Paints a message between the prompt's row and the keys. Returns how many rows the keys may take.
int paint_message(Canvas& canvas, int prompt_row, const Span& message);

/// The panel for the score, and the one for the moves and messages.
[[nodiscard]] std::pair<Rect, Rect> side_panels(const Layout& layout, Size window);

/// Wraps the words into the panel from row `y`, and returns the row after them.
int paint_in_panel(Canvas& canvas, const Rect& panel, int y, const Span& words);

/// Lists the moves down as many columns as fit. With a review it gives their grades and picks out
/// the last of those `shown`, and each is a button whose row is its number.
void paint_moves(Canvas& canvas, const Rect& area, const Round& round, Scheme scheme,
                 const Review* review = nullptr, std::size_t shown = 0);

/// Paints a wide window's panels: the score on the left, and the moves and messages on the right.
void paint_side_panels(Canvas& canvas, const MatchUi& ui, const State& state, const Span& message,
                       const Layout& layout);

/// Paints the score above the board, in a narrow window.
void paint_score_line(Canvas& canvas, const State& state, const Layout& layout);

// The words that stand round the board.

struct Captions {
  Phrase prompt;  ///< Whose turn it is and what has been typed, or the question that stands.
  Span message;   ///< The most pressing of a warning, some news, an absence, and what to do next.
};

[[nodiscard]] Captions captions_of(const MatchUi& ui, const nav::Playing& playing, int width);

/// Empty before the first move.
[[nodiscard]] std::string last_move_caption(const MatchUi& ui, const State& state, int name_width);

}  // namespace ttt::view
