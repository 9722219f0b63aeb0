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

/// What that form starts from: the seat if it is free or the player's own, else a place to watch.
[[nodiscard]] Plan plan_to_enter(const Context& context, const RoomChoice& room);
[[nodiscard]] bool holds_seat(const Context& context, const RoomChoice& room);

}  // namespace ttt::view
