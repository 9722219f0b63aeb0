#pragma once

// A job takes time, so it runs beside the loop for as long as the player's place wants it.

#include "ttt/controller/effect.hpp"

namespace ttt::nav {

/// Searches for a move, a hint or a review. `Found` answers.
struct Think {
  Search search;
  Match match;
  /// A move takes at least this long, so that the player sees it arrive.
  std::chrono::milliseconds pace{};
  bool operator==(const Think&) const = default;
};

/// Waits for a moment. `Intent::GoOn` answers.
enum class Pause {};

/// Looks for a match to continue. `FoundSaved` answers.
struct FindSaved {
  Preferences preferences;
  bool operator==(const FindSaved&) const = default;
};

/// Waits, and then lists the open rooms. `FoundRooms` answers.
struct FindRooms {
  std::chrono::seconds after{};
  bool operator==(const FindRooms&) const = default;
};

/// Looks up what a form is filled in from. `Recalled` answers.
struct Recall {
  MemberFolder folder;
  bool wants_room = false;
  bool operator==(const Recall&) const = default;
};

/// Opens or enters a room. `Started` or a `Notice` answers.
struct CallRoom {
  Settings asked;
  bool takes_over = false;
  std::optional<bool> continues;  ///< Empty until the player has been asked.
  bool operator==(const CallRoom&) const = default;
};

/// Reads the latest past matches. `FoundHistory` answers.
struct ReadHistory {
  MemberFolder folder;
  std::size_t count = 0;
  bool operator==(const ReadHistory&) const = default;
};

/// Reads one round of a record. `PastRound` answers.
struct ReadRound {
  Path file;
  int number = 1;
  bool operator==(const ReadRound&) const = default;
};

using JobKinds =
    std::variant<Think, Pause, FindSaved, FindRooms, Recall, CallRoom, ReadHistory, ReadRound,
                 JudgementOrder, PuzzleOrder, DailyOrder, PuzzleTry, SolutionOrder, UpdateProgress>;
using Job = OneOf<JobKinds>;

}  // namespace ttt::nav

extern template struct ttt::OneOf<ttt::nav::JobKinds>;
