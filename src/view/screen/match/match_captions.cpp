#include "screen/match/match.hpp"

#include <algorithm>

#include "screen/drawing/drawing.hpp"
#include "ttt/controller/match/prompt.hpp"
#include "ttt/text/utf8.hpp"
#include "ttt/view/wording/rooms.hpp"

namespace ttt::view {
namespace {

/// Those that are not empty, each on a line of its own.
std::string lines_of(std::vector<std::string> parts) {
  std::ranges::transform(parts, parts.begin(),
                         [](const std::string& it) { return std::string{text::trim(it)}; });
  std::erase(parts, "");
  return text::join(parts, "\n");
}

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
    return {{text::format("Your turn ({}): {}", symbol(turn), typed), {tint_of(turn), true, true}}};
  }
  const std::string lead = "Waiting for ";
  const std::string rest = typed.empty() ? "" : " " + typed;
  return {{lead + player(with_fitted_names(state.match, width - 4 - width_of(lead + rest)), turn) +
           rest}};
}

std::string next_step(const Match& match, const MatchUi& ui, const State& state) {
  const auto preview = ui.message.text.empty() ? view_of(match.terms.rules).preview : nullptr;
  const auto person = person_against_computer(match);
  if (prompt_for(state) == Prompt::Move) {
    return preview != nullptr ? preview(match, ui.cursor, ui.scheme).value_or("") : "";
  }
  if (state.search && state.search->purpose != Search::Purpose::Move) {
    return "Thinking...";
  }
  if (own_seat(state) && state.room->is_tournament && match.round.is_over()) {
    return "While the tournament lasts, your next match starts by itself.";
  }
  if (person && match.round.winner() == other(*person) && !match.round.early_ending()) {
    return "To see why, press v.";
  }
  if (!ui.first_time_note.empty() && match.computer.level != Level::Hard) {
    return text::format("To try level {}, press s.", level_name(next_level(match.computer.level)));
  }
  return level_suggestion(match, "press s").value_or("");
}

/// Empty if none stands.
std::string question_of(const nav::Playing& playing) {
  const State& state = playing.state;
  if (const auto& question = playing.confirmation) {
    if (!question->leaves_for) {
      return question->verb == Verb::Resign ? "Resign this round? (y/N)" : "Free the seat? (y/N)";
    }
    if (is_in_club(state) && state.match.terms.clock) {
      return "Leave, with the clock running? (y/N)";
    }
    if (may_resign_and_leave(playing)) {
      return "Continue another day? (y/N)";
    }
    if (state.room && state.room->is_confined) {
      return is_watching(state) ? "Stop watching? (y/N)" : "Close the room? (y/N)";
    }
    if (question->leaves_for != Destination::Home) {
      return "Quit in mid-round? (y/N)";
    }
    return state.room && !is_in_club(state) ? "Close the room? (y/N)"
                                            : "Go home, finish later? (y/N)";
  }
  switch (prompt_for(state)) {
    case Prompt::Consent:
      return consent_question(state);
    case Prompt::Rematch:
      return state.match.terms.rounds ? "Next round? (y/n)" : "Play again? (y/n)";
    case Prompt::MatchOver:
      return "New match? (y/n)";
    default:
      return "";
  }
}

/// A band in the winner's colour.
Phrase ending_caption(const Match& match, int width) {
  const int besides_name = width_of(match_result_line(with_fitted_names(match, 1)).value()) + 1;
  const PerMark<int> wins = score(match).wins;
  const Tint leader = tint_of(wins.x > wins.o ? Mark::X : Mark::O);
  return {{text::format(" {} ",
                        match_result_line(with_fitted_names(match, width - besides_name)).value()),
           {wins.x == wins.o ? Tint::Plain : leader, true, true}}};
}

Phrase turn_caption(const MatchUi& ui, const State& state, int width) {
  const Round& round = state.match.round;
  if (is_asked_to_allow(state)) {
    return {
        {news_line(State{with_fitted_names(state.match)}, offer_to_answer(state).value()).value(),
         bold}};
  }
  if (match_result_line(state.match)) {
    return ending_caption(state.match, width);
  }
  if (const auto winner = round.winner()) {
    return about_player(state, *winner, " wins.", width);
  }
  if (round.is_over()) {
    return {{result_line(state.match), bold}};
  }
  if (!has_both_players(state.match)) {
    if (is_watching(state)) {
      return {{"The seat is free."}};
    }
    const RoomState& room = state.room.value();
    const Span command{join_command(room), bold};
    const Phrase explained{{"The other player types: "}, command};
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

Span message_caption(const MatchUi& ui, const State& state) {
  const Match named = with_fitted_names(state.match);
  if (const auto offer = offer_to_answer(state)) {
    return {is_asked_to_allow(state) ? "" : news_line(State{named}, *offer).value(), bold};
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
    return {may_claim(state) ? player(named, other(own_seat(state).value())) +
                                   " has been away for two minutes. Claim the round, call it "
                                   "drawn, or go on waiting."
                             : *absence,
            bold};
  }
  if (const auto offer = own_offer(state)) {
    return {text::format("Waiting for {} to answer.", player(named, other(offer->by)))};
  }
  // The match's result takes the place of the round's on the prompt line.
  return {lines_of({match_result_line(named) ? result_line(named) : "", ui.first_time_note,
                    ui.message.text, next_step(named, ui, state)})};
}

}  // namespace

std::string last_move_caption(const MatchUi& ui, const State& state, int name_width) {
  const auto steps = state.match.round.steps();
  if (steps.empty()) {
    return "";
  }
  return player(with_fitted_names(state.match, name_width), steps.back().by) + " " +
         unbroken(step_clause(steps.back(), ui.scheme));
}

/// A question always has the prompt line. What led to it stands before it if there is room, and
/// else at the head of the message.
Captions captions_of(const MatchUi& ui, const nav::Playing& playing, int width) {
  const State& state = playing.state;
  const Span question{question_of(playing), bold};
  if (playing.confirmation) {
    return {{question}, {may_resign_and_leave(playing) ? "Or press x to resign." : ""}};
  }
  if (ui.draft) {
    const Span lead{"Say: ", bold};
    const auto offer = offer_to_answer(state);
    return {{lead, {tail(text::encode(*ui.draft), width - 1 - width_of(lead.text))}},
            offer ? Span{news_line(State{with_fitted_names(state.match)}, *offer).value(), bold}
                  : message_caption(ui, state)};
  }
  Captions captions{turn_caption(ui, state, width), message_caption(ui, state)};
  if (captions.prompt.empty()) {
    captions.message = {join_command(state.room.value()), bold};
  } else if (!question.text.empty() &&
             width_of(captions.prompt) + width_of(question.text) < width) {
    captions.prompt.insert(captions.prompt.end(), {{" "}, question});
  } else if (!question.text.empty()) {
    std::string cause;
    for (const Span& part : std::exchange(captions.prompt, {question})) {
      cause += part.text;
    }
    captions.message.text = lines_of({cause, captions.message.text});
  }
  return captions;
}

}  // namespace ttt::view
