// Holds the cells that renju forbids against another program's, on dense random positions.
//
//   forbidden_bench POSITIONS SEED PROGRAM
//
// The program has to know YXBOARD and YXSHOWFORBID.

#include <iostream>

#include "tools/brain_process.hpp"
#include "tools/review_games.hpp"
#include "ttt/model/games/renju.hpp"

namespace ttt::tools {
namespace {

/// X's marks crowd into a patch, and O's are anywhere. X is to move, and nobody has won.
Round dense_round(const Rules& rules, std::mt19937_64& random) {
  const auto below = [&](int limit) {
    return static_cast<int>(random() % static_cast<unsigned>(limit));
  };
  const int side = 7 + below(9);
  const Cell corner{below(16 - side), below(16 - side)};
  const int length = 2 * (side * side / 6 + below(side * side / 6));
  Round round{Board{rules}};
  for (int tries = 0; round.board().move_count() < length && tries < 1000; ++tries) {
    const Cell cell = round.board().turn() == Mark::X
                          ? Cell{corner.row + below(side), corner.column + below(side)}
                          : rules.cell_at(below(rules.cell_count()));
    if (const auto next = round.board().play(cell); next && !next->is_over()) {
      add_move(round, cell);
    }
  }
  if (round.board().turn() == Mark::O) {
    round.undo();
  }
  return round;
}

void compare(int positions, std::uint64_t seed, const std::string& program) {
  const Rules rules = rules_named("renju");
  BrainProcess brain{program, rules};
  std::mt19937_64 random{seed};
  std::size_t cells = 0;
  int differences = 0;
  for (int position = 0; position < positions; ++position) {
    const Round round = dense_round(rules, random);
    const std::vector<Cell> own = forbidden_cells(round.board());
    cells += own.size();
    differences += own != brain.forbidden_after(cells_of(round)) ? 1 : 0;
  }
  std::cout << positions << " positions, " << cells << " forbidden cells, " << differences
            << " positions differ\n";
}

}  // namespace
}  // namespace ttt::tools

int main(int argc, char** argv) {
  const std::span arguments{argv, static_cast<std::size_t>(argc)};
  if (argc != 4) {
    std::cerr << "usage: forbidden_bench POSITIONS SEED PROGRAM\n";
    return 2;
  }
  ttt::tools::compare(std::stoi(arguments[1]), std::stoull(arguments[2]), arguments[3]);
}
