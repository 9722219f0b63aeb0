// All that the club's process knows, and the functions that work on it. One thread runs them all.

#pragma once

#include <ctime>
#include <list>
#include <map>
#include <stdexcept>

#include "server/pairing.hpp"
#include "server/worker.hpp"
#include "ttt/club/client.hpp"
#include "ttt/record/record_file.hpp"

namespace ttt::club {

using Time = std::chrono::steady_clock::time_point;

/// The limits that the manual states.
struct Limits {
  std::size_t names = 5000;
  std::size_t connections = 1200;
  int new_names_in_an_hour = 300;  ///< From one address, behind which there may be a whole school.
  int challenges_in_a_minute = 10;
  std::size_t waiting_matches = 50;
  std::size_t saved_matches = member_quota;
};

/// A connection from a game.
struct Session {
  room::Connection connection;
  std::optional<Hello> hello;
  bool is_gone = false;
  std::optional<MemberId> member;

  // At the entrance.
  std::optional<Name> name;
  /// Set while a PIN may be chosen. It is the hash that the new one would replace, if any.
  std::optional<std::string> may_replace;
  std::string pin;  ///< It is kept only until it has been checked.

  Whereabouts at;
  bool is_silent = false;
  std::optional<MatchId> call;
  std::optional<Time> free_since;  ///< For an entrant, when the wait for an opponent begins.

  // What the game has been told of the lobby.
  std::uint64_t version_told = 0;
  std::string agenda_told;
  std::optional<MatchId> call_told;
  bool is_touched = false;  ///< True if it is to be told at once, and not in its turn.

  [[nodiscard]] bool is_organiser() const { return hello && hello->role >= Role::Organiser; }
};

struct RosterEntry {
  Member shown;
  std::uint64_t version = 0;  ///< The club's version when `shown` last changed.
  bool is_removed = false;
  Session* session = nullptr;
  Time challenges_paid_until;  ///< Each challenge moves this on, which limits their rate.
};

struct OpenChallenge {
  Pair members{};  ///< The challenger is X.
  Terms terms;
};

/// A match that somebody is at, or whose clock must run regardless. The club runs the same
/// controller on it as a room's host does.
struct Table {
  record::Record record;
  record::RecordFile file;
  State state;
  std::string unwritten;  ///< Lines that the file could not take so far.
  Time time_told;
  std::optional<Time> waits_until;  ///< After a restart, when a tournament's clock starts anyway.
};

/// A match that is not settled: it is unfinished, or its players are still at it.
struct OpenMatch {
  Pair players;
  int tournament = 0;
  Terms terms;
  Score score;
  std::optional<Mark> awaits;  ///< The side to move. Empty once the match is finished.
  std::optional<Table> table;
};

struct PinCheck {
  Session* session = nullptr;  ///< Null once it has gone.
  Name name;
  std::optional<std::string> replaces;  ///< As in the session, for a PIN that is being chosen.
  /// The hash of a new PIN, or the hash that an old one has matched. Empty for a wrong PIN.
  std::future<std::string> hash;
};

struct Club {
  explicit Club(std::filesystem::path place) : folder{std::move(place)} {}

  std::filesystem::path folder;
  Limits limits;
  Database database{folder / "club.db"};
  Time now = std::chrono::steady_clock::now();
  std::int64_t date = std::time(nullptr);  ///< The same moment, in seconds since 1970.

  std::list<Session> sessions;
  std::map<MemberId, RosterEntry> roster;
  std::uint64_t version = 1;  ///< It rises with each change that every lobby shows.
  Time next_news;
  std::vector<OpenChallenge> challenges;
  std::map<MatchId, OpenMatch> matches;

  std::optional<Tournament> tournament;
  std::int64_t tournament_ends = 0;
  Time next_pairing;

