#pragma once

#include "view/screen/screen.hpp"

namespace ttt::view {

[[nodiscard]] Screen history_screen(const Context& context);

}  // namespace ttt::view
