#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "ttt/controller/effect.hpp"
#include "ttt/model/games/renju.hpp"
#include "ttt/model/notation.hpp"
#include "ttt/view/games/games.hpp"

// The sentences about a match, which the full screen and line mode share. Scripts rely on the lines
// for a move, a refusal, a result and the score.
namespace ttt::view {

/// "Alice (X)"
[[nodiscard]] std::string player(const Match& match, Mark mark);

[[nodiscard]] std::string welcome_line(const Match& match, Mark mark);
[[nodiscard]] std::string step_line(const Match& match, const Step& step, Scheme scheme);
[[nodiscard]] std::string undo_line(const Match& match, Scheme scheme);
[[nodiscard]] std::string result_line(const Match& match);
[[nodiscard]] std::string score_line(const Match& match);

/// "4:57". The match must have a clock.
[[nodiscard]] std::string time_text(const Match& match, Mark mark);

/// "Time: Alice 4:57, Bob 5:00." Empty without a clock, and once the round is over.
[[nodiscard]] Line clocks_line(const Match& match);

/// "Round 2", "Round 2 of 5" or "Round 2, best of 5".
[[nodiscard]] std::string round_title(const Match& match);

/// "Ultimate, best of 3, clock 5+3". It names all that the other player would agree to.
[[nodiscard]] std::string terms_clause(const Terms& terms);

/// "3 in a row wins"
[[nodiscard]] std::string goal(const Rules& rules);

/// What to type: "a number from 1 to 9".
[[nodiscard]] std::string cell_form(Scheme scheme, const Rules& rules);

[[nodiscard]] std::string not_played(const std::string& cause);
[[nodiscard]] std::string warning_line(const Board& board, Cell cell, Scheme scheme);
[[nodiscard]] std::string refusal_line(const Match& match, const Refused& refused, Scheme scheme);
[[nodiscard]] std::string cell_error_line(std::string_view typed, const CellError& error,
                                          Scheme scheme, const Rules& rules);

/// What an effect means, for those effects that the board and the score do not show.
[[nodiscard]] std::optional<std::string> news_line(const State& state, const Effect& effect);

/// Whom a room waits for, if a seat is empty or its player is not connected.
[[nodiscard]] std::optional<std::string> absence_line(const State& state);

[[nodiscard]] std::string join_command(const RoomState& room);

/// On other layouts, the keys in the place of y and q mean other things: Russian has the first
/// letter of its "no" there. So the player is told, and nothing is guessed.
inline constexpr const char* layout_warning = "Your keyboard layout is not Latin.";

/// The line with its newline, or nothing at all.
[[nodiscard]] inline std::string whole_line(const Line& line) { return line ? *line + "\n" : ""; }

[[nodiscard]] inline const std::string& name_of(const Match& match, Mark mark) {
  return match.seats[mark].name.text();
}

/// The greeting and the seat, which read well on one line or on two.
[[nodiscard]] std::pair<std::string, std::string> welcome_parts(const Match& match, Mark mark);

/// "plays 5." or "resigns."
[[nodiscard]] std::string step_clause(const Step& step, Scheme scheme);

/// "2 or at 6"
[[nodiscard]] std::string either_of(const std::vector<Cell>& cells, Scheme scheme,
                                    const Rules& rules);

/// "5 1 7", or with another joint "5 and 1".
[[nodiscard]] std::string in_order(const std::vector<Cell>& cells, Scheme scheme,
                                   const Rules& rules, std::string_view joint = " ");

/// The words that follow `cell_form`, if a move may be typed in a shorter way.
[[nodiscard]] std::string short_form(Scheme scheme, const Rules& rules);

/// What else the last move did, such as taking a small board.
[[nodiscard]] Line sequel_line(const Match& match, Scheme scheme);

/// What the marks alone do not show, such as where the next one must go.
[[nodiscard]] Line situation_line(const Board& board, Scheme scheme);

[[nodiscard]] std::string cause_of(const Match& match, const Refused& refused, Scheme scheme);
[[nodiscard]] std::string cell_cause(std::string_view typed, const CellError& error, Scheme scheme,
                                     const Rules& rules);

/// "Alice wins the match 3-1." Empty until a match of more than a single round is complete.
[[nodiscard]] Line match_result_line(const Match& match);

/// The round's result if it has one, the score, and the match's result, as whole lines.
[[nodiscard]] std::string standing_lines(const Match& match);

/// Suggests the next level after three wins in a row. `how` says what to press or type.
[[nodiscard]] Line level_suggestion(const Match& match, const std::string& how);

/// "two fours at once, which is forbidden to X"
[[nodiscard]] std::string foul_clause(Foul foul);

}  // namespace ttt::view
