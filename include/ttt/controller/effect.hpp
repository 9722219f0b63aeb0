#pragma once

#include <variant>

#include "ttt/controller/event.hpp"

namespace ttt {

/// To be recorded, sent to the room and shown, in that order.
struct Happened {
  Action action;
  Match match;  ///< As it stood just afterwards.
  bool operator==(const Happened&) const = default;
};

/// For this screen.
struct Refused {
  Refusal refusal = Refusal::Taken;
  Command command;
  bool operator==(const Refused&) const = default;
};

/// For the guest's screen: the host has dealt with its request.
struct AnswerGuest {
  std::optional<Refusal> refusal;
  bool operator==(const AnswerGuest&) const = default;
};

/// For the host, who alone changes a room's match.
struct AskHost {
  Command command;
  bool operator==(const AskHost&) const = default;
};

/// What an event brought about, as plain data.
using Effect = std::variant<Happened, Refused, AnswerGuest, AskHost, Hint, Review, Offer, Declined,
                            Presence, Left, Displaced, Replaced>;

}  // namespace ttt
