// Play at a match: what a command or the time does to it, and who is told.

#include <utility>

#include "server/club.hpp"
#include "ttt/controller/match/controller.hpp"

namespace ttt::club {
namespace {

/// After a tournament's match, this is how long its players may look at the result.
constexpr std::chrono::seconds time_to_rest{3};

/// A club that wakes this much later than it asked to has been stopped, which costs nobody time.
constexpr Millis latest_waking{2000};

/// Returns a warning for the players if the record has just fallen behind, or caught up.
std::string save(Table& table, const std::string& lines) {
  const bool was_behind = !table.unwritten.empty();
  table.unwritten += lines;
  if (!table.unwritten.empty() && !table.file.append(table.unwritten)) {
    table.unwritten.clear();
  }
  if (was_behind == !table.unwritten.empty()) {
    return "";
  }
  return club_line("warning", was_behind
                                  ? "the record could be written again, and now has every move"
                                  : "the match goes on but is not being saved");
}

/// The players have agreed on another game, and those who watch them come along.
void go_on_to_next(Club& club, MatchId id, const Terms& terms) {
  const OpenMatch& match = club.matches.at(id);
  try {
    check_room_for_match(club, match.players.x);
    check_room_for_match(club, match.players.o);
    const MatchId next = start_match(club, match.players, terms);
    for (Session& session : club.sessions) {
      session.call = session.at.match == id ? next : session.call;
      session.is_touched = session.is_touched || session.call == next;
    }
  } catch (const std::runtime_error&) {
    send_to_table(club, id, club_line("warning", "the club has no room for that match"), true);
  }
}

/// Nothing is shown until it is in the record.
void carry_out(Club& club, MatchId id, MatchChange change) {
  Table& table = club.matches.at(id).table.value();
  table.state = std::move(change.state);
  std::string actions;
  std::string notices;
  const auto add = [&](const Action& action) {
    record::append(table.record, action);
    actions += record::to_line(action);
  };
  for (const Effect& effect : change.effects) {
    visit_cases(
        effect, [&](const Happened& it) { add(it.action); },
        [&](const ClockReading& it) { add(it); },
        [&](const Offer& it) { notices += room::to_line(it); },
        [&](const Declined& it) { notices += room::to_line(it); },
        [&](const Presence& it) { notices += room::to_line(it); },
        [&](const Said& it) { send_to_table(club, id, room::to_line(it), true); },
        [](const auto&) {});
  }
  const std::string warning = save(table, actions);
  send_to_table(club, id, actions + notices + warning);
  if (!actions.empty()) {
    note_result(club, id, table.state.match);
  }
}

void pass_time(Club& club, MatchId id) {
  Table& table = club.matches.at(id).table.value();
  const auto time = std::chrono::floor<Millis>(club.now - table.time_told);
  const auto wanted = wake_after(table.state);
  table.time_told += time;
  const Elapsed elapsed{time, wanted && time > *wanted + latest_waking};
  carry_out(club, id, update(std::move(table.state), elapsed));
}

std::optional<Time> next_reading(const Table& table) {
  const auto wanted = wake_after(table.state);
  return wanted ? table.time_told + *wanted : table.waits_until;
}

/// Whoever let a whole clock run out has walked away, and would only give away more points.
void end_tournament_match(Club& club, const OpenMatch& match, const Round& round) {
  for (const Mark mark : both_marks) {
    if (Session* session = club.roster.at(match.players[mark]).session) {
      session->free_since = club.now + time_to_rest;
      session->call = session->at.match ? session->call : std::nullopt;
    }
    if (round.early_ending() == Ending::RunsOutOfTime && round.winner() != mark &&
        round.moves().size() < 2) {
      touch(club, match.players[mark],
            "You made no move. " + set_entered(club, match.players[mark], false));
    }
  }
}

}  // namespace

void send_to_table(Club& club, MatchId id, const std::string& lines, bool only_players) {
  const OpenMatch& match = club.matches.at(id);
  for (Session& session : club.sessions) {
    if (!lines.empty() && session.at.match == id &&
        (!only_players || seat_of(match, session.member))) {
      session.connection.send(lines);
    }
  }
}

void take_command(Club& club, Session& session, const Command& command) {
  const std::optional<MatchId> id = session.at.match;
  const auto mark = id ? seat_of(club.matches.at(*id), session.member) : std::nullopt;
  room::Answer reply{Refusal::NoSeat};
  if (mark) {
    pass_time(club, *id);
    MatchChange change =
        update(club.matches.at(*id).table.value().state, GuestAsked{command, *mark});
    reply = {std::get<AnswerGuest>(change.effects.back()).refusal};
    const auto* next = std::get_if<NextMatch>(&change.effects.front());
    next != nullptr ? go_on_to_next(club, *id, next->terms)
                    : carry_out(club, *id, std::move(change));
  }
  session.connection.send(room::to_line(reply));
}

void tell_presence(Club& club, MatchId id, const Presence& presence) {
  pass_time(club, id);
  carry_out(club, id, update(std::move(club.matches.at(id).table.value().state), presence));
}

std::optional<Time> run_clocks(Club& club) {
  std::optional<Time> next;
  std::vector<MatchId> ended;
  for (auto& [id, match] : club.matches) {
    if (!match.table) {
      continue;
    }
    if (next_reading(*match.table).value_or(Time::max()) <= club.now) {
      pass_time(club, id);
      match.table->state.room.value().awaits_return = false;
      match.table->waits_until.reset();
      if (!match.awaits) {
        ended.push_back(id);
      }
    }
    next = sooner(next, next_reading(*match.table));
  }
  for (const MatchId id : ended) {
    note_company(club, id);
  }
  return next;
}

void write_score(Club& club, MatchId id, const Score& total, bool is_settled) try {
  club.database.run(
      "UPDATE matches SET x_wins = ?, o_wins = ?, draws = ?, is_settled = ? WHERE id = ?",
      total.wins.x, total.wins.o, total.draws, is_settled, id);
} catch (const std::runtime_error&) {
  return;
}

void note_result(Club& club, MatchId id, const Match& match) {
  OpenMatch& open = club.matches.at(id);
  const auto awaited = std::exchange(open.awaits, std::nullopt);
  if (is_unfinished(match)) {
    open.awaits = match.round.board().turn();
  }
  open.terms = match.terms;
  if (std::exchange(open.score, score(match)) != score(match)) {
    write_score(club, id, open.score, false);
    recount(club, open.players.x);
    recount(club, open.players.o);
    force_to_disk(club, id);
  }
  if (awaited != open.awaits) {
    touch(club, open.players.x);
    touch(club, open.players.o);
  }
  if (awaited && !open.awaits && open.tournament != 0) {
    end_tournament_match(club, open, match.round);
  }
}

}  // namespace ttt::club
