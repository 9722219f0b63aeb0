// A match from its start until it is settled: its files, and who is at it.
//
// The record is the truth, and is written first. The database has the match's score for the
// standings, and a start of the club makes up for whatever a kill kept from reaching it.

#include <utility>

#include "server/club.hpp"
#include "ttt/controller/match/controller.hpp"
#include "ttt/os/files.hpp"
#include "ttt/record/store.hpp"
#include "ttt/room/users.hpp"

namespace ttt::club {
namespace {

/// After a restart, a tournament's clock gives the players this long to connect again.
constexpr std::chrono::seconds time_to_return{30};

void lay_table(Club& club, MatchId id, record::Loaded loaded) {
  OpenMatch& match = club.matches.at(id);
  const RoomState room{.reach = Reach::Club,
                       .is_referee = true,
                       .is_tournament = match.tournament != 0,
                       .awaits_return = true};
  State state = begin(loaded.record.match, room);
  match.table.emplace(
      Table{std::move(loaded.record), std::move(loaded.file), std::move(state), "", club.now});
  note_result(club, id, match.table->state.match);
}

/// Returns false if the record cannot be had.
bool load_table(Club& club, MatchId id) {
  auto loaded = record::RecordFile::open(record_path(club, id));
  if (loaded) {
    lay_table(club, id, *std::move(loaded));
  }
  return club.matches.at(id).table.has_value();
}

void put_away(Club& club, MatchId id) {
  OpenMatch& match = club.matches.at(id);
  Table& table = match.table.value();
  if (!match.awaits && !table.record.closed) {
    std::ignore = table.file.append(std::string{record::closed_word} + "\n");
  }
  force_to_disk(club, id);
  if (match.awaits) {
    match.table.reset();
    return;
  }
  const Score total = match.score;
  club.matches.erase(id);
  for (Session& session : club.sessions) {
    session.call = session.call == id ? std::nullopt : session.call;
  }
  write_score(club, id, total, true);
}

}  // namespace

std::filesystem::path record_path(const Club& club, MatchId id) {
  return club.folder / record::club_matches_folder /
         text::format("{}{}", static_cast<int>(id), record::record_suffix);
}

void force_to_disk(Club& club, MatchId id) {
  club.disk.post([file = record_path(club, id)] {
    os::force_to_disk(file);
    return std::string{};
  });
}

std::optional<Mark> seat_of(const OpenMatch& match, std::optional<MemberId> member) {
  if (match.players.x == member) {
    return Mark::X;
  }
  return match.players.o == member ? std::optional{Mark::O} : std::nullopt;
}

MatchId enter_match(Club& club, const Pair& players, int tournament) {
  int number = club.database.run("SELECT max(id) FROM matches").at(0).number<int>(0) + 1;
  while (exists(record_path(club, MatchId{number}))) {
    ++number;  // The database may be older than the records, as after a restore.
  }
  const MatchId id{number};
  const std::filesystem::path file = record_path(club, id);
  std::ignore = os::make_private_folders(file.parent_path());
  club.database.run("INSERT INTO matches (id, x, o, tournament) VALUES (?, ?, ?, ?)", id, players.x,
                    players.o, tournament);
  for (const MemberId player : {players.x, players.o}) {
    const std::filesystem::path folder = folder_of(club, player);
    std::ignore = os::make_private_folders(folder);
    std::filesystem::remove(folder / file.filename());
    create_symlink(file.lexically_relative(folder), folder / file.filename());
  }
  return id;
}

MatchId start_match(Club& club, const Pair& players, const Terms& terms, int tournament) {
  const auto seat_for = [&](MemberId it) {
    return Seat{name_of(club, it), Occupant::Login, room::own_user()};
  };
  record::Record fresh{{ttt::start_match(terms, {seat_for(players.x), seat_for(players.o)}),
                        tournament != 0 ? text::format("tournament-{}", tournament) : "club"}};
  // A clock runs once both sides have a reading, so these keep a first move from stalling too.
  if (tournament != 0) {
    record::append(fresh, ClockReading{Mark::X, terms.clock.value().time});
    record::append(fresh, ClockReading{Mark::O, terms.clock.value().time});
  }
  const MatchId id = enter_match(club, players, tournament);
  auto file = record::RecordFile::create(record_path(club, id), to_text(fresh));
  if (!file) {
    throw std::system_error{file.error()};
  }
  club.matches.insert({id, OpenMatch{players, tournament}});
  lay_table(club, id, {std::move(fresh), *std::move(file)});
  for (const MemberId player : {players.x, players.o}) {
    drop_challenges(club, player, true);
    Session& session = *club.roster.at(player).session;
    session.call = id;
    session.is_touched = true;
  }
  club.matches.at(id).table.value().state.room.value().awaits_return = tournament == 0;
  note_company(club, id);
  return id;
}

void reopen_matches(Club& club) {
  for (const Row& row : club.database.run("SELECT id, x, o, tournament, x_wins, o_wins, draws FROM "
                                          "matches WHERE NOT is_settled")) {
    const auto id = row.number<MatchId>(0);
    club.matches.insert(
        {id, OpenMatch{.players = {row.number<MemberId>(1), row.number<MemberId>(2)},
                       .tournament = row.number<int>(3),
                       .score = {{row.number<int>(4), row.number<int>(5)}, row.number<int>(6)}}});
    if (!load_table(club, id)) {
      club.matches.erase(id);  // The row stays, in case the record is put back or mended.
      continue;
    }
    if (OpenMatch& match = club.matches.at(id); match.tournament != 0) {
      match.table.value().waits_until = club.now + time_to_return;
    }
    note_company(club, id);
  }
}

void seat(Club& club, Session& session) {
  const MatchId id = session.at.match.value();
  const auto found = club.matches.find(id);
  const auto refuse = [&](const char* cause) {
    session.at.match.reset();
    session.connection.send(club_line("no-match", id, std::string{cause}));
  };
  if (found == club.matches.end() ||
      !(found->second.table || seat_of(found->second, session.member))) {
    return refuse("that match is over, or its players have left it");
  }
  const auto mark = seat_of(found->second, session.member);
  if (mark && tournament_match_of(club, *session.member).value_or(id) != id) {
    return refuse("finish your match in the tournament first");
  }
  if (!found->second.table && !load_table(club, id)) {
    return refuse("the record of that match cannot be opened; tell the organiser");
  }
  const Table& table = found->second.table.value();
  const RoomState& room = table.state.room.value();
  session.connection.send_backlog(
      club_line("match", id, mark ? mark_words[*mark] : "", room.is_tournament) +
      to_text(table.record) +
      room::to_line(Presence{Mark::X, room.connected.x || mark == Mark::X}) +
      room::to_line(Presence{Mark::O, room.connected.o || mark == Mark::O}) +
      room::to_line(room::Ready{}) + (room.offer ? room::to_line(*room.offer) : ""));
  if (mark) {
    drop_challenges(club, *session.member, true);
  }
}

/// A player who is on the way counts as there, or whoever arrived first would be told of an
/// absence.
void note_company(Club& club, MatchId id) {
  OpenMatch& match = club.matches.at(id);
  if (!match.table) {
    return;
  }
  PerMark<bool> present{};
  room::SilentSeats silent;
  int watchers = 0;
  for (const Session& it : club.sessions) {
    const bool is_coming = it.call == id && (it.at.is_in_lobby || it.at.match);
    const auto mark = seat_of(match, it.member);
    if (mark && (it.at.match == id || is_coming)) {
      present[*mark] = true;
      silent.silent[*mark] = it.is_silent;
    }
    watchers += !mark && it.at.match == id ? 1 : 0;
  }
  for (const Mark mark : both_marks) {
    tell_presence(club, id, {mark, present[mark]});
  }
  send_to_table(club, id, room::to_line(silent) + room::to_line(room::WatcherCount{watchers}));
  const bool must_run = match.tournament != 0 && match.awaits;
  if (present != PerMark<bool>{} || must_run) {
    return;
  }
  match.table->state.room.value().awaits_return = true;
  if (watchers == 0 && match.table->unwritten.empty()) {
    put_away(club, id);
  }
}

}  // namespace ttt::club
