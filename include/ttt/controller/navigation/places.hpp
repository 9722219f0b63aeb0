#pragma once

// Where the player can be, and all that the program knows about them.

#include "ttt/controller/effect.hpp"
#include "ttt/controller/puzzle/puzzle_run.hpp"
#include "ttt/controller/settings/form.hpp"
#include "ttt/controller/study/study.hpp"
#include "ttt/model/past_match.hpp"

namespace ttt::nav {

struct Home {
  enum class Row { Invitation, Continue, TwoPlayers, Computer, Rooms, Daily, Practice, PastGames };

  /// This is not an index, because rows that arrive late would then move the selection.
  Row selected = Row::TwoPlayers;
  std::optional<SavedMatch> saved;
  std::optional<RoomChoice> invitation;
  bool has_sought_saved = false;
  bool has_sought_rooms = false;
  bool has_rooms = true;  ///< False in a club, whose members meet in its lobby.
  bool operator==(const Home&) const = default;
};

/// A club asks for a name, and then for its PIN.
struct Entrance {
  enum class Step { Name, Pin, NewPin, PinAgain };

  Step step = Step::Name;
  std::string name;
  std::string new_pin;

  bool operator==(const Entrance&) const = default;
};

/// A member's home screen.
struct Lobby {
  /// Rows come and go, so the selection is a row and not an index.
  struct Row {
    enum class Kind { Challenge, OwnChallenge, Tournament, Waiting, Alone, Standings, Member };

    Kind kind = Kind::Challenge;
    std::string key;  ///< The member's key in `ClubView::members`, or the match's number.

    bool operator==(const Row&) const = default;
  };

  Row selected;

  bool operator==(const Lobby&) const = default;
};

/// The standings. For an organiser they list every member, and are the home screen.
struct Standings {
  std::string selected;            ///< A member's name.
  std::optional<Intent> question;  ///< What the organiser has yet to say yes to.

  bool operator==(const Standings&) const = default;
};

struct Rooms {
  std::optional<std::vector<RoomChoice>> open;
  /// The address of the selected room, since rooms come and go. Empty on a row for hosting.
  std::string selected;
  bool by_ssh = false;  ///< Which of the two rows for hosting is selected.
  bool operator==(const Rooms&) const = default;
};

struct Puzzles {
  PuzzleRun run;
  MatchRequest asked;
  bool starts_with_day = false;
  bool has_begun = false;
  bool operator==(const Puzzles&) const = default;
};

/// The list of past matches. The latest are read first and shown at once, and the rest follow.
struct PastGames {
  static constexpr std::size_t first_page = 200;

  std::optional<std::vector<PastMatch>> matches;
  bool has_all = false;
  std::size_t selected = 0;
  bool asks_to_delete = false;
  bool operator==(const PastGames&) const = default;
};

struct TotalsList {
  Totals totals;
  std::size_t selected = 0;
  bool operator==(const TotalsList&) const = default;
};

struct Studying {
  MatchRequest asked;  ///< The request names the record, unless the game came from elsewhere.
  std::optional<int> wanted;  ///< The round that is being read.
  int round_count = 1;
  std::optional<Study> study;
  bool operator==(const Studying&) const = default;
};

/// A match is being set up, which takes time only in a room, or while line mode asks for names.
struct Opening {
  Settings asked;
  std::string notice;
  Notice::Question question{};  ///< What the notice asks, if anything.
  bool takes_over = false;
  std::optional<bool> continues;  ///< Whether to go on with the room's unfinished match.
  /// A member at the quota is asked whether this match may be deleted.
  std::optional<PastMatch> to_give_up;
  bool operator==(const Opening&) const = default;
};

/// The player has asked for something that is hard to take back, and has to say yes to it.
struct Confirmation {
  /// Where the player wants to go. If this is empty, they want the verb.
  std::optional<Destination> leaves_for;
  Verb verb = Verb::Resign;
  bool operator==(const Confirmation&) const = default;
};

struct Playing {
  State state;
  MatchRequest asked;
  std::optional<Confirmation> confirmation;
  bool closed = false;  ///< True once the record ends with a "closed" line.
  /// A script that hosts a complete match again waits a moment, for the others to see its result.
  bool is_paused = false;
  std::optional<Retry> retry;
  int moves_since_saved = 0;
  bool saving_failed = false;
  std::optional<Effect> ending;
  std::optional<Destination> destination;  ///< Set if it was this player who left.
  std::optional<std::string> failure;      ///< Why the match cannot go on.
  Scheme scheme{};

