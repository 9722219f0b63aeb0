#pragma once

#include <string>

#include "controller/puzzle/puzzle_run.hpp"
#include "ttt/model/notation.hpp"

namespace ttt::view {

inline constexpr const char* puzzle_rules =
    "Win within so many moves of your own, whatever the computer does.";

/// "X to move and win in 3."
[[nodiscard]] std::string task_line(const PuzzleRun& run);

/// "Solved.", or "Not solved: " and why.
[[nodiscard]] std::string verdict_line(const PuzzleRun& run, Scheme scheme);

}  // namespace ttt::view
