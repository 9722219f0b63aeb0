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

struct Resignation {
  Mark by = Mark::X;
  bool operator==(const Resignation&) const = default;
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
using Action = std::variant<Move, Resignation, Undo, Redo, NextRound, LevelChange, Seating>;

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
  Risky,  ///< Only a warning: asked for again, the move is played.
};

/// Empty if the rules allow the action.
[[nodiscard]] std::optional<Refusal> check(const Match& match, const Action& action);

/// The match after an action that `check` allows.
[[nodiscard]] Match after(Match match, const Action& action);

/// The same in place, for replaying many.
void advance(Match& match, const Action& action);

}  // namespace ttt
