#pragma once

#include "ttt/view/plan.hpp"

namespace ttt::view {

/// Fills in what the plan leaves open from the player's latest matches, the later over the earlier.
[[nodiscard]] Plan recalled(Plan plan, const Lobby& lobby);

}  // namespace ttt::view
