#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "ttt/controller/effect.hpp"
#include "ttt/controller/match/state.hpp"

namespace ttt {

using Actions = std::vector<Action>;

/// What a command comes to.
using Decision = std::variant<Refusal, Actions, Offer, Declined, Search::Purpose, Left, Said, Muted,
                              SendAway, NextMatch>;

/// Judges a command without carrying it out. `seat` is the asker's seat in a room, and is empty
/// for a watcher and for the shared keyboard of a local match.
[[nodiscard]] Decision decide(const State& state, const Command& command, std::optional<Mark> seat);

/// In a room, only the host carries out such a decision.
[[nodiscard]] bool changes_shared_state(const Decision& decision);

}  // namespace ttt
