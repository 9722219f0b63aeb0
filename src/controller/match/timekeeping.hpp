#pragma once

#include "ttt/controller/match/controller.hpp"

namespace ttt {

/// Reads the clock of the side that is about to move, if the match has one.
void press_clock(MatchChange& next, Mark by);

}  // namespace ttt
