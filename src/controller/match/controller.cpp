#include "ttt/controller/controller.hpp"

#include <algorithm>
#include <utility>

#include "ttt/controller/decision.hpp"
#include "ttt/model/visit.hpp"

namespace ttt {
namespace {

void start_search(State& state, Search::Purpose purpose) {
  state.search = Search{purpose, ++state.tickets_issued};
}

/// Whatever was being asked about the match as it stood no longer applies.
void match_changed(State& state) {
  state.search.reset();
  state.warned_of.reset();
  if (state.room) {
    state.room->offer.reset();
  }
  const Round& round = state.match.round;
  if (!round.is_over() && is_computer(state.match, round.board().turn())) {
    start_search(state, Search::Purpose::Move);
  }
}

// Each `handle` takes one kind of event or decision into the transition being built.

void handle(Transition& next, const Action& action) {
  next.state.match = after(std::move(next.state.match), action);
  match_changed(next.state);
  if (const auto* seating = std::get_if<Seating>(&action)) {
    next.state.room.value().connected[seating->mark] = true;
  }
  next.effects.emplace_back(Happened{action, next.state.match});
}

void handle(Transition& next, const Actions& actions) {
  for (const Action& action : actions) {
    handle(next, action);
  }
}

void handle(Transition& next, Search::Purpose purpose) { start_search(next.state, purpose); }

void handle(Transition& next, const Offer& offer) {
  next.state.room.value().offer = offer;
  next.effects.emplace_back(offer);
}

void handle(Transition& next, const Declined& declined) {
  next.state.room.value().offer.reset();
  next.effects.emplace_back(declined);
}

void handle(Transition& next, const Presence& presence) {
  RoomState& room = next.state.room.value();
  if (std::exchange(room.connected[presence.mark], presence.connected) == presence.connected) {
    return;
  }
  // An offer leaves with its maker, and the host's memory of any offer leaves with the host.
  if (!presence.connected && room.offer &&
      (room.offer->by == presence.mark || presence.mark == host_mark)) {
    room.offer.reset();
  }
  next.effects.emplace_back(presence);
}

void handle(Transition& next, const Left& left) {
  next.state.ended = true;
  next.effects.emplace_back(left);
}

void handle(Transition& next, const Displaced& displaced) {
  next.state.ended = true;
  next.effects.emplace_back(displaced);
}

void handle(Transition& next, const Replaced& replaced) {
  next.state.match = replaced.match;
  match_changed(next.state);
  next.effects.emplace_back(replaced);
}

void handle(Transition& next, const Answered& answered) {
  next.state.room.value().awaiting_host = false;
  if (answered.refusal) {
    next.effects.emplace_back(Refused{*answered.refusal, answered.command});
  }
}

void handle(Transition& next, const Found& found) {
  if (!next.state.search || next.state.search->ticket != found.ticket) {
    return;
  }
  next.state.search.reset();
  visit_cases(
      found.finding,
      [&](Cell cell) {
        handle(next, Action{Move{next.state.match.round.board().turn(), cell}});
      },
      [&](const auto& advice) { next.effects.emplace_back(advice); });
}

std::optional<Refusal> carry_out(Transition& next, const Decision& decision) {
  return visit_cases(
      decision, [](Refusal refusal) { return std::optional{refusal}; },
      [&](const auto& outcome) {
        handle(next, outcome);
        return std::optional<Refusal>{};
      });
}

std::optional<Refusal> ask_host(Transition& next, const Command& command) {
  if (!host_can_answer(next.state)) {
    return Refusal::HostAway;
  }
  next.state.room.value().awaiting_host = true;
  next.effects.emplace_back(AskHost{command});
  return std::nullopt;
}

/// Where every move loses, a warning would only be in the way.
bool needs_warning(const State& state, Cell cell) {
  const Board& board = state.match.round.board();
  const auto loses = [&](Cell move) { return loses_at_once(board, move); };
  return state.warns && has_computer(state.match) && state.warned_of != cell &&
         awaits_move_here(state) && !board.objection_to(cell) && loses(cell) &&
         !std::ranges::all_of(legal_moves(board), loses);
}

void handle(Transition& next, const Entered& entered) {
  if (const auto* cell = std::get_if<Cell>(&entered.command);
      cell != nullptr && needs_warning(next.state, *cell)) {
    next.state.warned_of = *cell;
    next.effects.emplace_back(Refused{Refusal::Risky, *cell});
    return;
  }
  const auto seat = own_seat(next.state);
  const Decision decision = decide(next.state, entered.command, seat);
  const auto refusal = seat == guest_mark && changes_shared_state(decision)
                           ? ask_host(next, entered.command)
                           : carry_out(next, decision);
  if (refusal) {
    next.effects.emplace_back(Refused{*refusal, entered.command});
  }
}

void handle(Transition& next, const GuestAsked& asked) {
  Decision decision = decide(next.state, asked.command, guest_mark);
  if (std::holds_alternative<Search::Purpose>(decision)) {
    decision = Refusal::HintsOff;  // A guest's own process does its thinking.
  }
  const auto refusal = carry_out(next, decision);
  next.effects.emplace_back(AnswerGuest{refusal});
}

}  // namespace

State begin(Match match, std::optional<RoomState> room) {
  State state{.match = std::move(match)};
  match_changed(state);
  state.room = std::move(room);
  return state;
}

Transition update(State state, const Event& event) {
  Transition next{.state = std::move(state)};
  std::visit([&](const auto& specific) { handle(next, specific); }, event);
  return next;
}

}  // namespace ttt
