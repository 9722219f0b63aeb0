#pragma once

#include <optional>
#include <variant>

#include "ttt/model/match.hpp"

namespace ttt {

struct Move {
  Mark by = Mark::X;
  Cell cell;
  bool operator==(const Move&) const = default;
};

struct EarlyEnd {
  Mark by = Mark::X;
  Ending ending = Ending::Resigns;
  bool operator==(const EarlyEnd&) const = default;
};

/// What one side's clock shows. There is a reading before each move, and one for each second that
/// passes, so a record and a guest's screen always have the time that the host has shown.
struct ClockReading {
  Mark mark = Mark::X;
  Millis left{};
  bool operator==(const ClockReading&) const = default;
};

struct Undo {
  bool operator==(const Undo&) const = default;
};

struct Redo {
  bool operator==(const Redo&) const = default;
};

struct NextRound {
  bool operator==(const NextRound&) const = default;
};

struct LevelChange {
  Level level = Level::Medium;
  bool operator==(const LevelChange&) const = default;
};

struct Seating {
  Mark mark = Mark::O;
  Seat seat;
  bool operator==(const Seating&) const = default;
};

/// Something that happens to a match. A match is its start and these, in order.
using Action =
    std::variant<Move, EarlyEnd, ClockReading, Undo, Redo, NextRound, LevelChange, Seating, Help>;

/// The most characters in one message to the other player.
inline constexpr std::size_t max_talk_length = 200;

/// Why something that was asked for did not happen.
enum class Refusal {
  Taken,
  OffBoard,
  OutOfTurn,
  RoundOver,
  RoundInPlay,
  MatchOver,
  NothingToUndo,
  NothingToRedo,
  SeatTaken,
  NoOpponent,
  NoComputer,
  NoSeat,
  NoOffer,
  AlreadyAsked,
  HintsOff,
  HostAway,
  WrongBoard,
  BoardClosed,
  NoClock,
  NoRoom,
  NotHost,
  NotAway,
  NoListener,
  TalkTooLong,
  TalkTooFast,
  TalkOff,
  UndoOff,
  NoClaims,
  Forbidden,
};

/// Why the rules refuse the action. Empty if they allow it.
[[nodiscard]] std::optional<Refusal> check(const Match& match, const Action& action);

/// Like `check`, for a move that is yet to be made. Only a record can hold one that renju forbids.
[[nodiscard]] std::optional<Refusal> check_new_move(const Match& match, const Move& move);

/// The match after an action that `check` allows.
[[nodiscard]] Match after(Match match, const Action& action);

/// Like `after`, but in place, which is quicker when many actions are replayed.
void advance(Match& match, const Action& action);

}  // namespace ttt
