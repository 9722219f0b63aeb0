// What each game is told of the lobby, and when.
//
// With a thousand members, telling everyone of every change at once would keep the machine too busy
// to pass on moves. So each member's entry notes the version at which it last changed, each session
// notes the version that it has been told, and a few sessions at a time are sent the difference.
// Only what concerns a member in person, such as a challenge, goes out at once.

#include <algorithm>
#include <utility>

#include "server/club.hpp"

namespace ttt::club {
namespace {

constexpr std::size_t sessions_at_a_time = 4;
constexpr Millis between_batches{12};

void publish(Club& club, RosterEntry& entry, const Member& shown) {
  if (std::exchange(entry.shown, shown) != shown || entry.version == 0) {
    entry.version = ++club.version;
  }
}

Agenda agenda_of(const Club& club, const Session& session) {
  Agenda agenda{.call = session.call, .tournament = club.tournament};
  for (const auto& [members, terms] : club.challenges) {
    if (members.o == session.member) {
      agenda.challenges.push_back({name_of(club, members.x), terms});
    } else if (members.x == session.member) {
      agenda.own_challenge = {name_of(club, members.o), terms};
    }
  }
  if (session.member) {
    agenda.matches = waiting_matches(club, *session.member);
    return agenda;
  }
  for (const Session& other : club.sessions) {
    if (other.is_organiser() && !other.hello->detail.empty()) {
      agenda.join_line = other.hello->detail;
    }
  }
  return agenda;
}

}  // namespace

void show(Club& club, MemberId member) {
  RosterEntry& entry = club.roster.at(member);
  Member shown = entry.shown;
  shown.opponent.clear();
  if (entry.session == nullptr) {
    shown.activity = entry.is_removed ? Activity::Removed : Activity::Away;
  } else if (const Whereabouts& at = entry.session->at; !at.match) {
    shown.activity = at.is_in_lobby ? Activity::InLobby : Activity::Busy;
  } else {
    const OpenMatch& match = club.matches.at(*at.match);
    const auto mark = seat_of(match, member);
    shown.activity = mark ? Activity::Playing : Activity::Watching;
    shown.opponent = mark ? name_of(club, match.players[other(*mark)]).text() : "";
  }
  publish(club, entry, shown);
}

void recount(Club& club, MemberId member) {
  const int tournament = club.tournament ? club.tournament->number : 0;
  const Row sums = club.database
                       .run(R"(SELECT sum(iif(x = ?1, x_wins, o_wins)), sum(draws),
                                      sum(iif(x = ?1, o_wins, x_wins)),
                                      (SELECT count(*) FROM entries WHERE member = ?1 AND tournament = ?2)
                               FROM matches WHERE (x = ?1 OR o = ?1) AND tournament = ?2)",
                            member, tournament)
                       .at(0);
  RosterEntry& entry = club.roster.at(member);
  Member shown = entry.shown;
  shown.tally = {sums.number<int>(0), sums.number<int>(1), sums.number<int>(2)};
  shown.has_entered = sums.number<bool>(3);
  publish(club, entry, shown);
}

void touch(Club& club, MemberId member, const std::string& news) {
  if (Session* session = club.roster.at(member).session) {
    session->is_touched = true;
    session->connection.send(news.empty() ? "" : club_line("news", news));
  }
}

/// A game that is not in the lobby needs to hear only of a call.
void bring_up_to_date(Club& club, Session& session) {
  session.is_touched = false;
  if (std::exchange(session.call_told, session.call) == session.call && !session.at.is_in_lobby) {
    return;
  }
  std::string lines;
  if (session.at.is_in_lobby && session.connection.has_sent_all()) {
    for (const auto& [member, entry] : club.roster) {
      lines += entry.version > session.version_told ? member_line(entry.shown) : "";
    }
    session.version_told = club.version;
  }
  const std::string agenda = agenda_lines(agenda_of(club, session));
  if (!lines.empty()) {
    session.connection.send_backlog(lines + agenda);
  } else if (agenda != session.agenda_told) {
    session.connection.send(agenda);
  }
  session.agenda_told = agenda;
}

std::optional<Time> spread_news(Club& club) {
  std::vector<Session*> behind;
  for (Session& session : club.sessions) {
    if (session.is_touched) {
      bring_up_to_date(club, session);
    } else if (session.at.is_in_lobby && session.version_told < club.version &&
               session.connection.has_sent_all()) {
      behind.push_back(&session);
    }
  }
  if (!behind.empty() && club.now >= club.next_news) {
    club.next_news = club.now + between_batches;
    std::ranges::sort(behind, {}, &Session::version_told);
    for (Session* session : std::span{behind}.first(std::min(behind.size(), sessions_at_a_time))) {
      bring_up_to_date(club, *session);
    }
  }
  return behind.empty() ? std::nullopt : std::optional{club.next_news};
}

std::vector<WaitingMatch> waiting_matches(const Club& club, MemberId member) {
  std::vector<WaitingMatch> waiting;
  for (const auto& [id, match] : club.matches) {
    const auto mark = match.awaits ? seat_of(match, member) : std::nullopt;
    if (std::error_code ignored;
        mark && exists(folder_of(club, member) / record_path(club, id).filename(), ignored)) {
      waiting.push_back(
          {id, name_of(club, match.players[other(*mark)]), match.terms, match.awaits == mark});
    }
  }
  return waiting;
}

}  // namespace ttt::club