  // What is open over the match, which goes on behind it together with its room.
  std::optional<Study> study;         ///< The study of the round that has ended.
  std::optional<Form> proposal;       ///< The form for the room's next match.
  std::optional<std::size_t> person;  ///< The selected row in the host's list of who is there.

  bool operator==(const Playing&) const = default;
};

using PlaceKinds = std::variant<Home, Entrance, Lobby, Standings, Form, Rooms, Puzzles, PastGames,
                                TotalsList, Studying, Opening, Playing>;
using Place = OneOf<PlaceKinds>;

struct OpenPlace {
  Place place;
  std::string problem;  ///< Why the last thing that was tried from this place failed.
  bool operator==(const OpenPlace&) const = default;
};

struct LeftMatch {
  State state;
  std::optional<Path> file;
  int unsaved_moves = 0;
  std::optional<Effect> ending;  ///< The news that ended the match. Empty if it was broken off.
  bool operator==(const LeftMatch&) const = default;
};

/// How to return to the last match from a shell.
struct WayBack {
  std::string command;
  std::optional<Scheme> scheme;
  std::optional<Path> file;
  bool operator==(const WayBack&) const = default;
};

struct Navigation {
  Settings settings;  ///< Once a match has started, only the preferences are left in this.
  bool full_screen = false;
  /// The player is at the last place, and Esc leads to the one before it.
  std::vector<OpenPlace> stack;
  /// Forms that were closed, so that each opens again as it was left.
  std::map<FormKind, Form> drafts;
  /// This run's matches, which fill in the forms even if they were not saved.
  std::vector<Match> played;
  /// The match that was just left. A search of the records misses it if it was not saved.
  std::optional<SavedMatch> waiting;
  /// The match whose outcome is printed on quitting, unless the player goes on to something else.
  std::optional<LeftMatch> left;
  std::optional<WayBack> way_back;
  /// The game that was last chosen or played, which the forms then offer.
  std::optional<Rules> game;
  std::optional<ClubView> club;
  Day today;
  Progress progress;
  Progress unsaved;           ///< The part of `progress` that may not be in its file yet.
  bool has_progress = false;  ///< False while the progress file has to be read, or read again.
  bool has_warned_of_progress = false;
  bool operator==(const Navigation&) const = default;
};

/// The place where the player is, or null if it is of another kind.
template <typename Wanted>
[[nodiscard]] auto* at(auto& navigation) {
  return navigation.stack.empty() ? nullptr : std::get_if<Wanted>(&navigation.stack.back().place);
}

/// Null unless the study board is open, by itself or over a match.
[[nodiscard]] auto* study_at(auto& navigation) {
  auto* studying = at<Studying>(navigation);
  auto* playing = at<Playing>(navigation);
  if (studying != nullptr && studying->study) {
    return &*studying->study;
  }
  return playing != nullptr && playing->study ? &*playing->study : nullptr;
}

/// Null unless a form is open, by itself or over a match.
[[nodiscard]] auto* form_at(auto& navigation) {
  auto* playing = at<Playing>(navigation);
  return playing != nullptr && playing->proposal ? &*playing->proposal : at<Form>(navigation);
}

[[nodiscard]] inline bool lacks_names(const MatchRequest& request) {
  return request.venue == Venue::Here && !request.resume &&
         (lacks_name(request, Mark::X) || lacks_name(request, Mark::O));
}

/// Whether the player came from the home screen, and so returns to it.
[[nodiscard]] inline bool has_menus(const Navigation& navigation) {
  return navigation.club || std::holds_alternative<Home>(navigation.stack.front().place);
}

/// Whether Esc leads anywhere. A call to a room can always be given up.
[[nodiscard]] inline bool can_go_back(const Navigation& navigation) {
  return navigation.stack.size() > 1 || at<Opening>(navigation) != nullptr;
}

[[nodiscard]] std::vector<Home::Row> rows_of(const Home& home);
[[nodiscard]] std::vector<Lobby::Row> lobby_rows(const Navigation& navigation);

/// Whether this member has entered the latest tournament.
[[nodiscard]] bool has_entered(const Navigation& navigation);

/// Null if the standings are empty.
[[nodiscard]] const Member* selected_member(const ClubView& club, const Standings& standings);

/// The game that a form would offer.
[[nodiscard]] inline Rules game_in_hand(const Navigation& navigation) {
  return navigation.game.value_or(navigation.settings.request.terms.rules);
}

/// How many rows for hosting stand above the rooms.
inline constexpr std::size_t ways_to_host = 2;

/// Null while the list is empty.
[[nodiscard]] const PastMatch* selected_match(const PastGames& games);

}  // namespace ttt::nav

extern template struct ttt::OneOf<ttt::nav::PlaceKinds>;
