#pragma once

#include <cstdint>
#include <optional>
#include <variant>

#include "ttt/controller/state.hpp"
#include "ttt/model/action.hpp"
#include "ttt/model/advice.hpp"

namespace ttt {

enum class Verb { Undo, Redo, Resign, Rematch, Agree, Decline, Hint, Review, Quit };

inline constexpr text::Keywords<Verb, 9> verb_words{
    {"undo", "redo", "resign", "rematch", "agree", "decline", "hint", "review", "quit"}};

/// What a player can ask for: a cell to play, a level for the computer, or a verb.
using Command = std::variant<Cell, Level, Verb>;

/// A command from this screen.
struct Entered {
  Command command;
};

/// A command that reached the host from the guest's seat.
struct GuestAsked {
  Command command;
};

/// The engine's result: a move, a hint or a review.
using Finding = std::variant<Cell, Hint, Review>;

struct Found {
  std::uint64_t ticket = 0;
  Finding finding;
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

/// A deliberate quit.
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

/// The host came back with a match that does not continue the one on this screen.
struct Replaced {
  Match match;
  bool operator==(const Replaced&) const = default;
};

/// After the first three come the facts that a room reports.
using Event = std::variant<Entered, GuestAsked, Found, Action, Offer, Declined, Presence, Left,
                           Displaced, Answered, Replaced>;

}  // namespace ttt
