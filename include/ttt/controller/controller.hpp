#pragma once

#include <optional>
#include <vector>

#include "ttt/controller/effect.hpp"
#include "ttt/controller/event.hpp"
#include "ttt/controller/state.hpp"

namespace ttt {

struct Transition {
  State state;
  std::vector<Effect> effects;
};

/// The state in which play begins or resumes.
[[nodiscard]] State begin(Match match, std::optional<RoomState> room = {});

/// The whole game's behaviour, as a pure function. A refused command leaves the match as it was.
/// An `Action` event must be one that `check` allows.
[[nodiscard]] Transition update(State state, const Event& event);

}  // namespace ttt
