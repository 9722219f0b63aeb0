// How many of the wins that another Gomocup program proves are proved here in the same time.
//
//   proved_wins MILLISECONDS PROGRAM[,KEY=VALUE]... < GAMES
//
// The games are those that gomocup_referee prints. In each, the winner's last positions go to a
// fresh process of the program, which claims a win in N plies by saying "+MN" in a MESSAGE.

#include <iostream>
#include <span>

#include "tools/brain_process.hpp"
#include "tools/openings.hpp"

namespace ttt::tools {
namespace {

constexpr int first_middle_game_ply = 10;
constexpr int shortest_claim = 7;  ///< In plies. Anyone finds a shorter win.

struct Finds {
  int claimed = 0;
  int proved = 0;

  void add(bool is_proved) {
    ++claimed;
    proved += is_proved ? 1 : 0;
  }
};

std::vector<Cell> moves_in(const std::string& line) {
  std::istringstream words{line};
  std::vector<Cell> moves;
  Cell cell;
  for (char comma = 0; words >> cell.column >> comma >> cell.row;) {
    moves.push_back(cell);
  }
  return moves;
}

std::optional<int> plies_claimed(const std::string& spec, const std::vector<Cell>& moves) {
  BrainProcess peer{spec, gomoku_rules()};
  peer.move_after(moves);
  const std::size_t claim = peer.remarks.rfind("+M");
  int plies = 0;
  return claim != std::string::npos && std::istringstream{peer.remarks.substr(claim + 2)} >> plies
             ? std::optional{plies}
             : std::nullopt;
}

void compare_finds(std::chrono::milliseconds think, const std::string& spec) {
  Finds all;
  Finds earliest;
  for (std::string line; std::getline(std::cin, line);) {
    std::vector<Cell> moves = moves_in(line);
    std::optional<bool> is_proved;
    // Back from the end, through the winner's turns. A forced move may come with no claim.
    const auto end = static_cast<int>(moves.size());
    for (int ply = end - shortest_claim, unclaimed = 0;
         ply >= first_middle_game_ply && unclaimed < 2; ply -= 2) {
      moves.resize(static_cast<std::size_t>(ply));
      const auto plies = plies_claimed(spec, moves);
      unclaimed = plies ? 0 : unclaimed + 1;
      if (plies >= shortest_claim) {
        is_proved = engine::best_move(board_after(moves), {think}, 0).value.proved() == Value::Win;
        all.add(*is_proved);
      }
    }
    if (is_proved) {
      earliest.add(*is_proved);
    }
  }
  std::cout << "Proved " << all.proved << " of " << all.claimed << " wins, and " << earliest.proved
            << " of the " << earliest.claimed << " that are the earliest of their game\n";
}

}  // namespace
}  // namespace ttt::tools

int main(int argc, char** argv) {
  const std::span arguments{argv, static_cast<std::size_t>(argc)};
  if (argc != 3) {
    std::cerr << "usage: proved_wins MILLISECONDS PROGRAM[,KEY=VALUE]... < GAMES\n";
    return 2;
  }
  ttt::tools::compare_finds(std::chrono::milliseconds{std::stoi(arguments[1])}, arguments[2]);
}
