// The engine's speed, beside plain alpha-beta, and how well it keeps to its limits.

#include <benchmark/benchmark.h>
#include <unistd.h>

#include <array>

#include "bench/figures.hpp"
#include "support/games.hpp"
#include "support/plain_search.hpp"
#include "ttt/engine/engine.hpp"

namespace ttt::test {
namespace {

using namespace std::chrono_literals;

struct Work {
  std::string name;
  Board board;
  bool every_move = true;
};

std::vector<Work> solving_work() {
  return {{"4,4,4 openings", Board{rules(4, 4, 4)}},
          {"5,5,4 openings", Board{rules(5, 5, 4)}},
          {"5,5,4 replies to the centre", *Board{rules(5, 5, 4)}.play({2, 2})},
          {"6,5,4 empty board", Board{rules(6, 5, 4)}, false}};
}

char initial(Bounds bounds) {
  return bounds.proved() ? value_words[*bounds.proved()].front() : '?';
}

/// The label shows the values found, so that the two searches can be compared.
void solve_with_engine(benchmark::State& state, const Work& work) {
  const engine::Limits limits{10s};
  while (state.KeepRunning()) {
    std::string values;
    if (work.every_move) {
      for (const engine::Verdict& move : engine::analyze(work.board, limits).moves) {
        values += initial(move.bounds);
      }
    } else {
      values += initial(engine::evaluate(work.board, limits));
    }
    state.SetLabel(values);
  }
}

void solve_plainly(benchmark::State& state, const Work& work) {
  while (state.KeepRunning()) {
    PlainSearch search{work.board.rules(), 60s};
    std::string values;
    const auto note = [&](int value) {
      const auto proved = static_cast<Value>(value + 1);
      values += initial(search.ran_out() ? Bounds{} : Bounds{proved, proved});
    };
    if (work.every_move) {
      for (const Cell move : free_cells(work.board)) {
        note(-search.value(*work.board.play(move)));
      }
    } else {
      note(search.value(work.board));
    }
    state.SetLabel(values);
  }
}

/// The time is for all 4,520 positions. The counter is the median time of the slowest one.
void every_classic_move(benchmark::State& state) {
  const std::vector<Board> boards = classic_positions();
  std::vector<std::vector<double>> times(boards.size());
  while (state.KeepRunning()) {
    for (std::size_t index = 0; index < boards.size(); ++index) {
      const auto start = Clock::now();
      benchmark::DoNotOptimize(engine::choose_move(boards[index], Level::Hard, {}, index));
      times[index].push_back(in_milliseconds(Clock::now() - start));
    }
  }
  state.counters["slowest_ms"] = median(std::ranges::max(times, {}, median));
}

/// Plays the start of a game on each board, with a move, an analysis and at last a review.
void keep_to_limits(benchmark::State& state) {
  const std::chrono::milliseconds think{state.range(0)};
  const int plies = static_cast<int>(state.range(1));
  const auto timed = [&](const std::string& counter, auto work) {
    const auto start = Clock::now();
    auto result = work();
    double& worst = state.counters[counter].value;
    worst = std::max(worst, in_milliseconds(Clock::now() - start - think));
    return result;
  };
  while (state.KeepRunning()) {
    for (const Rules& shape :
         {rules(5, 5, 4), rules(7, 7, 5), rules(3, 20, 4), rules(20, 20, 3), rules(20, 20, 5),
          rules(20, 20, 8), rules(20, 20, 20), Rules::of(Game::Ultimate),
          Rules::of(Game::Vanishing), Rules::of(Game::Misere)}) {
      Round round{Board{shape}};
      const engine::Limits kept{.think = think, .memory = engine::make_memory()};
      while (!round.is_over() && round.board().move_count() < plies) {
        const Board board = round.board();
        timed("overrun_ms", [&] { return engine::analyze(board, kept); });
        const Cell move =
            timed("overrun_ms", [&] { return engine::choose_move(board, Level::Hard, kept, 1); });
        round.add({board.turn(), move, *board.play(move)});
      }
      timed("review_overrun_ms", [&] { return engine::review(round, kept); });
    }
  }
  state.counters["peak_MB"] = static_cast<double>(status_field(getpid(), "VmHWM")) / 1024;
}

/// Blocks a four on a large board.
void forced_move(benchmark::State& state) {
  Board board{rules(19, 19, 5)};
  for (const Cell move : {Cell{9, 7}, {9, 6}, {9, 8}, {8, 8}, {9, 9}, {7, 7}, {9, 10}}) {
    board = *board.play(move);
  }
  while (state.KeepRunning()) {
    benchmark::DoNotOptimize(engine::choose_move(board, Level::Hard, {}, 0));
  }
}

/// The slowest, since it solves the whole game.
void first_exact_move(benchmark::State& state, Game game) {
  while (state.KeepRunning()) {
    benchmark::DoNotOptimize(engine::choose_move(Board{Rules::of(game)}, Level::Hard, {}, 0));
  }
}

void register_benchmarks() {
  benchmark::RegisterBenchmark("first move/misere", first_exact_move, Game::Misere)->Iterations(1);
  benchmark::RegisterBenchmark("first move/vanishing", first_exact_move, Game::Vanishing)
      ->Iterations(1);
  // Before the long searches, since the peak of memory is the whole process's.
  benchmark::RegisterBenchmark("limits", keep_to_limits)
      ->ArgNames({"think", "plies"})
      ->Args({1, Rules::max_cells})
      ->Args({100, 20})
      ->Args({5000, 2})
      ->Iterations(1);
  benchmark::RegisterBenchmark("engine/forced move", forced_move);
  for (const Work& work :
       {Work{"7,7,5", Board{rules(7, 7, 5)}}, Work{"8,4,4", Board{rules(8, 4, 4)}}}) {
    benchmark::RegisterBenchmark(("engine/" + work.name + " openings").c_str(), solve_with_engine,
                                 work);
  }
  benchmark::RegisterBenchmark("engine/any 3x3 move", every_classic_move);
  for (const Work& work : solving_work()) {
    benchmark::RegisterBenchmark(("engine/" + work.name).c_str(), solve_with_engine, work);
    benchmark::RegisterBenchmark(("plain/" + work.name).c_str(), solve_plainly, work);
  }
}

}  // namespace
}  // namespace ttt::test

int main(int argc, char** argv) {
  benchmark::SetDefaultTimeUnit(benchmark::kMillisecond);
  benchmark::Initialize(&argc, argv);
  ttt::test::register_benchmarks();
  benchmark::RunSpecifiedBenchmarks();
}
