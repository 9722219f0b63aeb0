// A club, as the game of one of its members or organisers sees it.

#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "ttt/model/match.hpp"

namespace ttt {

/// Names a match between two members, and the file of its record.
enum class MatchId : int {};

/// The rounds that count for the standings.
struct Tally {
  int won = 0;
  int drawn = 0;
  int lost = 0;

  [[nodiscard]] int points() const { return 2 * won + drawn; }
  bool operator==(const Tally&) const = default;
};

/// Those from `InLobby` on are for a member who is connected.
enum class Activity { Away, Removed, InLobby, Busy, Watching, Playing };

struct Member {
  Name name;
  Activity activity = Activity::Away;
  std::string opponent;      ///< Empty unless the member is playing.
  bool has_entered = false;  ///< True for an entrant of the latest tournament.
  Tally tally;

  [[nodiscard]] bool is_here() const { return activity >= Activity::InLobby; }
  bool operator==(const Member&) const = default;
};

struct Challenge {
  Name other;  ///< The challenger, or in the challenger's own game the one who is challenged.
  Terms terms;

  bool operator==(const Challenge&) const = default;
};

/// A match that is not finished, and waits for its two players.
struct WaitingMatch {
  MatchId id{};
  Name opponent;
  Terms terms;
  bool is_own_turn = false;

  bool operator==(const WaitingMatch&) const = default;
};

struct Tournament {
  int number = 0;
  Terms terms;
  int minutes_left = 0;  ///< They are rounded up, so zero means that the time is over.

  bool operator==(const Tournament&) const = default;
};

/// What the club has for one person.
struct Agenda {
  std::vector<Challenge> challenges;  ///< Oldest first.
  std::optional<Challenge> own_challenge;
  std::vector<WaitingMatch> matches;
  /// The match to go to at once. The call stands until the game has arrived there.
  std::optional<MatchId> call;
  std::optional<Tournament> tournament;  ///< The latest, even if it is over.
  std::string join_line;                 ///< The ssh command, which only an organiser is told.

  [[nodiscard]] bool has_running_tournament() const {
    return tournament && tournament->minutes_left > 0;
  }

  bool operator==(const Agenda&) const = default;
};

struct ClubView {
  bool is_organiser = false;
  /// If this game runs the SSH server, what it has to say besides the line to join with.
  std::optional<std::string> server_notes;
  std::map<std::string, Member> members;  ///< The key is the name, as `text::fold` gives it.
  Agenda agenda;
  std::string news;    ///< Whole sentences, which stand until the player's next step.
  int unanswered = 0;  ///< How many requests the club has yet to answer.

  bool operator==(const ClubView&) const = default;
};

/// Where a game is, as far as its club cares. The club seats it at the match, or takes it away.
struct Whereabouts {
  bool is_in_lobby = false;
  std::optional<MatchId> match;

  bool operator==(const Whereabouts&) const = default;
};

/// A request to the club. It is an event when the player makes it, and then an effect. A
/// `ClubAnswer` answers.
struct AskClub {
  /// Those from `Who` on are only for an organiser.
  enum class For {
    Name,
    Pin,
    News,  ///< It asks for nothing but that the lobby be brought up to date.
    Challenge,
    Accept,
    Decline,
    CancelChallenge,
    Watch,
    Enter,
    Withdraw,
    Who,  ///< Like `News`, but refused while the club is not open.
    StartTournament,
    EndTournament,
    Remove,
    Allow,
    ResetPin
  };

  For what = For::News;
  std::string text;  ///< A name as it was typed, a PIN, or a tournament's minutes.
  Terms terms;

  bool operator==(const AskClub&) const = default;
};

struct ClubAnswer {
  enum class Kind { Done, Refused, WantsName, WantsPin, WantsNewPin, Welcome };

  Kind kind = Kind::Done;
  std::string text;              ///< Whole sentences, or with `Welcome` the member's name.
  std::filesystem::path folder;  ///< With `Welcome`, the folder of the member's records.
};

/// The members who have changed, and the agenda as it is now.
struct ClubUpdate {
  std::vector<Member> members;
  Agenda agenda;
};

/// What the club says unasked.
struct ClubNews {
  std::string text;  ///< Whole sentences, or for a warning a clause.
  bool is_warning = false;
};

/// A tournament has this clock unless its organiser chooses another.
inline constexpr TimeControl tournament_clock{std::chrono::minutes{3}, std::chrono::seconds{2}};

/// Reads a tournament's length, which is written as a clock's minutes are.
[[nodiscard]] std::optional<Millis> parse_minutes(std::string_view typed);
inline constexpr const char* minutes_form = "a number of minutes up to 180, such as 20";

/// Why this cannot be a PIN. Empty if it can.
[[nodiscard]] std::optional<std::string> pin_fault(std::string_view typed);

void update(ClubView& club, const ClubUpdate& news);

/// Null if the club has not told of that member.
[[nodiscard]] const Member* find_member(const ClubView& club, const Name& name);

struct Standing {
  int rank =
      0;  ///< Equal points share a rank. It is zero for a member who is not in the standings.
  const Member* member = nullptr;
};

/// Those who have entered or have a result, with the best first. `with_others` adds everyone else,
/// those who are here first.
[[nodiscard]] std::vector<Standing> standings_of(const ClubView& club, bool with_others);

}  // namespace ttt
