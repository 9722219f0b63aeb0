#include "controller/puzzle/puzzle_run.hpp"

#include <algorithm>

namespace ttt {
namespace {

/// A course that is left open goes on from classic at this rank to the next game.
constexpr int last_classic_rank = 6;

/// Among the named games that have puzzles, with five in a row straight after the first.
Rules game_after(const Rules& rules) {
  std::vector<NamedGame> games = named_games();
  std::erase_if(games, [](const NamedGame& game) { return !game.puzzle_lengths; });
  std::rotate(games.begin() + 1, games.end() - 1, games.end());
  const auto next = std::ranges::find(games, rules, &NamedGame::rules) + 1;
  return (next != games.end() ? *next : games.front()).rules;
}

void start_try(PuzzleRun& run) {
  run.match = match_on(run.puzzle.round);
  run.moves_left = run.puzzle.moves;
  run.phase = PuzzleRun::Phase::Solving;
}

void conclude(PuzzleRun& run, bool solved) {
  run.phase = solved ? PuzzleRun::Phase::Solved : PuzzleRun::Phase::Failed;
  run.has_failed = run.has_failed || !solved;
  run.streak = run.has_failed ? 0 : run.streak + 1;
}

}  // namespace

Match match_on(const Round& round) {
  const Seat solver{*Name::parse("Solver")};
  Match match{.terms = {round.opening().rules()}, .seats = {solver, solver}, .round = round};
  match.seats[other(round.board().turn())] = {*Name::parse("Computer"), Occupant::Computer};
  return match;
}

std::optional<PuzzleRun::Work> PuzzleRun::work() const {
  if (phase == Phase::Setting) {
    const auto game = std::ranges::find(named_games(), rules, &NamedGame::rules);
    constexpr std::uint64_t far_from_other_seeds = 0x9E3779B97F4A7C15;
    return PuzzleOrder{rules, game->puzzle_lengths.value().at(static_cast<std::size_t>(rank - 1)),
                       course.seed + puzzles_set * far_from_other_seeds};
  }
  return phase == Phase::Judging ? std::optional<Work>{PuzzleTry{match.round.board(), moves_left}}
                                 : std::nullopt;
}

void PuzzleRun::take(const Puzzle& set) {
  puzzle = set;
  has_failed = false;
  start_try(*this);
}

void PuzzleRun::take(const PuzzleAnswer& answer) {
  advance(match, Move{other(solver()), answer.reply});
  phase = Phase::Solving;
  if (!answer.still_wins || match.round.is_over()) {
    conclude(*this, answer.still_wins);
  }
}

std::optional<Refusal> PuzzleRun::play(Cell cell) {
  const Move move{solver(), cell};
  if (const auto refusal = check(match, move)) {
    return refusal;
  }
  advance(match, move);
  --moves_left;
  phase = Phase::Judging;
  if (match.round.is_over()) {
    conclude(*this, match.round.winner() == solver());
  }
  return std::nullopt;
}

void PuzzleRun::go_on() {
  if (phase != Phase::Solved) {
    return start_try(*this);
  }
  if (!course.rank) {
    rank = is_puzzle_of_the_day() ? 1 : std::min(rank + (has_failed ? 0 : 1), highest_rank);
    if (!course.rules && rules == Rules{} && rank > last_classic_rank) {
      rules = game_after(rules);
      rank = 1;
    }
  }
  skip();
}

void PuzzleRun::skip() {
  streak = phase == Phase::Solved ? streak : 0;
  ++puzzles_set;
  phase = Phase::Setting;
}

void PuzzleRun::change_rank(int by) {
  rank = std::clamp(rank + by, 1, highest_rank);
  skip();
}

void PuzzleRun::change_game() {
  skip();
  --puzzles_set;  // Each game has a puzzle of the day.
  course.rules = rules = game_after(rules);
}

}  // namespace ttt
