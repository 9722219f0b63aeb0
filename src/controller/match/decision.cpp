#include "ttt/controller/decision.hpp"

#include <algorithm>

#include "ttt/model/visit.hpp"

namespace ttt {
namespace {

Decision if_allowed(const Match& match, const Action& action) {
  if (const auto refusal = check(match, action)) {
    return *refusal;
  }
  return Actions{action};
}

/// Goes back to before a person's last step, so that the computer's reply goes with it.
Decision take_back(const Match& match) {
  const auto steps = match.round.steps();
  const auto own = std::find_if(steps.rbegin(), steps.rend(),
                                [&](const Step& step) { return !is_computer(match, step.by); });
  if (own == steps.rend()) {
    return Refusal::NothingToUndo;
  }
  return Actions(static_cast<std::size_t>(own - steps.rbegin()) + 1, Undo{});
}

Decision put_back(const Match& match) {
  const auto undone = match.round.undone();
  if (undone.empty()) {
    return Refusal::NothingToRedo;
  }
  const bool with_reply = undone.size() > 1 && is_computer(match, undone[1].by);
  return Actions(with_reply ? 2 : 1, Redo{});
}

Decision carry_out(const Match& match, Proposal proposal) {
  if (proposal == Proposal::Rematch) {
    return if_allowed(match, NextRound{});
  }
  return proposal == Proposal::Undo ? take_back(match) : put_back(match);
}

/// In a room, the first to ask makes an offer, and the other asking for the same accepts it.
Decision propose(const State& state, Proposal proposal, Mark by) {
  Decision decision = carry_out(state.match, proposal);
  if (!state.room || std::holds_alternative<Refusal>(decision) ||
      state.room->offer == Offer{other(by), proposal}) {
    return decision;
  }
  if (state.room->offer == Offer{by, proposal}) {
    return Refusal::AlreadyAsked;
  }
  return Offer{by, proposal};
}

Decision answer_offer(const State& state, Verb answer, Mark by) {
  const auto offer = state.room ? state.room->offer : std::nullopt;
  if (!offer || offer->by == by) {
    return Refusal::NoOffer;
  }
  return answer == Verb::Agree ? carry_out(state.match, offer->proposal) : Declined{by};
}

Decision ask_for_hint(const State& state) {
  if (state.room) {
    return Refusal::HintsOff;
  }
  if (state.match.round.is_over()) {
    return Refusal::RoundOver;
  }
  return awaits_move_here(state) ? Decision{Search::Purpose::Hint} : Refusal::OutOfTurn;
}

/// The mark that a shared keyboard speaks for: the side to move, unless that is the computer.
std::optional<Mark> at_keyboard(const Match& match) {
  const Mark turn = match.round.board().turn();
  for (const Mark mark : {turn, other(turn)}) {
    if (!is_computer(match, mark)) {
      return mark;
    }
  }
  return std::nullopt;
}

Decision decide_verb(const State& state, Verb verb, std::optional<Mark> by) {
  const Match& match = state.match;
  switch (verb) {
    case Verb::Quit:
      return Left{state.room ? by : std::nullopt};
    case Verb::Hint:
      return ask_for_hint(state);
    case Verb::Review:
      return match.round.is_over() ? Decision{Search::Purpose::Review} : Refusal::RoundInPlay;
    case Verb::Rematch:
      if (!state.room) {  // Also when the computer has both seats.
        return carry_out(match, Proposal::Rematch);
      }
      return by ? propose(state, Proposal::Rematch, *by) : Refusal::NoSeat;
    case Verb::Undo:
      return by ? propose(state, Proposal::Undo, *by) : Refusal::NoSeat;
    case Verb::Redo:
      return by ? propose(state, Proposal::Redo, *by) : Refusal::NoSeat;
    case Verb::Resign:
      return by ? if_allowed(match, Resignation{*by}) : Refusal::NoSeat;
    case Verb::Agree:
    case Verb::Decline:
      break;
  }
  return by ? answer_offer(state, verb, *by) : Refusal::NoSeat;
}

}  // namespace

Decision decide(const State& state, const Command& command, std::optional<Mark> seat) {
  const Match& match = state.match;
  const auto by = state.room ? seat : at_keyboard(match);
  return visit_cases(
      command,
      [&](Cell cell) {
        return by ? if_allowed(match, Move{*by, cell}) : Refusal::NoSeat;
      },
      [&](Level level) { return if_allowed(match, LevelChange{level}); },
      [&](Verb verb) { return decide_verb(state, verb, by); });
}

bool changes_shared_state(const Decision& decision) {
  return std::holds_alternative<Actions>(decision) || std::holds_alternative<Offer>(decision) ||
         std::holds_alternative<Declined>(decision);
}

}  // namespace ttt
