#pragma once

#include <variant>

#include "ttt/controller/puzzle/course.hpp"
#include "ttt/model/action.hpp"

namespace ttt {

/// A match on this round, in which the player is to move. The sides have only their marks as names.
[[nodiscard]] Match match_on(const Round& round);

/// A run of puzzles: perhaps a day's first, and then those of a course. `work` says what the engine
/// should do next, and its answer comes back through `take`.
struct PuzzleRun {
  enum class Phase {
    Setting,
    Solving,
    Judging,
    SeekingHint,
    SeekingSolution,
    Showing,  ///< The solution is being shown, a move at a time.
    Solved,
    Failed
  };
  enum class HintStep { None, Where, Move };
  using Work = std::variant<PuzzleOrder, DailyOrder, PuzzleTry, SolutionOrder>;

  PuzzleCourse course;
  Day today;  ///< The date when the run began, so that midnight does not spoil a solve.
  std::optional<Day> day;  ///< Set while the current puzzle is a puzzle of the day.
  int rank = 1;
  std::uint64_t puzzles_set = 0;
  int streak = 0;  ///< How many in a row were solved cleanly.

  // The puzzle in hand.
  Phase phase = Phase::Setting;
  Puzzle puzzle;
  PuzzleResult result;
  bool is_retry = false;
  Match match = match_on(puzzle.round);  ///< The puzzle's moves, and then those of this try.
  int moves_left = 0;
  HintStep hint = HintStep::None;
  /// It starts where the hint was asked for, or else at the puzzle's start.
  Continuation solution;

  [[nodiscard]] PuzzleKind kind() const;
  [[nodiscard]] Mark solver() const { return puzzle.round.board().turn(); }
  [[nodiscard]] std::size_t moves_played() const {
    return match.round.steps().size() - puzzle.round.steps().size();
  }
  [[nodiscard]] bool has_solved_day() const {
    return day && phase != Phase::Setting && result.is_solved();
  }
  [[nodiscard]] bool waits_to_go_on() const { return phase >= Phase::Showing; }
  [[nodiscard]] std::optional<Work> work() const;

  /// What the current puzzle adds to the player's progress.
  [[nodiscard]] Progress news() const;

  void take(const Puzzle& set, const Progress& progress);
  void take(const PuzzleAnswer& answer);
  void take(const Continuation& found);

  // These are for a puzzle that is being solved. The solution can be asked for after a failure too.
  [[nodiscard]] std::optional<Refusal> play(Cell cell);
  void ask_for_hint();
  void ask_for_solution();

  /// Shows the solution's next move, or sets the next puzzle, or starts another try.
  void go_on();

  // Each gives up the puzzle in hand.
  void skip();
  void change_rank(int by);
  void change_game(const Progress& progress);
  void change_day(Day to);

  bool operator==(const PuzzleRun&) const = default;
};

}  // namespace ttt
