#include "ttt/controller/state.hpp"

namespace ttt {

std::optional<Mark> own_seat(const State& state) {
  return state.room ? state.room->own_seat : std::nullopt;
}

bool plays_here(const State& state, Mark mark) {
  return state.room ? state.room->own_seat == mark : !is_computer(state.match, mark);
}

bool has_player_here(const State& state) {
  return plays_here(state, Mark::X) || plays_here(state, Mark::O);
}

bool host_can_answer(const State& state) {
  return !state.room || (state.room->connected[host_mark] && !state.room->awaiting_host);
}

bool awaits_move_here(const State& state) {
  const Match& match = state.match;
  return host_can_answer(state) && has_both_players(match) && !match.round.is_over() &&
         plays_here(state, match.round.board().turn());
}

bool is_watching(const State& state) { return state.room && !state.room->own_seat; }

bool is_answer_due(const State& state) {
  return state.room && state.room->awaiting_host && state.room->connected[host_mark] &&
         !state.room->host_is_silent;
}

std::optional<Offer> own_offer(const State& state) {
  const auto offer = state.room ? state.room->offer : std::nullopt;
  return offer && plays_here(state, offer->by) ? offer : std::nullopt;
}

std::optional<Offer> offer_to_answer(const State& state) {
  const auto offer = state.room ? state.room->offer : std::nullopt;
  return offer && plays_here(state, other(offer->by)) ? offer : std::nullopt;
}

bool is_asked_to_allow(const State& state) {
  const auto offer = offer_to_answer(state);
  return offer && offer->proposal != Proposal::Rematch;
}

}  // namespace ttt
