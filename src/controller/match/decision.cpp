#include "match/decision.hpp"

#include <algorithm>

#include "ttt/model/one_of.hpp"
#include "ttt/text/utf8.hpp"

namespace ttt {
namespace {

Decision if_allowed(const Match& match, const Action& action) {
  const auto* move = std::get_if<Move>(&action);
  if (const auto refusal = move != nullptr ? check_new_move(match, *move) : check(match, action)) {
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

/// What the offer would come to, if it were accepted.
Decision carry_out(const Match& match, const Offer& offer) {
  switch (offer.proposal) {
    case Proposal::Undo:
      return take_back(match);
    case Proposal::Redo:
      return put_back(match);
    case Proposal::Rematch:
      return if_allowed(match, NextRound{});
    case Proposal::Draw:
      return if_allowed(match, EarlyEnd{other(offer.by), Ending::AgreesToDraw});
    case Proposal::NewMatch:
      break;
  }
  return match.round.is_over() ? Decision{NextMatch{offer.terms}} : Refusal::RoundInPlay;
}

/// What a club makes of an offer before the other player hears of it, if anything. A player there
/// may be away for days, and the agreed rounds of a match must be able to go on meanwhile.
std::optional<Decision> decide_in_club(const State& state, const Offer& offer) {
  const RoomState& room = state.room.value();
  if (room.is_tournament && offer.proposal != Proposal::Draw) {
    const bool takes_back = offer.proposal == Proposal::Undo || offer.proposal == Proposal::Redo;
    return takes_back ? Refusal::UndoOff : Refusal::MatchOver;
  }
  if (room.connected[other(offer.by)]) {
    return std::nullopt;
  }
  return offer.proposal == Proposal::Rematch && is_unfinished(state.match)
             ? carry_out(state.match, offer)
             : Refusal::NoListener;
}

/// In a room, the first to ask makes an offer, and the other asking for the same accepts it.
Decision propose(const State& state, const Offer& offer) {
  if (const auto decision = is_in_club(state) ? decide_in_club(state, offer) : std::nullopt) {
    return *decision;
  }
  const Offer theirs{other(offer.by), offer.proposal, offer.terms};
  Decision decision = carry_out(state.match, theirs);
  if (!state.room || std::holds_alternative<Refusal>(decision) || state.room->offer == theirs) {
    return decision;
  }
  if (!has_both_players(state.match)) {
    return Refusal::NoOpponent;
  }
  return state.room->offer == offer ? Refusal::AlreadyAsked : Decision{offer};
}

Decision answer_offer(const State& state, Verb answer, Mark by) {
  const auto offer = state.room ? state.room->offer : std::nullopt;
  if (!offer || offer->by == by) {
    return Refusal::NoOffer;
  }
  return answer == Verb::Agree ? carry_out(state.match, *offer) : Declined{by};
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

Decision claim(const State& state, Mark by, Ending ending) {
  if (is_in_club(state)) {
    return Refusal::NoClaims;
  }
  const Decision decision = if_allowed(state.match, EarlyEnd{by, ending});
  const bool is_due = by == own_seat(state) ? may_claim(state) : state.room.value().host_was_away;
  return is_due || std::holds_alternative<Refusal>(decision) ? decision : Refusal::NotAway;
}

Decision say(const State& state, Mark by, const std::string& words) {
  const RoomState& room = state.room.value();
  if (room.talk.is_off) {
    return Refusal::TalkOff;
  }
  if (!room.connected[other(by)]) {
    return has_both_players(state.match) ? Refusal::NoListener : Refusal::NoOpponent;
  }
  if (text::decode(words).size() > max_talk_length) {
    return Refusal::TalkTooLong;
  }
  const bool is_too_fast = room.talk.backlog[by] > (Talk::burst - 1) * Talk::interval;
  return is_too_fast ? Refusal::TalkTooFast : Decision{Said{by, words}};
}

Decision free_seat(const State& state, Mark by) {
  const Match& match = state.match;
  if (by != host_mark || is_in_club(state)) {
    return Refusal::NotHost;
  }
  return has_both_players(match) ? Decision{NextMatch{match.terms, true}} : Refusal::NoOpponent;
}

/// For the verbs that only a player may give.
Decision decide_verb(const State& state, Verb verb, Mark by) {
  switch (verb) {
    case Verb::Rematch:
      return propose(state, {by, Proposal::Rematch});
    case Verb::Undo:
      return propose(state, {by, Proposal::Undo});
    case Verb::Redo:
      return propose(state, {by, Proposal::Redo});
    case Verb::Draw:
      return propose(state, {by, Proposal::Draw});
    case Verb::Resign:
      return if_allowed(state.match, EarlyEnd{by});
    case Verb::ClaimWin:
      return claim(state, by, Ending::ClaimsWin);
    case Verb::ClaimDraw:
      return claim(state, by, Ending::ClaimsDraw);
    case Verb::Mute:
    case Verb::Unmute:
      return state.room.value().talk.is_off ? Decision{Refusal::TalkOff}
                                            : Muted{verb == Verb::Mute};
    case Verb::FreeSeat:
      return free_seat(state, by);
    default:
      return answer_offer(state, verb, by);
  }
}

Decision decide_for(const State& state, const Command& command, Mark by) {
  const Match& match = state.match;
  return visit_cases(
      command,
      [&](Cell cell) {
        return has_both_players(match) ? if_allowed(match, Move{by, cell}) : Refusal::NoOpponent;
      },
      [&](Level level) { return if_allowed(match, LevelChange{level}); },
      [&](Verb verb) { return decide_verb(state, verb, by); },
      [&](const Terms& terms) {
        return propose(state, {by, Proposal::NewMatch, terms});
      },
      [&](const Say& it) { return say(state, by, it.text); },
      [&](const SendAway& it) { return by == host_mark ? Decision{it} : Refusal::NotHost; });
}

bool needs_room(const Command& command) {
  return visit_cases(
      command, [](Cell) { return false; }, [](Level) { return false; },
      [](Verb verb) { return verb >= Verb::Draw; }, [](const auto&) { return true; });
}

}  // namespace

Decision decide(const State& state, const Command& command, std::optional<Mark> seat) {
  const Match& match = state.match;
  const auto by = state.room ? seat : at_keyboard(match);
  if (command == Command{Verb::Quit}) {
    return Left{seat};
  }
  if (command == Command{Verb::Hint}) {
    return ask_for_hint(state);
  }
  if (command == Command{Verb::Review}) {
    return match.round.is_over() ? Decision{Search::Purpose::Review} : Refusal::RoundInPlay;
  }
  if (!state.room && needs_room(command)) {
    return Refusal::NoRoom;
  }
  // Whoever looks on while the computer plays itself can still start a round and set its level.
  const bool needs_no_seat =
      !state.room && (command == Command{Verb::Rematch} || std::holds_alternative<Level>(command));
  return by || needs_no_seat ? decide_for(state, command, by.value_or(Mark::X)) : Refusal::NoSeat;
}

bool changes_shared_state(const Decision& decision) {
  return std::holds_alternative<Actions>(decision) || std::holds_alternative<Offer>(decision) ||
         std::holds_alternative<Declined>(decision) || std::holds_alternative<Said>(decision) ||
         std::holds_alternative<NextMatch>(decision);
}

}  // namespace ttt
