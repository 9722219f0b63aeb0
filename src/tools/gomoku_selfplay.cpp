// Plays five in a row against itself, and prints the games for gomoku_trainer.
//
//   gomoku_selfplay GAMES NODES_A_MOVE SEED

#include <iostream>
#include <span>

#include "tools/gomoku_games.hpp"
#include "tools/openings.hpp"

namespace ttt::engine::gomoku {
namespace {

constexpr int longest_game = 80;

/// Mostly the tournaments' boards, and enough of others for the network to hold on them too.
Rules random_rules(std::mt19937_64& random) {
  constexpr std::array sides{15, 15, 15, 15, 15, 15, 15, 20, 20, 20, 12, 9};
  const int side = sides.at(random() % sides.size());
  return *Rules::make({side, side}, random() % 40 == 0 ? 6 : 5);
}

/// Some moves are not the best, so that the network also meets what the search meets in its tree.
Square perhaps_astray(const Result& result, std::mt19937_64& random) {
  const RootMove& other =
      result.moves.at(random() % std::min<std::size_t>(result.moves.size(), 10));
  return random() % 8 == 0 && !other.loses_in_plies ? other.square : result.moves.front().square;
}

PlayedGame play_game(std::uint64_t nodes, std::mt19937_64& random) {
  const Rules rules = random_rules(random);
  const std::vector<Cell> opening =
      tools::balanced_opening(random, nodes, rules, 3 * score_unit / 2);
  PlayedGame game = game_from(opening, rules);
  Transpositions table{std::size_t{1} << 15U};
  for (Board board = tools::board_after(opening, rules);
       !board.is_over() && board.move_count() < longest_game;) {
    const Result result = tools::search_for(nodes, board, table);
    const Square square = perhaps_astray(result, random);
    game.plies.push_back({square, result.moves.front().square, result.score});
    if (result.moves.front().wins_in_plies.value_or(Rules::max_cells) <= 5) {
      break;
    }
    board = *board.play(rules.cell_at(square));
  }
  return game;
}

}  // namespace
}  // namespace ttt::engine::gomoku

int main(int argc, char** argv) {
  const std::span arguments{argv, static_cast<std::size_t>(argc)};
  if (argc != 4) {
    std::cerr << "usage: gomoku_selfplay GAMES NODES_A_MOVE SEED\n";
    return 2;
  }
  std::mt19937_64 random{std::stoull(arguments[3])};
  for (int game = std::stoi(arguments[1]); game > 0; --game) {
    std::cout << ttt::engine::gomoku::play_game(std::stoull(arguments[2]), random) << std::endl;
  }
}
