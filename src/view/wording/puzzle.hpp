#pragma once

#include <string>

#include "controller/puzzle/puzzle_run.hpp"
#include "ttt/model/notation.hpp"

namespace ttt::view {

/// Today's puzzles, by the local date.
[[nodiscard]] PuzzleCourse daily_course();

/// "X to move and win in 3."
[[nodiscard]] std::string task_line(const PuzzleRun& run);

/// "Solved.", or "Not solved: " and why.
[[nodiscard]] std::string verdict_line(const PuzzleRun& run, Scheme scheme);

[[nodiscard]] std::string puzzle_refusal_line(const PuzzleRun& run, Refusal refusal, Cell cell,
                                              Scheme scheme);

}  // namespace ttt::view
