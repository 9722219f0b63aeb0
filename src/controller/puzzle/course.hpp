#pragma once

#include <optional>

#include "model/progress.hpp"

namespace ttt {

/// Which puzzles the player asked for, one step after another.
///
/// With a seed or a level, the steps are a game's eight levels, in which lengths repeat. Those are
/// released, so a seed keeps its puzzles. Otherwise it is practice, in which each step is harder.
struct PuzzleCourse {
  std::optional<Rules> rules;
  std::optional<int> rank;  ///< Without one, it climbs with each clean solve.
  std::optional<std::uint64_t> seed;

  [[nodiscard]] bool is_practice() const { return !seed && !rank; }
  bool operator==(const PuzzleCourse&) const = default;
};

[[nodiscard]] std::vector<PuzzleKind> steps_of(const PuzzleCourse& course);

/// Counted from one. Practice goes on after the hardest step that was solved cleanly.
[[nodiscard]] int first_rank(const PuzzleCourse& course, const Progress& progress);

/// Among the games that have puzzles, with five in a row straight after the first.
[[nodiscard]] Rules game_after(const Rules& rules);

}  // namespace ttt
