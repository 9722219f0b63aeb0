#include "ttt/controller/puzzle/puzzle_run.hpp"

#include <algorithm>

namespace ttt {
namespace {

using Phase = PuzzleRun::Phase;

/// Levels that are left to climb go on from classic at this rank to the next game.
constexpr int last_classic_rank = 6;

void start_try(PuzzleRun& run) {
  run.match = match_on(run.puzzle.round);
  run.moves_left = run.puzzle.moves;
  run.hint = PuzzleRun::HintStep::None;
  run.phase = Phase::Solving;
}

void count_against(PuzzleRun& run, bool PuzzleResult::*blemish) {
  run.result.*blemish = run.result.*blemish || !run.result.is_solved();
  run.streak = 0;
}

void conclude(PuzzleRun& run, bool solved) {
  run.phase = solved ? Phase::Solved : Phase::Failed;
  if (!solved) {
    return count_against(run, &PuzzleResult::missed);
  }
  run.streak += run.result.is_clean() && !run.result.is_solved() ? 1 : 0;
  (run.day.value_or(run.today) < run.today ? run.result.solved_late : run.result.solved) = true;
}

void show_next_move(PuzzleRun& run) {
  advance(run.match,
          Move{run.match.round.board().turn(), run.solution.at(run.moves_played()).move});
  run.phase = Phase::Showing;
}

void climb(PuzzleRun& run) {
  PuzzleCourse& course = run.course;
  run.rank += run.result.is_clean() && run.rank < std::ssize(steps_of(course)) ? 1 : 0;
  if (!course.is_practice() && !course.rules && run.rank > last_classic_rank) {
    course.rules = game_after(Rules{});
    run.rank = 1;
  }
}

}  // namespace

Match match_on(const Round& round) {
  const auto seat = [&](Mark mark) {
    return Seat{*Name::parse(symbol(mark)),
                mark == round.board().turn() ? Occupant::Person : Occupant::Computer};
  };
  return {
      .terms = {round.opening().rules()}, .seats = {seat(Mark::X), seat(Mark::O)}, .round = round};
}

PuzzleKind PuzzleRun::kind() const {
  return day ? daily_kind(*day) : steps_of(course).at(static_cast<std::size_t>(rank - 1));
}

std::optional<PuzzleRun::Work> PuzzleRun::work() const {
  if (phase == Phase::Setting && day) {
    return DailyOrder{*day};
  }
  if (phase == Phase::Setting) {
    constexpr std::uint64_t far_from_other_seeds = 0x9E3779B97F4A7C15;
    const auto by_date = static_cast<std::uint64_t>(today.time_since_epoch().count());
    return PuzzleOrder{kind().rules, kind().moves,
                       course.seed.value_or(by_date) + puzzles_set * far_from_other_seeds,
                       course.is_practice() && !course.rules};
  }
  if (phase == Phase::SeekingHint || phase == Phase::SeekingSolution) {
    return SolutionOrder{match.round.board(), moves_left};
  }
  return phase == Phase::Judging ? std::optional<Work>{PuzzleTry{match.round.board(), moves_left}}
                                 : std::nullopt;
}

Progress PuzzleRun::news() const {
  Progress news;
  if (phase == Phase::Setting || result == PuzzleResult{}) {
    return news;
  }
  if (day && *day <= today) {
    news.days[*day] = result;
  } else if (!day && course.is_practice() && result.solved && result.is_clean()) {
    news.practised.insert(kind());
  }
  return news;
}

void PuzzleRun::take(const Puzzle& set, const Progress& progress) {
  puzzle = set;
  result = day ? result_on(progress, *day) : PuzzleResult{};
  is_retry = false;
  start_try(*this);
}

void PuzzleRun::take(const PuzzleAnswer& answer) {
  advance(match, Move{other(solver()), answer.reply});
  phase = Phase::Solving;
  if (!answer.still_wins || match.round.is_over()) {
    conclude(*this, answer.still_wins);
  }
}

void PuzzleRun::take(const Continuation& found) {
  solution = found;
  if (phase == Phase::SeekingSolution) {
    count_against(*this, &PuzzleResult::shown);
    return show_next_move(*this);
  }
  count_against(*this, &PuzzleResult::hinted);
  hint = HintStep::Where;
  phase = Phase::Solving;
}

std::optional<Refusal> PuzzleRun::play(Cell cell) {
  const Move move{solver(), cell};
  if (const auto refusal = check(match, move)) {
    return refusal;
  }
  advance(match, move);
  --moves_left;
  hint = HintStep::None;
  phase = Phase::Judging;
  if (match.round.is_over()) {
    conclude(*this, match.round.winner() == solver());
  }
  return std::nullopt;
}

void PuzzleRun::ask_for_hint() {
  if (hint == HintStep::None) {
    phase = Phase::SeekingHint;
  } else {
    hint = HintStep::Move;
  }
}

void PuzzleRun::ask_for_solution() {
  start_try(*this);
  phase = Phase::SeekingSolution;
}

void PuzzleRun::go_on() {
  if (phase == Phase::Showing && !match.round.is_over()) {
    return show_next_move(*this);
  }
  if (phase != Phase::Solved) {
    is_retry = true;
    return start_try(*this);
  }
  if (!day && !course.rank) {
    climb(*this);
  }
  skip();
}

void PuzzleRun::skip() {
  streak = phase == Phase::Solved ? streak : 0;
  if (!std::exchange(day, std::nullopt)) {
    ++puzzles_set;
  }
  phase = Phase::Setting;
}

void PuzzleRun::change_rank(int by) {
  rank = std::clamp(rank + by, 1, static_cast<int>(steps_of(course).size()));
  skip();
}

void PuzzleRun::change_game(const Progress& progress) {
  course.rules = game_after(kind().rules);
  rank = course.is_practice() ? first_rank(course, progress) : rank;
  const std::uint64_t count = puzzles_set;  // Each game has its own puzzle for each seed.
  skip();
  puzzles_set = count;
}

void PuzzleRun::change_day(Day to) {
  skip();
  day = to;
}

}  // namespace ttt
