#pragma once

#include <optional>

#include "ttt/model/progress.hpp"

namespace ttt {

/// The puzzles that the player asked for, as a series of steps. With a seed or a level, the steps
/// are a game's eight levels, some of which have puzzles of the same length. They must not change,
/// because a seed has to give the same puzzles in every release. Otherwise the course is the
/// practice, in which each step is harder than the last.
struct PuzzleCourse {
  std::optional<Rules> rules;
  std::optional<int> rank;  ///< The step to stay on. Without it, each clean solve climbs one.
  std::optional<std::uint64_t> seed;

  [[nodiscard]] bool is_practice() const { return !seed && !rank; }
  bool operator==(const PuzzleCourse&) const = default;
};

[[nodiscard]] std::vector<PuzzleKind> steps_of(const PuzzleCourse& course);

/// The step to start on, counted from one. Practice goes on after the hardest step that was solved
/// cleanly.
[[nodiscard]] int first_rank(const PuzzleCourse& course, const Progress& progress);

/// The next game that has puzzles. Five in a row comes straight after the classic game.
[[nodiscard]] Rules game_after(const Rules& rules);

}  // namespace ttt
