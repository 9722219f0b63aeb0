#pragma once

#include <array>
#include <optional>
#include <string>

#include "ttt/view/advice_wording.hpp"
#include "ttt/view/wording.hpp"
#include "view/games/games.hpp"

// The sentences of wording.hpp with the players' names as a parameter, since the full screen has
// to shorten them, and the parts that sentences are built from.
namespace ttt::view {

/// A key in the place of y or q means other things on other layouts: Russian has the first letter
/// of its "no" there. So the player is told, and nothing is guessed.
inline constexpr const char* layout_warning = "Your keyboard layout is not Latin.";

/// With its newline, or nothing at all.
[[nodiscard]] inline std::string whole_line(const std::optional<std::string>& line) {
  return line ? *line + "\n" : "";
}

[[nodiscard]] Names names_of(const Match& match);

[[nodiscard]] std::string player(const Names& names, Mark mark);

/// Two parts, which read well on one line or on two.
[[nodiscard]] std::array<std::string, 2> welcome_parts(const Names& names, const Match& match,
                                                       Mark mark);
[[nodiscard]] std::array<std::string, 2> step_parts(const Names& names, const Step& step,
                                                    Scheme scheme);

/// "2 or at 6"
[[nodiscard]] std::string either_of(const std::vector<Cell>& cells, Scheme scheme,
                                    const Rules& rules);

/// "5 1 7"
[[nodiscard]] std::string in_order(const std::vector<Cell>& cells, Scheme scheme,
                                   const Rules& rules);

[[nodiscard]] std::string hint_line(const std::string& opponent, const Hint& hint, Scheme scheme,
                                    const Rules& rules);

/// "Move 3: Alice (X) took 2."
[[nodiscard]] std::string move_line(const Names& names, const Round& round, std::size_t move,
                                    Scheme scheme);

/// The move that a review opens at, if any stands out.
[[nodiscard]] std::optional<std::size_t> key_move(const Review& review);

/// What follows `cell_form` where less will do.
[[nodiscard]] std::string short_form(Scheme scheme, const Rules& rules);

/// What else one of the round's moves did, such as taking a small board.
[[nodiscard]] std::optional<std::string> sequel_line(const Names& names, const Round& round,
                                                     std::size_t move, Scheme scheme);

/// What the marks alone do not show, such as where the next one must go.
[[nodiscard]] std::optional<std::string> situation_line(const Board& board, Scheme scheme);

[[nodiscard]] std::string undo_line(const Names& names, const Match& match, Scheme scheme);
[[nodiscard]] std::string result_line(const Names& names, const Match& match);
[[nodiscard]] std::string cause_of(const Names& names, const State& state, const Refused& refused,
                                   Scheme scheme);
[[nodiscard]] std::string cell_cause(std::string_view typed, const CellError& error, Scheme scheme,
                                     const Rules& rules);
[[nodiscard]] std::string refusal_line(const Names& names, const State& state,
                                       const Refused& refused, Scheme scheme);
[[nodiscard]] std::optional<std::string> news_line(const Names& names, const State& state,
                                                   const Effect& effect);
[[nodiscard]] std::optional<std::string> absence_line(const Names& names, const State& state);
[[nodiscard]] std::string review_line(const Names& names, const Match& match, const Review& review,
                                      std::size_t move, Scheme scheme);

/// What a second player types or chooses, and who cannot.
[[nodiscard]] std::string way_in(const RoomState& room);
[[nodiscard]] std::optional<std::string> reach_note(const RoomState& room);

/// "2 watching", or nothing.
[[nodiscard]] std::string watchers_note(const State& state);

/// "Alice wins the match 3-1." Empty until a match of more than a single round is complete.
[[nodiscard]] std::optional<std::string> match_result_line(const Names& names, const Match& match);

/// The round's result if it has one, the score, and the match's result, as whole lines.
[[nodiscard]] std::string standing_lines(const Match& match);

/// "medium", or "level 4".
[[nodiscard]] std::string level_title(Level level);

/// After three wins running. `how` says what to press or type.
[[nodiscard]] std::optional<std::string> level_suggestion(const Match& match,
                                                          const std::string& how);

}  // namespace ttt::view
