#include "ttt/view/wording.hpp"

#include "ttt/text/strings.hpp"
#include "view/wording/wording.hpp"

namespace ttt::view {

std::string player(const Match& match, Mark mark) { return player(names_of(match), mark); }

std::string welcome_line(const Match& match, Mark mark) {
  const auto [greeting, seat] = welcome_parts(names_of(match), match, mark);
  return greeting + " " + seat;
}

std::string step_line(const Match& match, const Step& step, Scheme scheme) {
  const auto [who, what] = step_parts(names_of(match), step, scheme);
  return who + " " + what;
}

std::string undo_line(const Match& match, Scheme scheme) {
  return undo_line(names_of(match), match, scheme);
}

std::string result_line(const Match& match) { return result_line(names_of(match), match); }

std::string score_line(const Match& match) {
  const Score total = score(match);
  std::string line = "Score: ";
  for (const Mark mark : both_marks) {
    line += match.seats[mark].name.text() + " " + std::to_string(total.wins[mark]) + ", ";
  }
  return line + "draws " + std::to_string(total.draws) + ".";
}

std::string round_title(const Match& match) {
  const auto rounds = match.terms.rounds;
  return "Round " + std::to_string(round_number(match)) +
         (rounds ? (match.terms.best_of ? ", best of " : " of ") + std::to_string(*rounds) : "");
}

std::string cell_form(Scheme scheme, const Rules& rules) {
  const std::string range =
      " from " + label({}, scheme, rules) + " to " + last_label(scheme, rules);
  if (own_notation(scheme, rules) != nullptr) {
    return std::string{view_of(rules).cell_form} + range;
  }
  if (scheme == Scheme::Letter && is_large(rules)) {
    return "a column and row" + range;
  }
  return (scheme == Scheme::Coordinates ? "row,column" : "a " + scheme_words[scheme]) + range;
}

std::string not_played(const std::string& cause) { return "Not played: " + cause + "."; }

std::string cell_error_line(std::string_view typed, const CellError& error, Scheme scheme,
                            const Rules& rules) {
  return not_played(cell_cause(typed, error, scheme, rules));
}

std::string cell_cause(std::string_view typed, const CellError& error, Scheme scheme,
                       const Rules& rules) {
  const bool off_board = error.kind == CellError::Kind::OffBoard;
  return text::quote(text::trim(typed)) + (off_board ? " is off the board" : " is not a cell") +
         "; type " + cell_form(scheme, rules) +
         (error.written_in ? ", or use --input " + scheme_words[*error.written_in] : "");
}

std::string refusal_line(const State& state, const Refused& refused, Scheme scheme) {
  return refusal_line(names_of(state.match), state, refused, scheme);
}

std::optional<std::string> news_line(const State& state, const Effect& effect) {
  return news_line(names_of(state.match), state, effect);
}

std::optional<std::string> absence_line(const State& state) {
  return absence_line(names_of(state.match), state);
}

std::string join_command(const RoomState& room) {
  return "ttt join " + text::shell_word(room.address);
}

}  // namespace ttt::view
