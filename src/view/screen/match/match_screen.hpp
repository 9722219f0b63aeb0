#pragma once

#include "view/screen/screen.hpp"

namespace ttt::view {

/// What works just now, in whichever mode the screen is.
[[nodiscard]] std::vector<Control> match_controls(const MatchUi& ui, const State& state);

/// The rules.
[[nodiscard]] HelpPage game_help(const Rules& rules);

/// Applies a key to the screen, and returns the input that it completes, if any.
[[nodiscard]] Pressed press_in_match(MatchUi& ui, const State& state, const Key& pressed,
                                     Size window);

void paint_play(Canvas& canvas, const MatchUi& ui, const State& state, const Keys& keys);

}  // namespace ttt::view
