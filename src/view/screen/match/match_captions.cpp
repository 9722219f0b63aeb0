#include "ttt/view/screen/match_captions.hpp"

#include <algorithm>

#include "ttt/text/utf8.hpp"
#include "ttt/view/advice_wording.hpp"
#include "ttt/view/screen/text_fit.hpp"
#include "ttt/view/wording.hpp"

namespace ttt::view {
namespace {

/// A player's name and mark followed by `rest`. The name gives way where room is short.
Phrase about_player(const State& state, Mark mark, const std::string& rest, int width) {
  constexpr int mark_width = 4;
  const int name_width = std::max(1, width - mark_width - width_of(rest));
  return {{player(with_short_names(state, name_width).match, mark), {tint_of(mark), true}}, {rest}};
}

std::string next_step(const State& state) {
  const Match& match = state.match;
  if (state.search) {
    return state.search->purpose == Search::Purpose::Move ? "" : "Thinking...";
  }
  if (!match.round.is_over() || is_watching(state)) {
    return "";
  }
  if (!match.terms.rounds) {
    return "Play again? (y/n)";
  }
  return is_complete(match) ? "The match is over. Press a key." : "Press a key for the next round.";
}

std::string review_caption(const MatchUi& ui, const Match& match, const Reviewing& reviewing) {
  const Review& review = reviewing.review;
  return review_line(match, review, reviewing.move, ui.scheme) +
         (review.decisive == reviewing.move ? "" : "\n" + review_summary(match, review));
}

}  // namespace

Phrase turn_caption(const MatchUi& ui, const State& state, int width) {
  const Round& round = state.match.round;
  if (const auto* reviewing = std::get_if<Reviewing>(&ui.mode)) {
    return {{"Review: move " + std::to_string(reviewing->move + 1) + " of " +
                 std::to_string(reviewing->review.moves.size()),
             bold}};
  }
  if (const auto winner = round.winner()) {
    return about_player(state, *winner, " wins.", width);
  }
  if (round.is_over()) {
    return {{result_line(state.match), bold}};
  }
  if (!has_both_players(state.match)) {
    const Span command{join_command(state.room.value()), bold};
    const Phrase explained{{"The other player types: "}, command};
    return width_of(explained) <= width ? explained : Phrase{command};
  }
  const Mark turn = round.board().turn();
  if (plays_here(state, turn) || !ui.typed.empty()) {
    return about_player(state, turn, " to move: " + text::encode(ui.typed), width - 1);
  }
  return about_player(state, turn, is_computer(state.match, turn) ? " is thinking..." : " to move",
                      width);
}

std::string last_move_caption(const MatchUi& ui, const State& state, int name_width) {
  const auto steps = state.match.round.steps();
  if (steps.empty() || std::holds_alternative<Reviewing>(ui.mode)) {
    return "";
  }
  return step_line(with_short_names(state, name_width).match, steps.back(), ui.scheme);
}

Span message_caption(const MatchUi& ui, const State& state) {
  const State shown = with_short_names(state);
  if (const auto* question = std::get_if<Confirming>(&ui.mode)) {
    return {question->verb == Verb::Quit ? "Quit in mid-round? (y/N)" : "Resign this round? (y/N)",
            bold};
  }
  if (const auto* reviewing = std::get_if<Reviewing>(&ui.mode)) {
    return {review_caption(ui, shown.match, *reviewing),
            {.bold = reviewing->review.decisive == reviewing->move}};
  }
  if (const auto offer = offer_to_answer(state)) {
    return {news_line(shown, *offer).value_or("") + " " +
                (is_asked_to_allow(state) ? "Allow it? (y/n)" : next_step(state)),
            bold};
  }
  if (!ui.warning.empty()) {
    return {ui.warning, bold};
  }
  if (!ui.message.text.empty() && ui.message.style.bold) {
    return ui.message;
  }
  if (!has_both_players(state.match)) {
    return {"Waiting for a second player to join."};  // The command stands in the turn's place.
  }
  if (const auto absence = absence_line(shown)) {
    return {*absence, bold};
  }
  if (const auto offer = own_offer(state)) {
    return {"Waiting for " + player(shown.match, other(offer->by)) + " to answer."};
  }
  const std::string next = next_step(state);
  const bool both = !ui.message.text.empty() && !next.empty();
  return {ui.message.text + (both ? "\n" : "") + next};
}

}  // namespace ttt::view
