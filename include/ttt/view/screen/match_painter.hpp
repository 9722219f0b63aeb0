#pragma once

#include "ttt/view/screen/match_ui.hpp"

namespace ttt::view {

void paint_match(Canvas& canvas, const MatchUi& ui, const State& state);

}  // namespace ttt::view
