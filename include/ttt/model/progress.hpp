#pragma once

#include <map>
#include <set>
#include <vector>

#include "ttt/model/match.hpp"
#include "ttt/model/notation.hpp"
#include "ttt/model/puzzle.hpp"

namespace ttt {

/// What happened at one puzzle. Once it is solved, nothing more counts against it.
struct PuzzleResult {
  bool missed = false;
  bool hinted = false;
  bool shown = false;  ///< True if the player asked for the solution.
  bool solved = false;
  /// True if it was solved after its own day, which does not count for the days in a row.
  bool solved_late = false;

  [[nodiscard]] bool is_solved() const { return solved || solved_late; }
  [[nodiscard]] bool is_clean() const { return !missed && !hinted && !shown; }
  bool operator==(const PuzzleResult&) const = default;
};

/// A level that a person has beaten in a game, or has drawn with where no more is possible.
struct LadderStep {
  Name name;
  Rules rules;
  Level level = Level::Easy;
  bool is_draw = false;

  auto operator<=>(const LadderStep&) const = default;  // NOLINT(*-nullptr,*-bool-conversion)
};

/// What the game remembers besides its records. Apart from the schemes it only ever grows, so two
/// copies of it can be merged in either order, and nothing is lost.
struct Progress {
  std::map<Day, PuzzleResult> days;
  std::set<PuzzleKind> practised;  ///< The kinds of puzzle that have been solved cleanly.
  std::set<LadderStep> ladder;
  /// The schemes that were last used in full screen. There are two because players name the cells
  /// of 3x3 and of 15x15 differently.
  std::optional<Scheme> small_scheme;
  std::optional<Scheme> large_scheme;

  bool operator==(const Progress&) const = default;
};

void merge(Progress& known, const Progress& news);

/// Whether the progress holds more than the schemes, which nobody would miss.
[[nodiscard]] inline bool has_achievements(const Progress& progress) {
  return !progress.days.empty() || !progress.practised.empty() || !progress.ladder.empty();
}

[[nodiscard]] PuzzleResult result_on(const Progress& progress, Day day);

/// The run of days, each solved on that day, which reaches today or yesterday.
[[nodiscard]] int days_in_a_row(const Progress& progress, Day today);

/// The scheme that was last used for boards of this size. Empty if it cannot label this one.
[[nodiscard]] std::optional<Scheme> scheme_last_used(const Progress& progress, const Rules& rules);

/// The person's side. Empty unless exactly one seat is the computer's.
[[nodiscard]] std::optional<Mark> person_against_computer(const Match& match);

/// The step that the round's result amounts to, whether or not the player had help.
[[nodiscard]] std::optional<LadderStep> step_reached(const Match& match);

/// The step that the round puts on the ladder. A round with help puts none there.
[[nodiscard]] inline std::optional<LadderStep> step_climbed(const Match& match) {
  return match.help ? std::nullopt : step_reached(match);
}

/// One person's steps in one game, from the lowest level up.
[[nodiscard]] std::vector<LadderStep> ladder_of(const Progress& progress, const Name& name,
                                                const Rules& rules);

/// The level above the highest on this ladder, or the top one. Empty if the ladder has no step yet.
[[nodiscard]] std::optional<Level> level_to_try(const Progress& progress, const Name& name,
                                                const Rules& rules);

}  // namespace ttt
