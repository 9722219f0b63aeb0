#pragma once

#include <memory>

#include "ttt/view/screen/terminal.hpp"
#include "view/frontend.hpp"

namespace ttt::view {

/// Passes the terminal's input to the screens, and their frames back.
[[nodiscard]] std::unique_ptr<Frontend> full_screen_on(std::unique_ptr<Terminal> terminal);

}  // namespace ttt::view
