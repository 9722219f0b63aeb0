#include "controller/prompt.hpp"

#include "ttt/controller/decision.hpp"

namespace ttt {

Prompt prompt_for(const State& state) {
  if (state.search || is_watching(state) || !host_can_answer(state) || own_offer(state)) {
    return Prompt::Nothing;
  }
  if (is_asked_to_allow(state)) {
    return Prompt::Consent;
  }
  if (state.match.round.is_over()) {
    return is_complete(state.match) ? Prompt::MatchOver : Prompt::Rematch;
  }
  return awaits_move_here(state) ? Prompt::Move : Prompt::Nothing;
}

bool is_available(const State& state, const Command& command) {
  const Decision decision = decide(state, command, own_seat(state));
  const bool host_is_away =
      state.room && (!state.room->connected[host_mark] || state.room->host_is_silent);
  return !std::holds_alternative<Refusal>(decision) &&
         !(host_is_away && changes_shared_state(decision));
}

}  // namespace ttt
