#pragma once

// All that can happen to the program.

#include "controller/navigation/places.hpp"
#include "ttt/controller/event.hpp"

namespace ttt::nav {

/// What the player asks for, besides cells, a match's verbs and a form's answers.
enum class Intent {
  Back,
  Reopen,  ///< The Esc that led back was the start of another key.
  Quit,
  Interrupt,  ///< Ctrl-C, which leaves a room open and asks nothing.
  GoOn,
  Yes,
  No,
  Join,
  Continue,
  Delete,
  Totals,
  NextRound,
  PreviousRound,
  PlayOn,
  Save,
  Skip,
  Harder,
  Easier,
  OtherGame,
  Earlier,
  Later,
  Hint,
  Solution,
};

/// A row of a list.
struct Select {
  std::size_t index = 0;
  bool opens = false;
};

/// On the home screen.
struct ChooseGame {
  Rules rules;
};

struct Pasted {
  std::string text;
};

// The rest are answers to effects and jobs.

struct Started {
  State state;
  bool closed = false;
  std::vector<std::string> warnings;
};

/// From a call to a room, or about a game that was pasted or saved.
struct Notice {
  std::string text;
  bool is_question = false;
};

struct Recorded {
  bool has_file = false;  ///< It holds the whole match.
  std::optional<std::string> warning;
};

struct Closed {
  std::optional<Path> file;
  std::string command;  ///< It would return to the match.
  std::chrono::system_clock::time_point time;
};

struct FoundSaved {
  std::optional<SavedMatch> saved;
  std::string why_not;
  std::vector<Match> latest;  ///< The start of the match that was played last, if there is one.
};

struct FoundProgress {
  Progress progress;                   ///< Before the news.
  std::optional<std::string> failure;  ///< Why that was not saved.
};

struct Recalled {
  std::vector<Match> matches;  ///< Oldest first.
  Name login;
  std::string free_room;
};

struct Deleted {
  bool was_last_played = false;
};

/// What was pasted.
struct Imported {
  Match match;
  Scheme scheme{};
};

struct Today {
  Day day;
};

struct Failed {
  std::string cause;
};

/// A `Name` is a visitor's, or for the first seat that lacks one. A `Destination` leaves a match. A
/// `RoomState` brings what a link knows and is no event of the match, such as its watchers.
using Input =
    std::variant<Intent, Select, FormEdit, Name, Event, Retry, Destination, RoomState, Started,
                 Notice, Recorded, Closed, FoundSaved, Recalled, Deleted, Today, Failed,
                 std::vector<RoomChoice>, std::vector<PastMatch>, PastRound, StudyEvent, Pasted,
                 Imported, Puzzle, PuzzleAnswer, PuzzleSolution, ChooseGame, FoundProgress>;

}  // namespace ttt::nav
