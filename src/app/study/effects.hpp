#pragma once

// The study board's effects. What goes wrong is a notice, and leaves the board as it was.

#include "controller/navigation/navigation.hpp"

namespace ttt::app {

[[nodiscard]] nav::Input import_pasted(const nav::Import& order);
[[nodiscard]] nav::Notice save_game(const Match& match);

}  // namespace ttt::app
