#include "ttt/view/line/transcript.hpp"

#include "ttt/model/visit.hpp"
#include "ttt/view/printed_board.hpp"
#include "view/commands.hpp"
#include "view/sentences.hpp"

namespace ttt::view {
namespace {

std::string board_and_result(const Match& match, Scheme scheme) {
  return "\n" + printed_board(match.round.board(), scheme) + "\n" +
         (match.round.is_over() ? standing_lines(match) : "");
}

std::string round_text(const Match& match, Scheme scheme) {
  return round_title(match) + ": " + goal(match.terms.rules) + ".\n" +
         board_and_result(match, scheme);
}

/// For a match that is met after its start.
std::string standing_text(const Match& match, Scheme scheme) {
  std::string text = has_begun(match) && !match.round.is_over() ? score_line(match) + "\n" : "";
  if (const auto moves = match.round.moves(); !moves.empty()) {
    text += "The last move was " + label(moves.back().cell.value(), scheme, match.terms.rules) +
            ", by " + player(match, moves.back().by) + ".\n";
  }
  return text + round_text(match, scheme);
}

std::string action_text(const State& state, const Happened& happened, Scheme scheme) {
  const Match& match = happened.match;
  return visit_cases(
      happened.action,
      [&](Undo) {
        const bool more_to_come = match != state.match;
        return undo_line(match, scheme) + "\n" +
               (more_to_come ? "" : board_and_result(match, scheme));
      },
      [&](NextRound) { return "\n" + round_text(match, scheme); },
      [](LevelChange) { return std::string{}; }, [](const Seating&) { return std::string{}; },
      [&](const auto& /*a step*/) {
        return step_line(match, match.round.steps().back(), scheme) + "\n" +
               board_and_result(match, scheme);
      });
}

std::string review_text(const Match& match, const Review& review, Scheme scheme) {
  std::string text;
  for (std::size_t move = 0; move < review.moves.size(); ++move) {
    text += review_line(match, review, move, scheme) + "\n";
    if (review.decisive == move) {
      text += "\n" + printed_board(match.round.moves()[move].board, scheme) + "\n";
    }
  }
  return text + review_summary(match, review) + "\n";
}

}  // namespace

std::string opening_text(const State& state, Scheme scheme) {
  std::string text;
  for (const Mark mark : both_marks) {
    if (!state.room || plays_here(state, mark)) {
      text += welcome_line(state.match, mark) + "\n";
    } else if (state.match.seats[mark].occupant != Occupant::Nobody) {
      text += player(state.match, mark) + " is in the room " + state.room->address + ".\n";
    }
  }
  if (has_player_here(state)) {
    text += "Type " + cell_form(scheme, state.match.terms.rules) + ", or help.\n";
  }
  text += standing_text(state.match, scheme);
  if (state.room && state.room->offer) {
    text += effect_text(state, *state.room->offer, scheme);
  }
  return text;
}

std::string effect_text(const State& state, const Effect& effect, Scheme scheme) {
  const Match& match = state.match;
  const auto news = news_line(state, effect);
  return (news ? *news + "\n" : "") +
         visit_cases(
             effect, [&](const Happened& happened) { return action_text(state, happened, scheme); },
             [&](const Refused& refused) { return refusal_line(state, refused, scheme) + "\n"; },
             [&](const Hint& hint) { return hint_line(hint, scheme, match.terms.rules) + "\n"; },
             [&](const Review& review) { return review_text(match, review, scheme); },
             [&](const Replaced&) { return standing_text(match, scheme); },
             [](const auto&) { return std::string{}; });
}

std::string position_text(const State& state, Scheme scheme) {
  const Round& round = state.match.round;
  return spoken_board(round.board(), scheme) +
         (round.is_over() ? "The round is over.\n"
                          : player(state.match, round.board().turn()) + " is next.\n");
}

std::string help_text(const State& state, Scheme scheme) {
  const Rules& rules = state.match.terms.rules;
  std::string text = goal(rules) + ": across, down or diagonally.\n";
  if (!state.match.round.is_over() && has_player_here(state)) {
    text += "To play a cell, type " + cell_form(scheme, rules) + ". ";
  }
  text += "Commands:\n";
  for (const CommandRow& row : available_commands(state)) {
    if (row.word.empty()) {
      continue;
    }
    const bool takes_level = row.meaning == Meaning{ViewVerb::Level};
    std::string words = std::string{row.word} + (takes_level ? " NAME" : "");
    words += row.alias.empty() ? "" : ", " + std::string{row.alias};
    words.resize(12, ' ');
    text += "  " + words + std::string{row.help} +
            (takes_level ? " to " + level_words.choices() : "") + "\n";
  }
  return text;
}

}  // namespace ttt::view
