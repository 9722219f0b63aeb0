#include "ttt/view/screen/match_captions.hpp"

#include <algorithm>

#include "controller/match/prompt.hpp"
#include "ttt/text/utf8.hpp"
#include "view/screen/drawing/drawing.hpp"
#include "view/screen/match/match.hpp"
#include "view/wording/rooms.hpp"

namespace ttt::view {
namespace {

/// A player's name and mark followed by `rest`. The name gives way where room is short.
Phrase about_player(const State& state, Mark mark, const std::string& rest, int width) {
  constexpr int mark_width = 4;
  const int name_width = std::max(1, width - mark_width - width_of(rest));
  return {{player(with_fitted_names(state.match, name_width), mark), {tint_of(mark), true}},
          {rest}};
}

/// The two players' screens must differ from across a room, so a turn is a band of the mark's
/// colour.
Phrase seat_caption(const MatchUi& ui, const State& state, int width) {
  const Mark turn = state.match.round.board().turn();
  const std::string typed = text::encode(ui.typed);
  if (plays_here(state, turn)) {
    return {{"Your turn (" + symbol(turn) + "): " + typed, {tint_of(turn), true, true}}};
  }
  const std::string lead = "Waiting for ";
  const std::string rest = typed.empty() ? "" : " " + typed;
  return {{lead + player(with_fitted_names(state.match, width - 4 - width_of(lead + rest)), turn) +
           rest}};
}

std::string next_step(const Match& match, const MatchUi& ui, const State& state) {
  const auto preview = ui.message.text.empty() ? view_of(match.terms.rules).preview : nullptr;
  const auto suggestion = level_suggestion(match, "press s");
  std::string invitation = suggestion ? *suggestion + "\n" : "";
  if (!ui.feat.empty() && match.computer.level != Level::Hard) {
    const int next = rank_of(next_level(match.computer.level));
    invitation = "To try level " + std::to_string(next) + ", press s.\n";
  }
  switch (prompt_for(state)) {
    case Prompt::Consent:
      return "Allow it? (y/n)";
    case Prompt::Rematch:
      return invitation + (match.terms.rounds ? "Next round? (y/n)" : "Play again? (y/n)");
    case Prompt::MatchOver:
      // The match's result has taken the place of the round's.
      return (match_result_line(match) ? result_line(match) + "\n" : "") + invitation +
             (state.room ? "The match is over." : "New match? (y/n)");
    case Prompt::Move:
      return preview != nullptr ? preview(match, ui.cursor, ui.scheme).value_or("") : "";
    case Prompt::Nothing:
      break;
  }
  return state.search && state.search->purpose != Search::Purpose::Move ? "Thinking..." : "";
}

std::string question_caption(Confirming question, const State& state) {
  if (question.verb == Verb::Quit && state.room && state.room->is_confined) {
    return is_watching(state) ? "Stop watching? (y/N)" : "Leave, and close the room? (y/N)";
  }
  if (!question.to_home) {
    return question.verb == Verb::Quit ? "Quit in mid-round? (y/N)" : "Resign this round? (y/N)";
  }
  return state.room ? "Close the room and go home? (y/N)" : "Go home, and continue later? (y/N)";
}

}  // namespace

Phrase turn_caption(const MatchUi& ui, const State& state, int width) {
  const Round& round = state.match.round;
  if (const auto winner = round.winner()) {
    return about_player(state, *winner, " wins.", width);
  }
  if (round.is_over()) {
    return {{result_line(state.match), bold}};
  }
  if (!has_both_players(state.match)) {
    const RoomState& room = state.room.value();
    const Span command{way_in(room), bold};
    const bool types = room.reach != Reach::SharedAccount;
    const Phrase explained{{types ? "The other player types: " : "The other player opens: "},
                           command};
    if (width_of(command.text) > width) {
      return {};  // Cut short it would not work, so the message has it.
    }
    return width_of(explained) <= width ? explained : Phrase{command};
  }
  const Mark turn = round.board().turn();
  if (own_seat(state)) {
    return seat_caption(ui, state, width);
  }
  if (plays_here(state, turn) || !ui.typed.empty()) {
    return about_player(state, turn, " to move: " + text::encode(ui.typed), width - 1);
  }
  return about_player(state, turn, is_computer(state.match, turn) ? " is thinking..." : " to move",
                      width);
}

std::string last_move_caption(const MatchUi& ui, const State& state, int name_width) {
  const auto steps = state.match.round.steps();
  if (steps.empty()) {
    return "";
  }
  return player(with_fitted_names(state.match, name_width), steps.back().by) + " " +
         unbroken(step_clause(steps.back(), ui.scheme));
}

Span message_caption(const MatchUi& ui, const State& state) {
  const Match named = with_fitted_names(state.match);
  if (const auto* question = std::get_if<Confirming>(&ui.mode)) {
    return {question_caption(*question, state), bold};
  }
  const std::string next = next_step(named, ui, state);
  if (const auto offer = offer_to_answer(state)) {
    return {news_line(State{named}, *offer).value_or("") + "\n" + next, bold};
  }
  if (!ui.warning.empty()) {
    return {ui.warning, bold};
  }
  if (!ui.message.text.empty() && ui.message.style.bold) {
    return ui.message;
  }
  if (!has_both_players(state.match) && !state.room.value().invitation) {
    // The command stands in the turn's place.
    return {"Waiting for a second player to join. " + reach_note(state.room.value()).value_or("")};
  }
  if (const auto absence = absence_line(state, named)) {
    return {*absence, bold};
  }
  if (const auto offer = own_offer(state)) {
    return {"Waiting for " + player(named, other(offer->by)) + " to answer."};
  }
  const bool both = !ui.message.text.empty() && !ui.message.text.ends_with('\n') && !next.empty();
  return {ui.message.text + (both ? "\n" : "") + next};
}

}  // namespace ttt::view
