#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "model/games/games.hpp"
#include "model/puzzle.hpp"
#include "ttt/model/action.hpp"

namespace ttt {

/// The named games that have puzzles, with five in a row after the first.
[[nodiscard]] const std::vector<NamedGame>& puzzle_games();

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
class PuzzleRun {
 public:
  enum class Phase { Setting, Solving, Judging, Solved, Failed };
  using Work = std::variant<PuzzleOrder, PuzzleTry>;

  explicit PuzzleRun(const PuzzleCourse& course);

  [[nodiscard]] Phase phase() const { return phase_; }
  [[nodiscard]] bool has_ended() const {
    return phase_ == Phase::Solved || phase_ == Phase::Failed;
  }
  [[nodiscard]] std::optional<Work> work() const;
  [[nodiscard]] const Puzzle& puzzle() const { return puzzle_; }
  [[nodiscard]] Mark solver() const { return puzzle_.round.board().turn(); }

  /// The puzzle's moves, and then those of this try.
  [[nodiscard]] const Match& match() const { return match_; }
  [[nodiscard]] int moves_left() const { return moves_left_; }
  [[nodiscard]] int rank() const { return rank_; }
  [[nodiscard]] bool is_puzzle_of_the_day() const { return course_.is_daily && puzzles_set_ == 0; }

  [[nodiscard]] bool has_failed() const { return has_failed_; }
  /// How many in a row were solved at the first try.
  [[nodiscard]] int streak() const { return streak_; }

  void take(const Puzzle& puzzle);
  void take(const PuzzleAnswer& answer);

  /// While solving.
  [[nodiscard]] std::optional<Refusal> play(Cell cell);

  /// To the next puzzle after a solved one, and to another try after a failure.
  void go_on();

  // Each gives up the puzzle in hand.
  void skip();
  void change_rank(int rank);
  void change_game();

  bool operator==(const PuzzleRun&) const = default;

 private:
  void start_try();
  void conclude(bool solved);

  PuzzleCourse course_;
  std::size_t game_;  ///< Among `puzzle_games`.
  int rank_;
  std::uint64_t puzzles_set_ = 0;
  Phase phase_ = Phase::Setting;
  Puzzle puzzle_;
  Match match_;
  int moves_left_ = 0;
  int streak_ = 0;
  bool has_failed_ = false;
};

}  // namespace ttt
