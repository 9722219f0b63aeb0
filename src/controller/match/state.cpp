#include "ttt/controller/match/state.hpp"

#include <algorithm>

namespace ttt {

Say say_text(std::string_view typed) {
  std::string line{typed};
  std::ranges::replace_if(
      line, [](char it) { return it == '\t' || it == '\n' || it == '\r'; }, ' ');
  return {text::printable(text::trim(line))};
}

std::optional<Mark> own_seat(const State& state) {
  return state.room ? state.room->own_seat : std::nullopt;
}

bool is_in_club(const State& state) { return state.room && state.room->reach == Reach::Club; }

bool is_host(const State& state) {
  return is_in_club(state) ? state.room->is_referee : own_seat(state) == host_mark;
}

bool is_host_away(const State& state) {
  return state.room && !is_in_club(state) &&
         (!state.room->connected[host_mark] || state.room->silent[host_mark]);
}

bool is_over_in_club(const State& state) {
  return is_in_club(state) && !is_unfinished(state.match) &&
         (state.room->is_tournament || state.room->connected != PerMark<bool>{true, true});
}

bool plays_here(const State& state, Mark mark) {
  return state.room ? state.room->own_seat == mark : !is_computer(state.match, mark);
}

bool has_player_here(const State& state) {
  return plays_here(state, Mark::X) || plays_here(state, Mark::O);
}

bool host_can_answer(const State& state) {
  return !state.room ||
         ((is_in_club(state) || state.room->connected[host_mark]) && !state.room->awaiting_host);
}

bool awaits_move_here(const State& state) {
  const Match& match = state.match;
  return host_can_answer(state) && has_both_players(match) && !match.round.is_over() &&
         plays_here(state, match.round.board().turn());
}

bool is_watching(const State& state) { return state.room && !state.room->own_seat; }

bool is_answer_due(const State& state) {
  return state.room && state.room->awaiting_host && !is_host_away(state);
}

std::optional<Offer> own_offer(const State& state) {
  const auto offer = state.room ? state.room->offer : std::nullopt;
  return offer && plays_here(state, offer->by) ? offer : std::nullopt;
}

std::optional<Offer> offer_to_answer(const State& state) {
  const auto offer = state.room ? state.room->offer : std::nullopt;
  return offer && plays_here(state, other(offer->by)) ? offer : std::nullopt;
}

bool is_heard(const State& state, const Said& said) {
  const Talk& talk = state.room.value().talk;
  return !(talk.is_muted || talk.is_off) || said.by == own_seat(state);
}

bool is_opponent_away(const State& state) {
  const auto seat = own_seat(state);
  return seat && !is_in_club(state) && has_both_players(state.match) &&
         !state.match.round.is_over() && !state.room->awaits_return &&
         (!state.room->connected[other(*seat)] || state.room->silent[other(*seat)]);
}

bool may_claim(const State& state) {
  return is_opponent_away(state) && state.room->opponent_away_for >= time_to_claim;
}

bool is_asked_to_allow(const State& state) {
  const auto offer = offer_to_answer(state);
  return offer && offer->proposal != Proposal::Rematch;
}

}  // namespace ttt
