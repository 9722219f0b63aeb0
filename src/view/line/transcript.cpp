#include "ttt/view/line/transcript.hpp"

#include "controls.hpp"
#include "ttt/controller/match/prompt.hpp"
#include "ttt/model/exchange/position_text.hpp"
#include "ttt/model/judgement.hpp"
#include "ttt/model/position.hpp"
#include "ttt/view/games/games.hpp"
#include "ttt/view/wording/coach.hpp"
#include "ttt/view/wording/ladder.hpp"
#include "ttt/view/wording/rooms.hpp"

namespace ttt::view {
namespace {

std::string drawing(const Board& board, Scheme scheme, bool grid) {
  return grid ? "\n" + printed_board(board, scheme) + "\n" : "";
}

std::string board_and_result(const Match& match, Scheme scheme, bool grid) {
  return drawing(match.round.board(), scheme, grid) +
         (match.round.early_ending() ? ""
                                     : whole_line(situation_line(match.round.board(), scheme))) +
         (match.round.is_over() ? standing_lines(match) : whole_line(clocks_line(match)));
}

std::string round_text(const Match& match, Scheme scheme, bool grid) {
  return text::format("{}: {}.\n{}", round_title(match), goal(match.terms.rules),
                      board_and_result(match, scheme, grid));
}

/// For a match that is met after its start.
std::string standing_text(const Match& match, Scheme scheme, bool grid) {
  std::string text = has_begun(match) && !match.round.is_over() ? score_line(match) + "\n" : "";
  text += match.round.moves().empty() ? "" : last_move_text(match, scheme);
  return text + round_text(match, scheme, grid);
}

std::string how_to_climb(const Match& match) {
  return match.terms.rounds
             ? "choose it for your next match"
             : text::format("type level {}", number_of(next_level(match.computer.level)));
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
      [](Help) { return std::string{}; }, [](ClockReading) { return std::string{}; },
      [&](const auto& /*a step*/) {
        return text::format("{}\n{}{}{}{}", step_line(match, match.round.steps().back(), scheme),
                            whole_line(sequel_line(match, scheme)),
                            board_and_result(match, scheme, grid), whole_line(helped_line(match)),
                            whole_line(level_suggestion(match, how_to_climb(match))));
      });
}

std::string retry_text(const State& state, std::optional<std::size_t> move) {
  return move && is_available(state, Verb::Undo)
             ? text::format("To try again from move {0}, type: retry {0}\n", *move + 1)
             : "";
}

}  // namespace

std::string opening_text(const State& state, Scheme scheme, bool grid) {
  std::string text;
  for (const Mark mark : both_marks) {
    if (!state.room || plays_here(state, mark)) {
      text += welcome_line(state.match, mark) + "\n";
    } else if (is_in_club(state)) {
      text += text::format("{} {}.\n", is_watching(state) ? "You are watching" : "Your opponent is",
                           player(state.match, mark));
    } else if (state.match.seats[mark].occupant != Occupant::Nobody) {
      text += text::format("{} is in the room{}{}.\n", player(state.match, mark),
                           state.room->address.empty() ? "" : " ", state.room->address);
    }
  }
  if (const Rules& rules = state.match.terms.rules; needs_explaining(rules)) {
    text += text::format("{}: {}\n", game_name(rules), description_of(rules));
  }
  if (has_player_here(state)) {
    text += text::format("Type {}, or help.\n", cell_form(scheme, state.match.terms.rules));
    text += state.room && !state.room->talk.is_off ? how_to_talk : "";
  }
  text += state.has_lobby ? "Type leave to return to the lobby.\n" : "";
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
             [&](const Refused& refused) { return refusal_line(match, refused, scheme) + "\n"; },
             [&](Warned it) { return warning_line(match.round.board(), it.cell, scheme) + "\n"; },
             [&](const Hint& hint) {
               return hint_line(match, hint, scheme) + "\n" + retry_text(state, hint.turning_point);
             },
             [&](const Review& review) {
               return review_text(match, review, scheme, grid) +
                      retry_text(state, worst_move(match.round, review, sides_here(state)));
             },
             [&](const Said& said) {
               return is_heard(state, said) ? said_line(match, said) + "\n" : "";
             },
             [&](const Replaced&) { return standing_text(match, scheme, grid); },
             [](const auto&) { return std::string{}; });
}

std::string position_text(const State& state, Scheme scheme) {
  const Round& round = state.match.round;
  return spoken_board(round.board(), scheme) + whole_line(situation_line(round.board(), scheme)) +
         whole_line(clocks_line(state.match)) +
         (round.is_over() ? "The round is over.\n"
                          : player(state.match, round.board().turn()) + " is next.\n");
}

std::string help_text(const State& state, Scheme scheme, bool grid) {
  const Rules& rules = state.match.terms.rules;
  std::string text = rules_text(rules) + "\n" + std::string{grid ? view_of(rules).picture : ""};
  if (!state.match.round.is_over() && has_player_here(state)) {
    text += text::format("To play a cell, type {}{}. ", cell_form(scheme, rules),
                         short_form(scheme, rules));
  }
  text += "Commands:\n";
  for (const Control& it : match_commands(state)) {
    if (it.works && !it.word.empty()) {
      std::string words{it.word};
      words += it.operand.empty() ? "" : " " + std::string{it.operand};
      words += alias_of(it).empty() ? "" : ", " + std::string{alias_of(it)};
      words.resize(13, ' ');
      text += text::format("  {}{}{}\n", words, it.help,
                           it.word == "level" ? std::string{" to "} + level_choices : "");
    }
  }
  return text;
}

std::string replayed_text(const Match& match, Scheme scheme, bool grid) {
  const Round& round = match.round;
  std::string text = text::format("{}: {}. {} opens.\n", round_title(match),
                                  goal(match.terms.rules), player(match, round.opening().turn()));
  text += round.opening().move_count() > 0
              ? text::format("Position: {}\n", ttt::position_text(round.opening()))
              : "";
  text += moves_text(round, scheme) + drawing(round.board(), scheme, grid);
  text += round.early_ending() ? step_line(match, round.steps().back(), scheme) + "\n" : "";
  return text + (round.is_over() ? standing_lines(match) : "The round is not finished.\n");
}

}  // namespace ttt::view
