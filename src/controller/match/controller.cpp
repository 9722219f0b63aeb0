#include "ttt/controller/match/controller.hpp"

#include <algorithm>
#include <utility>

#include "match/decision.hpp"
#include "match/timekeeping.hpp"

namespace ttt {
namespace {

void start_search(State& state, Search::Purpose purpose) {
  state.search = Search{purpose, ++state.tickets_issued};
}

/// Whatever was being asked about the match as it stood no longer applies.
void match_changed(State& state) {
  state.search.reset();
  state.warned_of.reset();
  state.spent = {};
  if (state.room) {
    state.room->offer.reset();
  }
  const Round& round = state.match.round;
  if (!round.is_over() && is_computer(state.match, round.board().turn())) {
    start_search(state, Search::Purpose::Move);
  }
}

void act(MatchChange& next, const Action& action) {
  next.state.match = after(std::move(next.state.match), action);
  if (const auto* reading = std::get_if<ClockReading>(&action)) {
    next.state.spent = {};
    next.effects.emplace_back(*reading);
    return;
  }
  if (!std::holds_alternative<Help>(action)) {
    match_changed(next.state);
  }
  if (const auto* seating = std::get_if<Seating>(&action)) {
    next.state.room.value().connected[seating->mark] = true;
  }
  if (const auto* move = std::get_if<Move>(&action);
      next.state.room && move != nullptr && move->by == host_mark) {
    next.state.room->host_was_away = false;
  }
  next.effects.emplace_back(Happened{action, next.state.match});
}

std::optional<Refusal> carry_out(MatchChange& next, const Decision& decision) {
  std::optional<Refusal> refusal;
  visit_cases(
      decision, [&](Refusal it) { refusal = it; },
      [&](const Actions& actions) {
        for (const Action& action : actions) {
          if (const auto* move = std::get_if<Move>(&action)) {
            press_clock(next, move->by);
          }
          act(next, action);
        }
      },
      [&](Search::Purpose purpose) { start_search(next.state, purpose); },
      [&](Muted muted) {
        next.state.room.value().talk.is_muted = muted.is_muted;
        next.state.room.value().talk.latest.clear();
        next.effects.emplace_back(muted);
      },
      [&](const SendAway& order) { next.effects.emplace_back(order); },
      [&](const MatchEvent auto& event) { apply(next, event); });
  return refusal;
}

std::optional<Refusal> ask_host(MatchChange& next, const Command& command,
                                const Decision& decision) {
  if (is_claim(command)) {
    carry_out(next, decision);
  } else if (!host_can_answer(next.state)) {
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

}  // namespace

State begin(Match match, std::optional<RoomState> room) {
  State state{.match = std::move(match)};
  match_changed(state);
  state.room = std::move(room);
  return state;
}

/// A guest that has claimed the round is ahead of its host, and passes over what then follows.
void apply(MatchChange& next, const Acted& acted) {
  if (!check(next.state.match, acted.action)) {
    act(next, acted.action);
  }
}

void apply(MatchChange& next, const Said& said) {
  Talk& talk = next.state.room.value().talk;
  talk.backlog[said.by] += Talk::interval;
  if (is_heard(next.state, said)) {
    talk.latest.push_back(said);
  }
  if (talk.latest.size() > Talk::kept) {
    talk.latest.erase(talk.latest.begin());
  }
  next.effects.emplace_back(said);  // Even a muted guest is sent its own words.
}

Match match_after(const Match& match, const NextMatch& change) {
  const Seat nobody{default_name(guest_mark), Occupant::Nobody};
  return start_match(change.terms, {match.seats.x, change.frees_seat ? nobody : match.seats.o},
                     match.computer);
}

void apply(MatchChange& next, const NextMatch& change) {
  next.state.match = match_after(next.state.match, change);
  match_changed(next.state);
  if (RoomState& room = next.state.room.value(); change.frees_seat) {
    room.connected[guest_mark] = room.awaits_return = false;
    room.talk = {};
  }
  next.effects.emplace_back(change);
}

void apply(MatchChange& next, const Offer& offer) {
  next.state.room.value().offer = offer;
  next.effects.emplace_back(offer);
}

void apply(MatchChange& next, const Declined& declined) {
  next.state.room.value().offer.reset();
  next.effects.emplace_back(declined);
}

void apply(MatchChange& next, const Presence& presence) {
  RoomState& room = next.state.room.value();
  if (std::exchange(room.connected[presence.mark], presence.connected) == presence.connected) {
    return;
  }
  room.awaits_return = room.awaits_return && room.connected != PerMark<bool>{true, true};
  // An offer leaves with its maker, and the host's memory of any offer leaves with the host. In a
  // club nobody is kept waiting for the answer of a player who may be gone for days.
  if (!presence.connected && room.offer &&
      (room.offer->by == presence.mark || presence.mark == host_mark || is_in_club(next.state))) {
    room.offer.reset();
  }
  next.effects.emplace_back(presence);
}

void apply(MatchChange& next, const Left& left) {
  next.state.ended = true;
  next.effects.emplace_back(left);
}

void apply(MatchChange& next, const Displaced& displaced) {
  next.state.ended = true;
  next.effects.emplace_back(displaced);
}

void apply(MatchChange& next, const Replaced& replaced) {
  next.state.match = replaced.match;
  match_changed(next.state);
  next.effects.emplace_back(replaced);
}

void apply(MatchChange& next, const Answered& answered) {
  next.state.room.value().awaiting_host = false;
  if (answered.refusal) {
    next.effects.emplace_back(Refused{*answered.refusal, answered.command});
  }
}

void apply(MatchChange& next, const Found& found) {
  if (!next.state.search || next.state.search->ticket != found.ticket) {
    return;
  }
  next.state.search.reset();
  if (std::holds_alternative<Hint>(found.finding)) {
    act(next, Help::Hint);
  }
  visit_cases(
      found.finding,
      [&](Cell cell) {
        act(next, Move{next.state.match.round.board().turn(), cell});
      },
      [&](const auto& advice) { next.effects.emplace_back(advice); });
}

void apply(MatchChange& next, const Entered& entered) {
  if (const auto* cell = std::get_if<Cell>(&entered.command);
      cell != nullptr && needs_warning(next.state, *cell)) {
    act(next, Help::Warning);
    next.state.warned_of = *cell;
    next.effects.emplace_back(Warned{*cell});
    return;
  }
  const auto seat = own_seat(next.state);
  const Decision decision = decide(next.state, entered.command, seat);
  const auto refusal = seat && !is_host(next.state) && changes_shared_state(decision)
                           ? ask_host(next, entered.command, decision)
                           : carry_out(next, decision);
  if (refusal) {
    next.effects.emplace_back(Refused{*refusal, entered.command});
  }
}

void apply(MatchChange& next, const GuestAsked& asked) {
  Decision decision = decide(next.state, asked.command, asked.by);
  if (std::holds_alternative<Search::Purpose>(decision) ||
      std::holds_alternative<Muted>(decision)) {
    decision = Refusal::NotHost;  // A guest's own process does its thinking and its muting.
  }
  const auto refusal = carry_out(next, decision);
  next.effects.emplace_back(AnswerGuest{refusal});
}

}  // namespace ttt
