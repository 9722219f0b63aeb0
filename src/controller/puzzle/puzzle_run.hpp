#pragma once

#include <optional>
#include <variant>

#include "model/games/games.hpp"
#include "model/puzzle.hpp"
#include "ttt/model/action.hpp"

namespace ttt {

/// The puzzle of the day is no warm-up.
inline constexpr int daily_rank = 5;

/// Between "Solver", who is to move, and "Computer".
[[nodiscard]] Match match_on(const Round& round);

/// Which puzzles the player asked for. What is left open climbs as they are solved.
struct PuzzleCourse {
  std::optional<Rules> rules;
  std::optional<int> rank;
  std::uint64_t seed = 0;
  bool is_daily = false;  ///< The seed is today's date.

  bool operator==(const PuzzleCourse&) const = default;
};

/// One puzzle after another, as a value. The engine's part is `work`, and comes back through
/// `take`.
struct PuzzleRun {
  enum class Phase { Setting, Solving, Judging, Solved, Failed };
  using Work = std::variant<PuzzleOrder, PuzzleTry>;

  PuzzleCourse course;
  Rules rules = course.rules.value_or(Rules{});
  int rank = course.rank.value_or(course.is_daily ? daily_rank : 1);
  std::uint64_t puzzles_set = 0;
  Phase phase = Phase::Setting;
  Puzzle puzzle{Round{Board{rules}}};
  Match match = match_on(puzzle.round);  ///< The puzzle's moves, and then those of this try.
  int moves_left = 0;
  int streak = 0;  ///< How many in a row were solved at the first try.
  bool has_failed = false;

  [[nodiscard]] bool has_ended() const { return phase == Phase::Solved || phase == Phase::Failed; }
  [[nodiscard]] std::optional<Work> work() const;
  [[nodiscard]] Mark solver() const { return puzzle.round.board().turn(); }
  [[nodiscard]] bool is_puzzle_of_the_day() const { return course.is_daily && puzzles_set == 0; }

  void take(const Puzzle& set);
  void take(const PuzzleAnswer& answer);

  /// While solving.
  [[nodiscard]] std::optional<Refusal> play(Cell cell);

  /// To the next puzzle after a solved one, and to another try after a failure.
  void go_on();

  // Each gives up the puzzle in hand.
  void skip();
  void change_rank(int by);
  void change_game();

  bool operator==(const PuzzleRun&) const = default;
};

}  // namespace ttt
