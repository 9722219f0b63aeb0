#pragma once

// All that can happen to the program, grouped by where it comes from.

#include <variant>

#include "ttt/controller/club.hpp"
#include "ttt/controller/match/state.hpp"
#include "ttt/controller/settings/form.hpp"
#include "ttt/model/judgement.hpp"
#include "ttt/model/move_tree.hpp"
#include "ttt/model/one_of.hpp"
#include "ttt/model/past_match.hpp"

namespace ttt {

// From the player. `Retry`, `AskClub` and a form's edits belong here too.

/// A command for the board on this screen, whether that is a match, a puzzle or a study.
struct Entered {
  Command command;
};

enum class Destination { Shell, Home, NewMatch };

/// The player wants to go from a match to somewhere else.
struct Leave {
  Destination destination{};
  /// Esc is often pressed by reflex, so it never gives up a seat without a question.
  bool by_escape = false;
  /// A typed word is no slip of a finger, so it needs no question.
  bool is_certain = false;
};

/// Whatever else the player can ask for with one key or word. Each place obeys some of them.
enum class Intent {
  Back,
  Quit,
  Interrupt,  ///< Ctrl-C, which leaves a room open and asks nothing.
  EndOfInput,
  GoOn,
  Yes,
  No,
  Resign,  ///< The third answer to the question whether to leave a room in mid-round.
  People,
  Tournament,  ///< Begins one, or ends the one that is running.
  Remove,      ///< Bars the selected member, or lets them in again.
  ResetPin,
  Join,
  Continue,
  Delete,
  Totals,
  NextRound,
  PreviousRound,
  BetterMove,
  BackToGame,
  OtherLine,
  PlayOn,
  TryAgain,
  Save,
  Skip,
  Harder,
  Easier,
  OtherGame,
  Earlier,
  Later,
  Hint,
  Solution
};

/// The player has moved to a row of a list, or opened it.
struct Select {
  std::size_t index = 0;
  bool opens = false;
};

struct ChooseGame {
  Rules rules;
};

/// A member leaves the lobby by a word, for what the full screen reaches through its menus.
struct GoTo {
  enum class Place { Match, Puzzles, PastGames };

  Place place{};
  MatchRequest request;
};

/// Line mode has read a visitor's name, or the name for the first seat that lacks one.
struct Named {
  Name name;
};

/// The study board should show the position after this many moves.
struct ShowPosition {
  std::size_t moves = 0;
};

struct Pasted {
  std::string text;
};

// From a room. `Offer` and `Said` belong here too, and so does `RoomState`, which brings what only
// the link knows, such as the number of watchers.

/// A command that reached the host from a guest's seat.
struct GuestAsked {
  Command command;
  Mark by = guest_mark;
};

/// The host has changed the match, or a guest has taken the seat. The rules must allow the action.
struct Acted {
  Action action;
};

struct Declined {
  Mark by = Mark::X;
  bool operator==(const Declined&) const = default;
};

struct Presence {
  Mark mark = Mark::X;
  bool connected = false;
  bool operator==(const Presence&) const = default;
};

/// A player has quit on purpose.
struct Left {
  std::optional<Mark> by;  ///< Set when a player leaves a room.
  bool operator==(const Left&) const = default;
};

/// The same player has taken this screen's place from another login.
struct Displaced {
  bool operator==(const Displaced&) const = default;
};

/// The host has dealt with this screen's request.
struct Answered {
  std::optional<Refusal> refusal;
  Command command;
};

/// The host came back with a match that does not continue the one on this screen, or a club has
/// sent the match anew.
struct Replaced {
  Match match;
  bool operator==(const Replaced&) const = default;
};

/// The room goes on to a new match, with the same people unless the host has freed the seat.
struct NextMatch {
  Terms terms;
  bool frees_seat = false;
  bool operator==(const NextMatch&) const = default;
};

// From a job. The engine's `Judgement`, `Puzzle` and `PuzzleAnswer` belong here too, and so does
// `PastRound`.

/// What a match's search has found: a move, a hint or a review.
using Finding = std::variant<Cell, Hint, Review>;

struct Found {
  std::uint64_t ticket = 0;
  Finding finding;
};

struct FoundSolution {
  Continuation solution;
};

/// A match that can be returned to.
struct SavedMatch {
  Match match;
  std::optional<std::string> room;
  std::chrono::system_clock::time_point played;
  std::optional<Path> file;  ///< Without a file, the match lasts only as long as the process.
  std::vector<std::string> warnings;
  bool operator==(const SavedMatch&) const = default;
};

struct FoundSaved {
  std::optional<SavedMatch> saved;
  std::string why_not;
  std::vector<Match> latest;  ///< The start of the match that was played last, if there is one.
};

struct RoomChoice {
  std::string address;
  std::string description;
  bool seat_free = true;
  std::string host;
  std::optional<Name> own_seat;  ///< The name under which this user has the seat.
  bool operator==(const RoomChoice&) const = default;
};

struct FoundRooms {
  std::vector<RoomChoice> rooms;
};

struct FoundHistory {
  std::vector<PastMatch> matches;
};

/// The earlier matches and the defaults from which a form is filled in.
struct Recalled {
  std::vector<Match> matches;  ///< Oldest first.
  Name login;
  std::string free_room;
};

/// Words for the player about a call to a room, or about a game that was pasted or saved.
struct Notice {
  enum class Question { None, TakeOver, Continue };

