#pragma once

// Where the player can be, and all that the program knows about them.

#include "controller/puzzle/puzzle_run.hpp"
#include "controller/settings/form.hpp"
#include "controller/study/study.hpp"
#include "model/past_match.hpp"
#include "ttt/controller/effect.hpp"

namespace ttt::nav {

using Path = std::filesystem::path;
using view::Destination;
using view::RoomChoice;

/// A match to return to.
struct SavedMatch {
  Match match;
  std::optional<std::string> room;
  std::chrono::system_clock::time_point played;
  std::optional<Path> file;  ///< Without one, it lasts as long as the process.
  std::vector<std::string> warnings;
  bool operator==(const SavedMatch&) const = default;
};

struct Home {
  enum class Row { Invitation, Continue, TwoPlayers, Computer, Rooms, Daily, Practice, PastGames };

  Row selected = Row::TwoPlayers;  ///< Not an index, so that no row that comes late moves it.
  std::optional<SavedMatch> saved;
  std::optional<RoomChoice> invitation;
  bool has_sought_saved = false;
  bool has_sought_rooms = false;
  bool operator==(const Home&) const = default;
};

struct Rooms {
  std::optional<std::vector<RoomChoice>> open;
  std::string selected;  ///< By address, since rooms come and go. Empty for hosting,
  bool by_ssh = false;   ///< and then this tells the two ways apart.
  bool operator==(const Rooms&) const = default;
};

struct Puzzles {
  PuzzleRun run;
  Plan asked;
  bool starts_with_day = false;
  bool has_begun = false;
  bool operator==(const Puzzles&) const = default;
};

struct PastGames {
  std::optional<std::vector<PastMatch>> matches;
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
  Options asked;              ///< Its file is a record, or its game came from elsewhere.
  std::optional<int> wanted;  ///< The round that is being read.
  int round_count = 1;
  std::optional<Study> study;
  bool operator==(const Studying&) const = default;
};

/// A match is being set up, which takes time only in a room, or while line mode asks for names.
struct Opening {
  Options asked;
  std::string notice;
  bool is_question = false;  ///< Whether to take over from the player's other login.
  bool takes_over = false;
  bool operator==(const Opening&) const = default;
};

struct Playing {
  State state;
  Options asked;
  bool closed = false;  ///< As the record is.
  /// A script that hosts a complete match again waits a moment, for the others to see its result.
  bool lingers = false;
  std::optional<Retry> retry;
  int moves_since_saved = 0;
  bool saving_failed = false;
  std::optional<ttt::Effect> ending;
  std::optional<Destination> destination;  ///< Set if it was this player who left.
  std::optional<std::string> failure;      ///< Why it cannot go on.
  Scheme scheme{};
  std::optional<Study>
      study;  ///< Of the round that has ended. The match and its room go on behind it.
  bool operator==(const Playing&) const = default;
};

using Place =
    std::variant<Home, Form, Rooms, Puzzles, PastGames, TotalsList, Studying, Opening, Playing>;

struct Stop {
  Place place;
  std::string problem;  ///< Why the last thing that was tried from here came to nothing.
  bool operator==(const Stop&) const = default;
};

struct LeftMatch {
  State state;
  std::optional<Path> file;
  int unsaved_moves = 0;
  std::optional<ttt::Effect> ending;  ///< Empty if it was broken off.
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
  Options options;  ///< The command line, and from the first match on only what lasts.
  bool full_screen = false;
  std::vector<Stop> stack;  ///< The player is at the last, and Esc leads to the one before.
  std::optional<Stop> just_closed;
  std::map<Topic, Form> drafts;       ///< A form that is closed and opened again is as it was left.
  std::vector<Match> played;          ///< They may be in no record, and still fill in the forms.
  std::optional<SavedMatch> waiting;  ///< The match that was left, which a search might not find.
  std::optional<LeftMatch> left;      ///< Until the player goes on from the home screen.
  std::optional<WayBack> way_back;
  std::optional<Rules> game;  ///< The latest that was chosen or played, which the forms then offer.
  Day today;
  Progress progress;
  Progress unsaved;           ///< The part that is not yet known to be in its file.
  bool has_progress = false;  ///< Otherwise the file is still to be read, or to be read again.
  bool has_warned_of_progress = false;
  bool operator==(const Navigation&) const = default;
};

/// Null unless the player is at such a place.
template <typename Wanted>
[[nodiscard]] const Wanted* at(const Navigation& navigation) {
  return navigation.stack.empty() ? nullptr : std::get_if<Wanted>(&navigation.stack.back().place);
}

/// Null unless the study board is open, by itself or over a match.
[[nodiscard]] const Study* study_at(const Navigation& navigation);

[[nodiscard]] inline bool lacks_names(const Plan& plan) {
  return plan.venue == Venue::Here && !plan.resume &&
         (lacks_name(plan, Mark::X) || lacks_name(plan, Mark::O));
}

/// A call to a room can be given up even if it was the first thing asked for.
[[nodiscard]] inline bool can_go_back(const Navigation& navigation) {
  return navigation.stack.size() > 1 || at<Opening>(navigation) != nullptr;
}

[[nodiscard]] std::vector<Home::Row> rows_of(const Home& home);

/// The game that a form would offer.
[[nodiscard]] inline Rules game_in_hand(const Navigation& navigation) {
  return navigation.game.value_or(navigation.options.plan.terms.rules);
}

/// How many rows for hosting stand above the rooms. A visitor may open no port.
[[nodiscard]] inline std::size_t ways_to_host(const Options& options) {
  return options.shared_account ? 1 : 2;
}

/// Null while there is none.
[[nodiscard]] const PastMatch* selected_match(const PastGames& games);

}  // namespace ttt::nav
