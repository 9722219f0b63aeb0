#pragma once

// All that the controller can ask of the program, as plain data. Effects are carried out at once
// and in order. One that has no data is an empty enumeration.

#include "ttt/controller/event.hpp"
#include "ttt/model/move_tree.hpp"

namespace ttt {

// Work on files. Each comment names the event that answers, and `Failed` may answer any of them.

/// Sets up a saved match or a new one at this keyboard. `Started` answers.
struct StartMatch {
  Settings asked;
  std::optional<SavedMatch> saved;
  bool operator==(const StartMatch&) const = default;
};

/// Adds to the match's record. `Recorded` answers.
struct Save {
  std::vector<Action> actions;
  bool closes = false;
  bool forces_to_disk = false;
  bool operator==(const Save&) const = default;
};

/// Frees the record and the room. `Closed` answers.
enum class CloseMatch {};

/// Removes a record. `Deleted` answers.
struct Delete {
  Path file;
  /// The record of the last match, which may be `file` under another name.
  std::optional<Path> last_played;
  bool operator==(const Delete&) const = default;
};

/// Asks whether the member may keep one more match. `FoundQuota` answers.
struct CheckQuota {
  Path folder;
  bool operator==(const CheckQuota&) const = default;
};

/// Reads the player's progress and adds `news` to it. When there is no hurry, this runs as a job.
/// `FoundProgress` answers.
struct UpdateProgress {
  MemberFolder folder;
  std::optional<Progress> news;  ///< If this is empty, the file is only read.
  bool operator==(const UpdateProgress&) const = default;
};

/// Reads a pasted game. `Imported` or a `Notice` answers.
struct Import {
  std::string text;
  MatchRequest asked;
  bool operator==(const Import&) const = default;
};

/// Writes a studied game to a new file in the working folder. A `Notice` answers.
struct SaveGame {
  Match match;
  MoveTree tree;
  bool operator==(const SaveGame&) const = default;
};

struct EndProgram {
  std::optional<std::string> failure;
  bool operator==(const EndProgram&) const = default;
};

// News, which goes first to the room and then to the screen. Each takes what concerns it. A
// `Refused`, a `Hint`, a `Review`, a `ClockReading`, a `SendAway` and most of a room's events are
// news too.

struct Happened {
  Action action;
  Match match;  ///< The match as it stood just after the action.
  bool operator==(const Happened&) const = default;
};

/// The move loses at once, and is held back until it is given again.
struct Warned {
  Cell cell;
  bool operator==(const Warned&) const = default;
};

struct Muted {
  bool is_muted = true;
  bool operator==(const Muted&) const = default;
};

/// The host has dealt with the guest's request.
struct AnswerGuest {
  std::optional<Refusal> refusal;
  bool operator==(const AnswerGuest&) const = default;
};

/// Sends a guest's command to the host, who alone changes a room's match.
struct AskHost {
  Command command;
  bool operator==(const AskHost&) const = default;
};

/// A match or a puzzle has just been put on the screen.
struct NewBoard {
  Scheme scheme{};
  bool operator==(const NewBoard&) const = default;
};

/// The puzzle has one more move, or a hint.
enum class PuzzleChanged {};

/// The round that has just ended is the first to reach this step.
struct Climbed {
  LadderStep step;
  bool operator==(const Climbed&) const = default;
};

struct Warning {
  std::string text;
  bool operator==(const Warning&) const = default;
};

// clang-format off
using EffectKinds = std::variant<
    // Work on files.
    StartMatch, Save, CloseMatch, Delete, CheckQuota, UpdateProgress, Import, SaveGame, EndProgram,
    AskClub,
    // News.
    Happened, Refused, Warned, Hint, Review, AnswerGuest, AskHost, Offer, Declined, Presence, Left,
    Displaced, Replaced, ClockReading, Said, Muted, SendAway, NextMatch,
    NewBoard, PuzzleChanged, Climbed, Warning>;
// clang-format on

using Effect = OneOf<EffectKinds>;
extern template struct OneOf<EffectKinds>;

}  // namespace ttt
