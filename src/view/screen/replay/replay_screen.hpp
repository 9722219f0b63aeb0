#pragma once

#include "view/screen/screen.hpp"

namespace ttt::view {

[[nodiscard]] Screen replay_screen(const RoundWanted& first);

}  // namespace ttt::view
