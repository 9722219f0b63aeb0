#include "ttt/controller/match/prompt.hpp"

#include "match/decision.hpp"

namespace ttt {

Prompt prompt_for(const State& state) {
  if (state.search || is_watching(state) || !host_can_answer(state) || own_offer(state) ||
      is_over_in_club(state)) {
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
  return !std::holds_alternative<Refusal>(decision) &&
         !(is_host_away(state) && changes_shared_state(decision) && !is_claim(command));
}

PerMark<bool> sides_here(const State& state) {
  return {plays_here(state, Mark::X) || !has_player_here(state),
          plays_here(state, Mark::O) || !has_player_here(state)};
}

Retry Retry::of(const Match& match, std::size_t move) {
  const bool is_answerable =
      is_computer(match, match.round.moves()[move].by) && move + 1 < match.round.steps().size();
  return {move + (is_answerable ? 1 : 0)};
}

bool needs_undo(const Retry& retry, const State& state) {
  return state.match.round.steps().size() > retry.moves_kept && host_can_answer(state) &&
         !own_offer(state);
}

bool ends_retry(const Effect& effect) {
  const auto* happened = std::get_if<Happened>(&effect);
  return std::holds_alternative<Refused>(effect) || std::holds_alternative<Declined>(effect) ||
         std::holds_alternative<Replaced>(effect) || std::holds_alternative<NextMatch>(effect) ||
         (happened != nullptr && !std::holds_alternative<Undo>(happened->action));
}

bool ends_study(const Effect& effect) {
  return std::holds_alternative<Happened>(effect) || std::holds_alternative<Replaced>(effect) ||
         std::holds_alternative<NextMatch>(effect);
}

}  // namespace ttt
