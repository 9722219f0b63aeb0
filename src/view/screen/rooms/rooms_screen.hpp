#pragma once

#include "view/screen/screen.hpp"

namespace ttt::view {

/// Offers to host a room, and lists those that are open to this user.
[[nodiscard]] Screen rooms_screen(const Context& context);

}  // namespace ttt::view
