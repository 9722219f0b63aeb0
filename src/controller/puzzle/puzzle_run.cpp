#include "controller/puzzle/puzzle_run.hpp"

#include <algorithm>

namespace ttt {
namespace {

/// The puzzle of the day is no warm-up.
constexpr int daily_rank = 5;

/// A course that is left open goes on from classic at this rank to five in a row.
constexpr int last_classic_rank = 6;
constexpr std::size_t five_in_a_row = 1;

Match match_on(const Round& round) {
  Match match =
      start_match({round.opening().rules()}, {{default_name(Mark::X)}, {default_name(Mark::O)}});
  match.round = round;
  match.seats[round.board().turn()].name = *Name::parse("Solver");
  match.seats[other(round.board().turn())] = {*Name::parse("Computer"), Occupant::Computer};
  return match;
}

}  // namespace

const std::vector<NamedGame>& puzzle_games() {
  static const std::vector<NamedGame> games = [] {
    std::vector<NamedGame> all = named_games();
    std::erase_if(all, [](const NamedGame& game) { return !game.puzzle_lengths; });
    std::rotate(all.begin() + five_in_a_row, all.end() - 1, all.end());
    return all;
  }();
  return games;
}

PuzzleRun::PuzzleRun(const PuzzleCourse& course)
    : course_{course},
      game_{static_cast<std::size_t>(
          std::ranges::find(puzzle_games(), course.rules.value_or(Rules{}), &NamedGame::rules) -
          puzzle_games().begin())},
      rank_{course.rank.value_or(course.is_daily ? daily_rank : 1)},
      match_{match_on(Round{Board{course.rules.value_or(Rules{})}})} {}

std::optional<PuzzleRun::Work> PuzzleRun::work() const {
  if (phase_ == Phase::Setting) {
    const NamedGame& game = puzzle_games().at(game_);
    constexpr std::uint64_t far_from_other_seeds = 0x9E3779B97F4A7C15;
    return PuzzleOrder{game.rules,
                       game.puzzle_lengths.value().at(static_cast<std::size_t>(rank_ - 1)),
                       course_.seed + puzzles_set_ * far_from_other_seeds};
  }
  if (phase_ == Phase::Judging) {
    return PuzzleTry{match_.round.board(), moves_left_};
  }
  return std::nullopt;
}

void PuzzleRun::take(const Puzzle& puzzle) {
  puzzle_ = puzzle;
  has_failed_ = false;
  start_try();
}

void PuzzleRun::take(const PuzzleAnswer& answer) {
  advance(match_, Move{other(solver()), answer.reply});
  phase_ = Phase::Solving;
  if (!answer.still_wins || match_.round.is_over()) {
    conclude(answer.still_wins);
  }
}

std::optional<Refusal> PuzzleRun::play(Cell cell) {
  const Move move{solver(), cell};
  if (const auto refusal = check(match_, move)) {
    return refusal;
  }
  advance(match_, move);
  --moves_left_;
  phase_ = Phase::Judging;
  if (match_.round.is_over()) {
    conclude(match_.round.winner() == solver());
  }
  return std::nullopt;
}

void PuzzleRun::go_on() {
  if (phase_ != Phase::Solved) {
    start_try();
    return;
  }
  if (!course_.rank) {
    rank_ = is_puzzle_of_the_day() ? 1 : std::min(rank_ + (has_failed_ ? 0 : 1), highest_rank);
    if (!course_.rules && game_ == 0 && rank_ > last_classic_rank) {
      game_ = five_in_a_row;
      rank_ = 1;
    }
  }
  skip();
}

void PuzzleRun::skip() {
  streak_ = phase_ == Phase::Solved ? streak_ : 0;
  ++puzzles_set_;
  phase_ = Phase::Setting;
}

void PuzzleRun::change_rank(int rank) {
  rank_ = std::clamp(rank, 1, highest_rank);
  skip();
}

/// Each game has a puzzle of the day.
void PuzzleRun::change_game() {
  const std::uint64_t number = puzzles_set_;
  skip();
  puzzles_set_ = number;
  game_ = (game_ + 1) % puzzle_games().size();
  course_.rules = puzzle_games()[game_].rules;
}

void PuzzleRun::start_try() {
  match_ = match_on(puzzle_.round);
  moves_left_ = puzzle_.moves;
  phase_ = Phase::Solving;
}

void PuzzleRun::conclude(bool solved) {
  phase_ = solved ? Phase::Solved : Phase::Failed;
  has_failed_ = has_failed_ || !solved;
  streak_ = has_failed_ ? 0 : streak_ + 1;
}

}  // namespace ttt
