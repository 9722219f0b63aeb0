#include "ttt/view/line/transcript.hpp"

#include "controller/match/prompt.hpp"
#include "model/judgement.hpp"
#include "ttt/model/visit.hpp"
#include "ttt/view/printed_board.hpp"
#include "view/commands.hpp"
#include "view/games/games.hpp"
#include "view/line/review_text.hpp"
#include "view/line/speech.hpp"
#include "view/wording/coach.hpp"
#include "view/wording/rooms.hpp"

namespace ttt::view {
namespace {

std::string drawing(const Board& board, Scheme scheme, bool grid) {
  return grid ? "\n" + printed_board(board, scheme) + "\n" : "";
}

std::string board_and_result(const Match& match, Scheme scheme, bool grid) {
  return drawing(match.round.board(), scheme, grid) +
         (match.round.resigned() ? "" : whole_line(situation_line(match.round.board(), scheme))) +
         (match.round.is_over() ? standing_lines(match) : "");
}

std::string round_text(const Match& match, Scheme scheme, bool grid) {
  return round_title(match) + ": " + goal(match.terms.rules) + ".\n" +
         board_and_result(match, scheme, grid);
}

/// For a match that is met after its start.
std::string standing_text(const Match& match, Scheme scheme, bool grid) {
  std::string text = has_begun(match) && !match.round.is_over() ? score_line(match) + "\n" : "";
  text += match.round.moves().empty() ? "" : last_move_text(match, scheme);
  return text + round_text(match, scheme, grid);
}

std::string how_to_climb(const Match& match) {
  return (match.terms.rounds ? "use --level " : "type level ") +
         to_string(next_level(match.computer.level));
}

std::string action_text(const State& state, const Happened& happened, Scheme scheme, bool grid) {
  const Match& match = happened.match;
  return visit_cases(
      happened.action,
      [&](Undo) {
        const bool more_to_come = match != state.match;
        return undo_line(match, scheme) + "\n" +
               (more_to_come ? "" : board_and_result(match, scheme, grid));
      },
      [&](NextRound) { return "\n" + round_text(match, scheme, grid); },
      [](LevelChange) { return std::string{}; }, [](const Seating&) { return std::string{}; },
      [&](const auto& /*a step*/) {
        return step_line(match, match.round.steps().back(), scheme) + "\n" +
               whole_line(sequel_line(match, scheme)) + board_and_result(match, scheme, grid) +
               whole_line(level_suggestion(match, how_to_climb(match)));
      });
}

/// With the way back to the worst move of whoever plays here.
std::string review_in_match(const State& state, const Review& review, Scheme scheme, bool grid) {
  const auto move = worst_move(state.match.round, review, sides_here(state));
  return review_text(state.match, review, scheme, grid) +
         (move && is_available(state, Verb::Undo)
              ? "To try again from move " + std::to_string(*move + 1) + ", type: retry " +
                    std::to_string(*move + 1) + "\n"
              : "");
}

}  // namespace

std::string opening_text(const State& state, Scheme scheme, bool grid) {
  const auto invitation = state.room ? state.room->invitation : std::nullopt;
  std::string text = invitation ? invitation_lines(*invitation) : "";
  for (const Mark mark : both_marks) {
    if (!state.room || plays_here(state, mark)) {
      text += welcome_line(state.match, mark) + "\n";
    } else if (state.match.seats[mark].occupant != Occupant::Nobody) {
      text += player(state.match, mark) + " is in the room " + state.room->address + ".\n";
    }
  }
  if (const Rules& rules = state.match.terms.rules; needs_explaining(rules)) {
    text += game_name(rules) + ": " + description_of(rules) + "\n";
  }
  if (has_player_here(state)) {
    text += "Type " + cell_form(scheme, state.match.terms.rules) + ", or help.\n";
  }
  text += standing_text(state.match, scheme, grid);
  if (state.room && state.room->offer) {
    text += effect_text(state, *state.room->offer, scheme, grid);
  }
  return text;
}

std::string effect_text(const State& state, const Effect& effect, Scheme scheme, bool grid) {
  const Match& match = state.match;
  const auto news = news_line(state, effect);
  return (news ? *news + "\n" : "") +
         visit_cases(
             effect,
             [&](const Happened& happened) { return action_text(state, happened, scheme, grid); },
             [&](const Refused& refused) { return refusal_line(state, refused, scheme) + "\n"; },
             [&](const Hint& hint) {
               return hint_line(name_of(match, other(match.round.board().turn())), hint, scheme,
                                match.terms.rules) +
                      "\n";
             },
             [&](const Review& review) { return review_in_match(state, review, scheme, grid); },
             [&](const Replaced&) { return standing_text(match, scheme, grid); },
             [](const auto&) { return std::string{}; });
}

std::string opening_text(const State& state, Scheme scheme) {
  return opening_text(state, scheme, true);
}

std::string effect_text(const State& state, const Effect& effect, Scheme scheme) {
  return effect_text(state, effect, scheme, true);
}

std::string position_text(const State& state, Scheme scheme) {
  const Round& round = state.match.round;
  return spoken_board(round.board(), scheme) + whole_line(situation_line(round.board(), scheme)) +
         (round.is_over() ? "The round is over.\n"
                          : player(state.match, round.board().turn()) + " is next.\n");
}

std::string help_text(const State& state, Scheme scheme) { return help_text(state, scheme, true); }

std::string help_text(const State& state, Scheme scheme, bool grid) {
  const Rules& rules = state.match.terms.rules;
  std::string text = rules_text(rules) + "\n" + std::string{grid ? view_of(rules).picture : ""};
  if (!state.match.round.is_over() && has_player_here(state)) {
    text += "To play a cell, type " + cell_form(scheme, rules) + short_form(scheme, rules) + ". ";
  }
  text += "Commands:\n";
  for (const CommandRow& row : available_commands(state)) {
    if (row.word.empty()) {
      continue;
    }
    const bool takes_level = row.meaning == Meaning{ViewVerb::Level};
    std::string words =
        std::string{row.word} + (row.operand.empty() ? "" : " " + std::string{row.operand});
    words += row.alias.empty() ? "" : ", " + std::string{row.alias};
    words.resize(13, ' ');
    text += "  " + words + std::string{row.help} +
            (takes_level ? std::string{" to "} + level_choices : "") + "\n";
  }
  return text;
}

}  // namespace ttt::view