  std::string text;
  Question question = Question::None;
};

// From a file or the clock, mostly in answer to an effect.

struct Started {
  State state;
  bool closed = false;  ///< True if the record ends with a "closed" line.
  std::vector<std::string> warnings;
};

struct Recorded {
  bool has_file = false;  ///< True if a file holds the whole match.
  std::optional<std::string> warning;
};

struct Closed {
  std::optional<Path> file;
  std::string command;  ///< The shell command that would return to the match.
  std::chrono::system_clock::time_point time;
};

struct FoundProgress {
  Progress progress;                   ///< What the file held before the news was added.
  std::optional<std::string> failure;  ///< Why the news could not be added.
};

struct FoundQuota {
  /// The match to offer for deletion. Empty while the visitor has room for another.
  std::optional<PastMatch> to_give_up;
};

struct Deleted {
  bool was_last_played = false;
};

/// A game from a paste, a file or the command line.
struct Imported {
  Match match;
  /// The scheme that was asked for, or else the one that the text is written in.
  std::optional<Scheme> scheme;
  std::string remark;  ///< A note for the player, such as the result that the file records.
  MoveTree tree;
};

/// The time since the last such event, by the monotonic clock.
struct Elapsed {
  Millis time{};
  bool was_stopped = false;  ///< True if the game did not run meanwhile, as after Ctrl-Z.
};

struct Today {
  Day day;
};

/// An effect or a job has failed.
struct Failed {
  std::string cause;
};

// clang-format off
using EventKinds = std::variant<
    // From the player.
    Entered, Retry, Leave, Intent, Select, ChooseGame, GoTo, Named, ShowPosition, Pasted,
    Focus, Choose, Write, Submit, AskClub,
    // From a room.
    GuestAsked, Acted, Offer, Declined, Presence, Left, Displaced, Answered, Replaced, RoomState,
    Said, NextMatch,
    // From a club.
    ClubAnswer, ClubUpdate, ClubNews,
    // From a job.
    Found, Judgement, Puzzle, PuzzleAnswer, FoundSolution, FoundSaved, FoundRooms, FoundHistory,
    PastRound, Recalled, Notice,
    // From a file or the clock.
    Started, Recorded, Closed, FoundProgress, FoundQuota, Deleted, Imported, Elapsed, Today, Failed>;
// clang-format on

using Event = OneOf<EventKinds>;
extern template struct OneOf<EventKinds>;

}  // namespace ttt