  std::deque<Session*> pins_to_check;
  std::optional<PinCheck> pin_check;
  Worker hasher;
  Worker disk;
};

/// Thrown for a request that cannot be granted. The text is whole sentences.
class Denied : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// In club.cpp.

/// Reads the database and the records into a new `Club`.
void open_club(Club& club);

/// Does all that is due, given what the sessions have received. Returns when more will be.
std::optional<Time> work(Club& club);

void answer(Club& club, Session& session, const ClubAnswer& reply);

/// Ends the session, and tells its player why unless the cause is empty.
void dismiss(Club& club, Session& session, const std::string& cause);

// In members.cpp.

[[nodiscard]] std::optional<MemberId> find_member(Club& club, const Name& name);

/// Throws `Denied` unless there is such a member.
[[nodiscard]] MemberId member_called(Club& club, const std::string& typed);

/// Gives the member of that name, who is added if there is none.
MemberId enrol(Club& club, const Name& name);

[[nodiscard]] const Name& name_of(const Club& club, MemberId member);
[[nodiscard]] std::filesystem::path folder_of(const Club& club, MemberId member);

void give_name(Club& club, Session& session, const std::string& typed);
void give_pin(Club& club, Session& session, const std::string& pin);

/// Takes the result of the last check, and starts the next. Returns when one that has to wait is
/// due.
std::optional<Time> check_pins(Club& club);

/// Lets the session in as this member.
void admit(Club& club, Session& session, MemberId member);

// Each gives the sentence that answers the organiser.
std::string set_removed(Club& club, MemberId member, bool is_removed);
std::string reset_pin(Club& club, MemberId member);

// In lobby.cpp.

/// Works out how every lobby shows the member. `recount` does so after a result.
void show(Club& club, MemberId member);
void recount(Club& club, MemberId member);

/// Has the member's game told its agenda at once, with any news.
void touch(Club& club, MemberId member, const std::string& news = "");

/// Sends the session what it lacks of the lobby.
void bring_up_to_date(Club& club, Session& session);

/// Does that for those who are due. Returns when the next ones are.
std::optional<Time> spread_news(Club& club);

/// The unfinished matches that the member has not deleted.
[[nodiscard]] std::vector<WaitingMatch> waiting_matches(const Club& club, MemberId member);

// In challenges.cpp. Each that gives a sentence gives the answer to the member.

std::string challenge(Club& club, MemberId member, const AskClub& request);
std::string answer_challenge(Club& club, MemberId member, const AskClub& request);

/// Drops the member's own challenge, and with `both_ways` those to the member too.
void drop_challenges(Club& club, MemberId member, bool both_ways);

/// Throws `Denied` if the member may keep no more matches.
void check_room_for_match(const Club& club, MemberId member);

// In matches.cpp.

[[nodiscard]] std::filesystem::path record_path(const Club& club, MatchId id);
void force_to_disk(Club& club, MatchId id);
[[nodiscard]] std::optional<Mark> seat_of(const OpenMatch& match, std::optional<MemberId> member);

/// Gives a match its number, its row in the database and a link in each player's folder.
MatchId enter_match(Club& club, const Pair& players, int tournament);

/// Starts a match, and calls both players to it.
MatchId start_match(Club& club, const Pair& players, const Terms& terms, int tournament = 0);

/// Takes up the matches that were not settled when the club last ran.
void reopen_matches(Club& club);

/// Seats the session at the match that it says it is at, as a player or a watcher.
void seat(Club& club, Session& session);

/// Tells those at the match who else is, and puts it away if nobody is.
void note_company(Club& club, MatchId id);

// In table.cpp.

void take_command(Club& club, Session& session, const Command& command);

/// Runs the clocks, and returns when one next changes.
std::optional<Time> run_clocks(Club& club);

void tell_presence(Club& club, MatchId id, const Presence& presence);
void send_to_table(Club& club, MatchId id, const std::string& lines, bool only_players = false);

/// If the database cannot take the score, the club's next start reads it from the record.
void write_score(Club& club, MatchId id, const Score& total, bool is_settled);

/// Brings the database and the standings up to the match as it stands.
void note_result(Club& club, MatchId id, const Match& match);

// In tournament.cpp.

/// Reads the latest tournament and its entrants, and counts every member's points for it.
void load_tournament(Club& club);

// Each gives the sentence that answers.
std::string start_tournament(Club& club, const AskClub& request);
std::string end_tournament(Club& club);
std::string set_entered(Club& club, MemberId member, bool has_entered);

/// The member's unfinished match in a tournament.
[[nodiscard]] std::optional<MatchId> tournament_match_of(const Club& club, MemberId member);

/// Counts the minutes and pairs whoever is free. Returns when that is next due.
std::optional<Time> run_tournament(Club& club);

// In migration.cpp.

/// Moves the records and the progress of the first release's visitors from this folder to those
/// of the members with their names. A kill in the middle loses nothing, and the next run goes on.
void take_over_visitors(Club& club, const std::filesystem::path& records);

/// The earlier of two times, of which either may be missing.
[[nodiscard]] inline std::optional<Time> sooner(std::optional<Time> one,
                                                std::optional<Time> another) {
  return one && (!another || one < another) ? one : another;
}

}  // namespace ttt::club
