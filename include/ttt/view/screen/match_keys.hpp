#pragma once

#include <optional>
#include <vector>

#include "ttt/view/screen/match_ui.hpp"
#include "ttt/view/screen/widgets.hpp"

namespace ttt::view {

/// Applies a key to the screen, and returns the command that it completes, if any.
[[nodiscard]] std::optional<Command> press(MatchUi& ui, const State& state, const Key& pressed,
                                           Size window);

}  // namespace ttt::view
