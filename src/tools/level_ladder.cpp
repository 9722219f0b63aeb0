// Plays each level against the one below it.
//
//   level_ladder gomoku|balanced|ultimate GAMES MILLISECONDS [LOWEST HIGHEST]
//
// `gomoku` starts from the empty board, and `balanced` from the referee's openings. The time is for
// level 8 alone.

#include <iostream>
#include <span>

#include "tools/figures.hpp"
#include "tools/openings.hpp"

namespace ttt::tools {
namespace {

std::optional<Mark> winner_between(PerMark<Level> levels, Board board,
                                   std::chrono::milliseconds think, std::mt19937_64& random) {
  const PerMark<engine::Limits> limits{{.think = think, .memory = engine::make_memory()},
                                       {.think = think, .memory = engine::make_memory()}};
  while (!board.is_over()) {
    const Mark mover = board.turn();
    board = *board.play(engine::choose_move(board, levels[mover], limits[mover], random()));
  }
  return board.winner();
}

void climb(const std::string& game, int games, std::chrono::milliseconds think, std::size_t rank) {
  std::mt19937_64 random{rank};
  const Level upper{static_cast<int>(rank)};
  const Level lower{static_cast<int>(rank) - 1};
  Tally tally;
  for (int played = 0; played < games; played += 2) {
    Board board{game == "ultimate" ? Rules::of(Game::Ultimate) : gomoku_rules()};
    if (game == "balanced") {
      board = board_after(balanced_opening(random, 10'000));
    }
    tally.add(winner_between({upper, lower}, board, think, random), Mark::X);
    tally.add(winner_between({lower, upper}, board, think, random), Mark::O);
  }
  std::cout << "level " << rank << " against " << rank - 1 << ": " << tally << std::endl;
}

}  // namespace
}  // namespace ttt::tools

int main(int argc, char** argv) {
  const std::span arguments{argv, static_cast<std::size_t>(argc)};
  if (argc != 4 && argc != 6) {
    std::cerr
        << "usage: level_ladder gomoku|balanced|ultimate GAMES MILLISECONDS [LOWEST HIGHEST]\n";
    return 2;
  }
  const std::size_t highest = argc == 6 ? std::stoul(arguments[5]) : ttt::level_count;
  for (std::size_t rank = argc == 6 ? std::stoul(arguments[4]) : 2; rank <= highest; ++rank) {
    ttt::tools::climb(arguments[1], std::stoi(arguments[2]),
                      std::chrono::milliseconds{std::stoi(arguments[3])}, rank);
  }
}
