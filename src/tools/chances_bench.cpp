// Holds the engine's chances against the results of its games with itself.
//
//   chances_bench GAME GAMES SEED NODES

#include <iostream>
#include <random>

#include "tools/review_games.hpp"
#include "ttt/engine/engine.hpp"

namespace ttt::tools {
namespace {

struct Forecast {
  Chances said = 0;
  Chances taken = 0;
};

/// Only estimates count, since a proof cannot be wrong. Each is seen from the side to move.
void play_itself(Board board, std::uint64_t nodes, std::vector<Forecast>& forecasts) {
  const engine::Limits limits{.nodes = nodes, .memory = engine::make_memory()};
  std::vector<std::pair<Mark, Chances>> said;
  while (!board.is_over()) {
    const engine::Choice choice = engine::best_move(board, limits, 0);
    if (!choice.bounds.proved()) {
      said.emplace_back(board.turn(), choice.chances);
    }
    board = *board.play(choice.cell);
  }
  for (const auto& [side, chances] : said) {
    const Chances decided = board.winner() == side ? all_chances : 0;
    forecasts.push_back({chances, board.winner() ? decided : even_chances});
  }
}

void print_tenths(const std::vector<Forecast>& forecasts) {
  for (int tenth = 0; tenth < 10; ++tenth) {
    Forecast sum;
    int count = 0;
    for (const Forecast& it : forecasts) {
      if (it.said / 10 == tenth) {
        sum = {sum.said + it.said, sum.taken + it.taken};
        ++count;
      }
    }
    std::cout << 10 * tenth << " to " << 10 * tenth + 9 << ": " << count << " positions, said "
              << sum.said / std::max(count, 1) << ", took " << sum.taken / std::max(count, 1)
              << "\n";
  }
}

}  // namespace
}  // namespace ttt::tools

int main(int argc, char** argv) {
  using namespace ttt::tools;
  const std::span arguments{argv, static_cast<std::size_t>(argc)};
  const std::vector<std::string> words{arguments.begin() + 1, arguments.end()};
  const ttt::Rules rules = rules_named(words.at(0));
  std::mt19937_64 random{std::stoull(words.at(2))};
  std::vector<Forecast> forecasts;
  for (int game = std::stoi(words.at(1)); game > 0; --game) {
    // Openings by a weak level give every kind of position, from lost to won.
    ttt::Board board{rules};
    for (auto moves = 2 + random() % 15; moves > 0 && !board.is_over(); --moves) {
      board = *board.play(ttt::engine::choose_move(board, ttt::Level{2}, {}, random()));
    }
    play_itself(board, std::stoull(words.at(3)), forecasts);
  }
  print_tenths(forecasts);
}
