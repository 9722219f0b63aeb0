// How long puzzles take to make and to answer, and how often one is shorter than was asked for.

#include <iostream>

#include "bench/figures.hpp"
#include "ttt/engine/engine.hpp"
#include "ttt/model/games/games.hpp"

namespace ttt::test {
namespace {

void print_row(const Rules& rules, int moves) {
  constexpr std::uint64_t seeds = 40;
  std::vector<double> making;
  double slowest_answer = 0;
  int shorter = 0;
  for (std::uint64_t seed = 0; seed < seeds; ++seed) {
    auto start = Clock::now();
    const Puzzle puzzle = engine::make_puzzle({rules, moves, seed});
    making.push_back(in_milliseconds(Clock::now() - start));
    shorter += puzzle.moves < moves ? 1 : 0;
    for (const Cell move : seed < 5 ? legal_moves(puzzle.round.board()) : std::vector<Cell>{}) {
      const Board next = *puzzle.round.board().play(move);
      start = Clock::now();
      if (!next.is_over()) {
        std::ignore = engine::answer_try({next, puzzle.moves - 1});
      }
      slowest_answer = std::max(slowest_answer, in_milliseconds(Clock::now() - start));
    }
  }
  std::cout << "| " << game_name(rules) << " | " << moves << " | " << std::fixed
            << std::setprecision(0) << median(making) << " | " << std::ranges::max(making) << " | "
            << slowest_answer << " | " << shorter << " of " << seeds << " |" << std::endl;
}

/// Each kind in the practice takes 40 seeds, and the days are those of 2027.
void print_days_and_practice() {
  std::vector<double> making;
  std::vector<double> solving;
  const auto time = [&](auto make) {
    const auto start = Clock::now();
    const Puzzle puzzle = make();
    const auto made = Clock::now();
    std::ignore = engine::solve_puzzle({puzzle.round.board(), puzzle.moves});
    making.push_back(in_milliseconds(made - start));
    solving.push_back(in_milliseconds(Clock::now() - made));
  };
  for (Day day = std::chrono::year{2027} / 1 / 1; making.size() < 365;
       day += std::chrono::days{1}) {
    time([&] { return engine::daily_puzzle(day); });
  }
  for (const PuzzleKind& kind : practice_steps()) {
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
      time([&] { return engine::make_puzzle({kind.rules, kind.moves, seed, true}); });
    }
  }
  std::cout << "\nDays and practice, ms: making " << median(making) << ", at worst "
            << std::ranges::max(making) << "; the slowest solution " << std::ranges::max(solving)
            << "\n";
}

}  // namespace
}  // namespace ttt::test

int main() {
  std::cout << "| Game | Win in | Making, ms: median | Worst | Slowest answer, ms | Shorter "
               "|\n|---|---|---|---|---|---|\n";
  for (const ttt::NamedGame& game : ttt::named_games()) {
    for (int moves = 1; game.puzzle_lengths && moves <= game.puzzle_lengths->back(); ++moves) {
      ttt::test::print_row(game.rules, moves);
    }
  }
  ttt::test::print_days_and_practice();
}
