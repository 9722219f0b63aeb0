#pragma once

#include "ttt/view/screen/start_screen.hpp"
#include "view/screen/screen.hpp"

// The forms, filled in from the options and from the player's latest matches.
namespace ttt::view {

[[nodiscard]] Screen form_screen(StartScreen form);

[[nodiscard]] Screen visitor_form(const Context& context);
[[nodiscard]] Screen two_players_form(const Context& context);
[[nodiscard]] Screen computer_form(const Context& context);
[[nodiscard]] Screen host_form(const Context& context);
[[nodiscard]] Screen guest_form(const Context& context, const RoomChoice& room);

}  // namespace ttt::view
