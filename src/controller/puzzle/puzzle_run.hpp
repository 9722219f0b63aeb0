#pragma once

#include <variant>

#include "controller/puzzle/course.hpp"
#include "ttt/model/action.hpp"

namespace ttt {

/// Between "Solver", who is to move, and "Computer".
[[nodiscard]] Match match_on(const Round& round);

/// One puzzle after another, as a value: perhaps a day's first, and then those of a course. The
/// engine's part is `work`, and comes back through `take`.
struct PuzzleRun {
  enum class Phase {
    Setting,
    Solving,
    Judging,
    SeekingHint,
    SeekingSolution,
    Showing,  ///< The solution, a move at a time.
    Solved,
    Failed
  };
  enum class HintStep { None, Where, Move };
  using Work = std::variant<PuzzleOrder, DailyOrder, PuzzleTry, SolutionOrder>;

  PuzzleCourse course;
  Day today;               ///< As it was when the run began, so that midnight spoils nothing.
  std::optional<Day> day;  ///< Set while the puzzle in hand is a day's.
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
  PuzzleSolution solution;  ///< From where the hint was asked for, or from the start.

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

  /// What is to be remembered of the puzzle in hand.
  [[nodiscard]] Progress news() const;

  void take(const Puzzle& set, const Progress& progress);
  void take(const PuzzleAnswer& answer);
  void take(const PuzzleSolution& found);

  // While solving. The solution can be had after a failure too.
  [[nodiscard]] std::optional<Refusal> play(Cell cell);
  void ask_for_hint();
  void ask_for_solution();

  /// To the solution's next move, the next puzzle after a solved one, or else another try.
  void go_on();

  // Each gives up the puzzle in hand.
  void skip();
  void change_rank(int by);
  void change_game(const Progress& progress);
  void change_day(Day to);

  bool operator==(const PuzzleRun&) const = default;
};

}  // namespace ttt
