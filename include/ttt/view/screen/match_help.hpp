#pragma once

#include <vector>

#include "ttt/view/screen/match_ui.hpp"
#include "ttt/view/screen/widgets.hpp"

// Tells the player what to press.
namespace ttt::view {

/// The keys that do something just now.
[[nodiscard]] std::vector<KeyHint> key_hints(const MatchUi& ui, const State& state);

/// How far the help page can scroll in this window.
[[nodiscard]] int hidden_help_lines(const MatchUi& ui, const State& state, Size window);

void paint_help(Canvas& canvas, const MatchUi& ui, const State& state, int first_line);

}  // namespace ttt::view
