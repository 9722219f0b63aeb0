#pragma once

#include <map>
#include <vector>

#include "model/puzzle.hpp"
#include "ttt/model/match.hpp"
#include "ttt/model/notation.hpp"

namespace ttt {

/// What happened at one puzzle. Once it is solved, nothing more counts against it.
struct PuzzleResult {
  bool missed = false;
  bool hinted = false;
  bool shown = false;  ///< Its solution was.
  bool solved = false;
  bool solved_late = false;  ///< After its own day, which does not count for the days in a row.

  [[nodiscard]] bool is_solved() const { return solved || solved_late; }
  [[nodiscard]] bool is_clean() const { return !missed && !hinted && !shown; }
  bool operator==(const PuzzleResult&) const = default;
};

/// A level that a person has beaten in a game, or has drawn with where no more is possible.
struct LadderStep {
  Name name;
  Rules rules;
  int rank = 1;
  bool is_draw = false;

  bool operator==(const LadderStep&) const = default;
};

/// What the game remembers besides its records. Apart from the schemes it only ever grows, so two
/// accounts of it can be merged in either order, and nothing is lost.
struct Progress {
  std::map<Day, PuzzleResult> days;
  std::vector<PuzzleKind> practised;  ///< With a clean solve.
  std::vector<LadderStep> ladder;
  /// As last used in full screen. Nobody names the cells of 3x3 as they do those of 15x15.
  std::optional<Scheme> small_scheme;
  std::optional<Scheme> large_scheme;

  bool operator==(const Progress&) const = default;
};

void merge(Progress& known, const Progress& news);

[[nodiscard]] PuzzleResult result_on(const Progress& progress, Day day);

/// The run of days, each solved on that day, which reaches today or yesterday.
[[nodiscard]] int days_in_a_row(const Progress& progress, Day today);

/// Empty if there is none that can label this board.
[[nodiscard]] std::optional<Scheme> scheme_last_used(const Progress& progress, const Rules& rules);

/// Empty unless exactly one seat is the computer's.
[[nodiscard]] std::optional<Mark> person_against_computer(const Match& match);

/// What rounds against a level, with this score, put on the person's ladder.
[[nodiscard]] std::optional<LadderStep> ladder_step(const Match& match, Level level,
                                                    const Score& rounds);

/// The one above the highest on this ladder, or at the top that one. Empty if it has no step yet.
[[nodiscard]] std::optional<Level> level_to_try(const Progress& progress, const Name& name,
                                                const Rules& rules);

}  // namespace ttt
