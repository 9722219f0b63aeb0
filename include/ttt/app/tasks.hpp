#pragma once

#include "ttt/app/options.hpp"

namespace ttt::app {

/// Everything from the home screen to the parting words.
void play(Options options);

void print_analysis(const Options& options);
void print_rooms();

}  // namespace ttt::app
