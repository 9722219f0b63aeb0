// The one kind of tournament: for so many minutes, whoever has entered and is free is paired.

#include <algorithm>
#include <set>
#include <utility>

#include "server/club.hpp"

namespace ttt::club {
namespace {

/// Pairing those who have come free within this time together gives each more to choose from.
constexpr Millis between_pairings{500};

bool is_running(const Club& club) { return club.tournament && club.tournament->minutes_left > 0; }

void count_minutes(Club& club) {
  const auto minutes =
      static_cast<int>(std::max<std::int64_t>(club.tournament_ends - club.date + 59, 0) / 60);
  if (std::exchange(club.tournament.value().minutes_left, minutes) != minutes) {
    ++club.version;
  }
}

/// In the lobby, watching, or looking at the result of a match in the tournament.
bool is_free(const Club& club, const Session& session) {
  if (session.call || session.is_silent || !session.at.match) {
    return !session.call && !session.is_silent && session.at.is_in_lobby;
  }
  const OpenMatch& match = club.matches.at(*session.at.match);
  return match.tournament != 0 || !seat_of(match, session.member);
}

std::vector<Entrant> entrants_of(Club& club) {
  std::set<MemberId> playing;
  for (const auto& [id, match] : club.matches) {
    if (match.tournament != 0 && match.awaits) {
      playing.insert({match.players.x, match.players.o});
    }
  }
  std::vector<Entrant> entrants;
  for (auto& [member, entry] : club.roster) {
    if (entry.session == nullptr || !entry.shown.has_entered) {
      continue;
    }
    std::optional<Time>& since = entry.session->free_since;
    since = !playing.contains(member) && is_free(club, *entry.session) ? since.value_or(club.now)
                                                                       : std::optional<Time>{};
    entrants.push_back({member, entry.shown.tally.points()});
    if (since && since <= club.now) {
      entrants.back().waited = std::chrono::floor<Millis>(club.now - *since);
    }
  }
  return entrants;
}

void pair_entrants(Club& club) {
  const std::vector<Entrant> entrants = entrants_of(club);
  if (std::ranges::count_if(entrants, [](const Entrant& it) { return it.waited.has_value(); }) <
      2) {
    return;
  }
  const Tournament& tournament = club.tournament.value();
  std::vector<Pair> played;
  for (const Row& row : club.database.run(
           "SELECT x, o FROM matches WHERE tournament = ? ORDER BY id", tournament.number)) {
    played.push_back({row.number<MemberId>(0), row.number<MemberId>(1)});
  }
  for (const Pair& players : pair_up(entrants, played)) {
    start_match(club, players, tournament.terms, tournament.number);
  }
}

}  // namespace

void load_tournament(Club& club) {
  for (const Row& row :
       club.database.run("SELECT id, terms, ends FROM tournaments ORDER BY id DESC LIMIT 1")) {
    club.tournament = {row.number<int>(0), room::parse_terms(row.columns[1]).value()};
    club.tournament_ends = row.number(2);
    count_minutes(club);
  }
  for (const auto& [member, entry] : club.roster) {
    recount(club, member);
    show(club, member);
  }
}

std::string start_tournament(Club& club, const AskClub& request) {
  if (is_running(club)) {
    throw Denied{"A tournament is running already. `ttt club end` ends it."};
  }
  const Terms terms{.rules = request.terms.rules, .rounds = 1, .clock = request.terms.clock};
  const auto length = std::chrono::ceil<std::chrono::seconds>(parse_minutes(request.text).value());
  club.database.run("INSERT INTO tournaments (terms, ends) VALUES (?, ?)", terms,
                    club.date + length.count());
  load_tournament(club);
  return "The tournament has begun. Members enter it from the lobby.";
}

std::string end_tournament(Club& club) {
  if (!is_running(club)) {
    throw Denied{"No tournament is running."};
  }
  club.database.run("UPDATE tournaments SET ends = ? WHERE id = ?", club.date,
                    club.tournament->number);
  load_tournament(club);
  return "The tournament is over. The matches in play still count.";
}

std::string set_entered(Club& club, MemberId member, bool has_entered) {
  if (!is_running(club) && has_entered) {
    throw Denied{"No tournament is running."};
  }
  if (!is_running(club)) {
    return "";
  }
  if (has_entered) {
    check_room_for_match(club, member);
  }
  club.database.run(has_entered ? "INSERT OR IGNORE INTO entries VALUES (?, ?)"
                                : "DELETE FROM entries WHERE tournament = ? AND member = ?",
                    club.tournament->number, member);
  recount(club, member);
  return has_entered
             ? "You have entered the tournament. Your match starts as soon as someone is free."
             : "You have left the tournament. Your points stay, and you can enter again.";
}

std::optional<MatchId> tournament_match_of(const Club& club, MemberId member) {
  const auto found = std::ranges::find_if(club.matches, [&](const auto& it) {
    return it.second.tournament != 0 && it.second.awaits && seat_of(it.second, member);
  });
  return found != club.matches.end() ? std::optional{found->first} : std::nullopt;
}

std::optional<Time> run_tournament(Club& club) {
  if (is_running(club) && club.now >= club.next_pairing) {
    club.next_pairing = club.now + between_pairings;
    count_minutes(club);
    try {
      is_running(club) ? pair_entrants(club) : void();
    } catch (const std::runtime_error&) {
      return club.next_pairing;  // The disk may have room by then.
    }
  }
  return is_running(club) ? std::optional{club.next_pairing} : std::nullopt;
}

}  // namespace ttt::club
