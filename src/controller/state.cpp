#include "ttt/controller/state.hpp"

namespace ttt {

bool plays_here(const State& state, Mark mark) {
  return state.room ? state.room->own_seat == mark : !is_computer(state.match, mark);
}

bool awaits_move_here(const State& state) {
  const Match& match = state.match;
  if (state.room && (state.room->awaiting_host || !state.room->connected[host_mark])) {
    return false;
  }
  return has_both_players(match) && !match.round.is_over() &&
         plays_here(state, match.round.board().turn());
}

bool is_watching(const State& state) { return state.room && !state.room->own_seat; }

bool is_answer_due(const State& state) {
  return state.room && state.room->awaiting_host && state.room->connected[host_mark];
}

std::optional<Offer> own_offer(const State& state) {
  const auto offer = state.room ? state.room->offer : std::nullopt;
  return offer && plays_here(state, offer->by) ? offer : std::nullopt;
}

std::optional<Offer> offer_to_answer(const State& state) {
  const auto offer = state.room ? state.room->offer : std::nullopt;
  return offer && plays_here(state, other(offer->by)) ? offer : std::nullopt;
}

}  // namespace ttt
