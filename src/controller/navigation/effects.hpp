#pragma once

// What navigation asks of the program, as plain data. What has no data is an empty enumeration.

#include "controller/navigation/places.hpp"

namespace ttt::nav {

// Effects are done at once, in order. Each names the input that answers it, and any may be answered
// by `Failed`.

/// At this keyboard: the saved match, or the one in the options' file, or a new one. `Started`.
struct StartMatch {
  Options asked;
  std::optional<SavedMatch> saved;
  bool operator==(const StartMatch&) const = default;
};

/// `Recorded`.
struct Record {
  std::vector<Action> actions;
  bool closes = false;
  bool secures = false;  ///< It is forced to disk.
  bool operator==(const Record&) const = default;
};

/// To the room.
struct Publish {
  ttt::Effect effect;
  bool operator==(const Publish&) const = default;
};

/// A match or a puzzle is there to be seen.
struct NewBoard {
  Scheme scheme{};
  bool operator==(const NewBoard&) const = default;
};

/// It has a move more, or a hint.
enum class PuzzleChanged {};

/// The round that has just ended is a first.
struct Climbed {
  LadderStep step;
  bool operator==(const Climbed&) const = default;
};

struct Warning {
  std::string text;
  bool operator==(const Warning&) const = default;
};

/// For the view.
using Show = std::variant<ttt::Effect, NewBoard, PuzzleChanged, Climbed, Warning>;

/// Frees the record and the room. `Closed`.
enum class CloseMatch {};

/// `Deleted`.
struct Delete {
  Path file;
  std::optional<Path> last_played;  ///< The same file may go by another name.
  bool operator==(const Delete&) const = default;
};

/// Reads the progress, and adds the news. It is a job too, where it can wait. `FoundProgress`.
struct UpdateProgress {
  std::optional<Name> visitor;
  std::optional<Progress> news;  ///< Without it, nothing may be written.
  bool operator==(const UpdateProgress&) const = default;
};

/// `Imported`, or a `Notice`.
struct Import {
  std::string text;
  Options asked;
  bool operator==(const Import&) const = default;
};

/// In a new file in the working folder. A `Notice`.
struct SaveGame {
  Match match;
  bool operator==(const SaveGame&) const = default;
};

struct Exit {
  std::optional<std::string> failure;
  bool operator==(const Exit&) const = default;
};

using Effect = std::variant<StartMatch, Record, Publish, Show, CloseMatch, Delete, UpdateProgress,
                            Import, SaveGame, Exit>;

// A job takes time, so it runs beside the loop for as long as the player's place wants it.

/// `Found`, as an event of the match.
struct Think {
  Search search;
  Match match;
  std::chrono::milliseconds pace{};  ///< The least that a move takes, so that it is seen to arrive.
  bool operator==(const Think&) const = default;
};

/// `Intent::GoOn`.
enum class Linger {};

/// `FoundSaved`.
struct FindSaved {
  Options options;
  bool operator==(const FindSaved&) const = default;
};

/// The open rooms.
struct FindRooms {
  std::chrono::seconds after{};
  std::optional<Name> visitor;
  bool operator==(const FindRooms&) const = default;
};

/// `Recalled`.
struct Recall {
  std::optional<Name> visitor;
  bool wants_room = false;
  bool operator==(const Recall&) const = default;
};

/// `Started`, or a `Notice`.
struct CallRoom {
  Options asked;
  bool takes_over = false;
  bool operator==(const CallRoom&) const = default;
};

/// The past matches.
struct ReadHistory {
  std::optional<Name> visitor;
  bool operator==(const ReadHistory&) const = default;
};

/// `PastRound`.
struct ReadRound {
  Path file;
  int number = 1;
  bool operator==(const ReadRound&) const = default;
};

/// A `JudgementOrder` is answered as an event of the study.
using Job =
    std::variant<Think, Linger, FindSaved, FindRooms, Recall, CallRoom, ReadHistory, ReadRound,
                 JudgementOrder, PuzzleOrder, DailyOrder, PuzzleTry, SolutionOrder, UpdateProgress>;

}  // namespace ttt::nav
