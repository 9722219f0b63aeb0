#pragma once

#include <string>

#include "ttt/controller/puzzle/puzzle_run.hpp"

// Words for puzzles.
namespace ttt::view {

inline constexpr const char* puzzle_rules =
    "Win within so many moves of your own, whatever the computer does.";

/// "Tuesday 2026-12-29"
[[nodiscard]] std::string day_text(Day day);

/// "Step 2 of 12", or for a course of levels "Level 2".
[[nodiscard]] std::string rank_text(const PuzzleRun& run);

/// "X to move and win in 3.", with the moves that are left.
[[nodiscard]] std::string task_line(const PuzzleRun& run);

/// The words that follow "Not solved: ".
[[nodiscard]] std::string failure_cause(const PuzzleRun& run, Scheme scheme);

/// "Days in a row: 3." Scripts rely on it.
[[nodiscard]] std::string streak_line(int days);

/// The line to share for a solved puzzle of the day. It names no move.
[[nodiscard]] std::string share_line(const PuzzleRun& run, const Progress& progress);

struct PuzzleHint {
  std::string text;
  std::vector<Cell> cells;  ///< The cells to light.
};

/// The hint that the run has reached: where to look, or the move.
[[nodiscard]] PuzzleHint puzzle_hint(const PuzzleRun& run, Scheme scheme);

/// "X plays 5. It threatens to win at 9.", for the solution's move that was shown last.
[[nodiscard]] std::string solution_step_line(const PuzzleRun& run, Scheme scheme);

}  // namespace ttt::view
