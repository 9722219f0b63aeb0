// How soon the study board draws a round of 60 moves, and answers a key while it thinks on.

#include <iostream>

#include "bench/figures.hpp"
#include "harness/sandbox.hpp"
#include "harness/terminal.hpp"
#include "support/keys.hpp"
#include "tools/review_games.hpp"

namespace ttt::test {
namespace {

constexpr std::size_t moves = 60;
constexpr int rounds = 11;

std::string long_round(const Rules& rules, std::mt19937_64& random) {
  Round round;
  while (round.moves().size() <= moves) {
    round = tools::game_between_levels(rules, random);
  }
  std::string list;
  for (const Step& step : round.moves().first(moves)) {
    list += label(step.cell.value(), Scheme::Coordinates, rules) + " ";
  }
  return list;
}

void print_row(const std::string& game) {
  std::mt19937_64 random{1};
  std::vector<double> graphs;
  std::vector<double> keys;
  while (graphs.size() < rounds) {
    const Sandbox sandbox;
    const Launch launch = sandbox.ttt(
        {"study", "--game", game, "--moves", long_round(tools::rules_named(game), random)});
    auto start = Clock::now();
    Terminal board{launch};
    board.await("Best for");
    graphs.push_back(in_milliseconds(Clock::now() - start));
    for (std::size_t shown = moves; shown-- > 0;) {
      start = Clock::now();
      board.type(left());
      board.await("Move " + std::to_string(shown) + " of 60.");
      keys.push_back(in_milliseconds(Clock::now() - start));
      board.pump(std::chrono::milliseconds{20});
    }
  }
  std::cout << "| " << game << " | " << std::fixed << std::setprecision(1) << median(graphs) << " ("
            << quantile(graphs, 1) << ") | " << median(keys) << " (" << quantile(keys, 1)
            << ") |\n";
}

}  // namespace
}  // namespace ttt::test

int main() {
  std::cout << "| | The graph, ms: median (worst) | A key |\n|---|---|---|\n";
  ttt::test::print_row("gomoku");
  ttt::test::print_row("ultimate");
}
