#pragma once

#include <string>

#include "ttt/view/advice_wording.hpp"
#include "ttt/view/wording.hpp"
#include "view/games/games.hpp"

// The sentences that have no released header, and the parts that sentences are built from.
namespace ttt::view {

/// A key in the place of y or q means other things on other layouts: Russian has the first letter
/// of its "no" there. So the player is told, and nothing is guessed.
inline constexpr const char* layout_warning = "Your keyboard layout is not Latin.";

/// With its newline, or nothing at all.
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

/// What follows `cell_form` where less will do.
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

/// "medium", or "level 4".
[[nodiscard]] std::string level_title(Level level);

/// After three wins running. `how` says what to press or type.
[[nodiscard]] Line level_suggestion(const Match& match, const std::string& how);

}  // namespace ttt::view
