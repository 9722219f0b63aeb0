// Referees two Gomocup programs at five in a row.
//
//   gomocup_referee SIDE|RULE OPENINGS SEED PROGRAM[,KEY=VALUE]... PROGRAM[,KEY=VALUE]...
//
// Each opening is played twice, with the colours swapped, and by fresh processes. The pairs of keys
// and values are sent as INFO. A move that is refused, illegal or forbidden loses the game. Each
// game is printed as its moves, each as x,y.

#include <iostream>
#include <numeric>
#include <span>

#include "tools/brain_process.hpp"
#include "tools/openings.hpp"
#include "tools/review_games.hpp"
#include "ttt/model/games/renju.hpp"

namespace ttt::tools {
namespace {

constexpr std::uint64_t nodes_to_balance = 100'000;

struct Contestant {
  std::string spec;
  std::vector<double> milliseconds;
  int forfeits = 0;
};

std::optional<Mark> referee_game(const Rules& rules, std::vector<Cell> moves,
                                 PerMark<Contestant*> sides) {
  PerMark<BrainProcess> brains{BrainProcess{sides.x->spec, rules},
                               BrainProcess{sides.o->spec, rules}};
  Board board = board_after(moves, rules);
  while (!board.is_over()) {
    const auto move = brains[board.turn()].move_after(moves);
    sides[board.turn()]->milliseconds.push_back(brains[board.turn()].milliseconds);
    if (!move || !board.play(*move) || foul_of(board, *move)) {
      ++sides[board.turn()]->forfeits;
      std::cout << "Forfeit by " << sides[board.turn()]->spec << ":\n"
                << brains[board.turn()].remarks;
      return other(board.turn());
    }
    board = *board.play(moves.emplace_back(*move));
  }
  for (const Cell move : moves) {
    std::cout << move.column << ',' << move.row << ' ';
  }
  std::cout << std::endl;
  return board.winner();
}

double elo_for(double share) { return -400 * std::log10(1 / std::clamp(share, 0.001, 0.999) - 1); }

double mean(const std::vector<double>& samples) {
  return std::accumulate(samples.begin(), samples.end(), 0.0) / static_cast<double>(samples.size());
}

/// An opening's two games are not independent, so the interval comes from their joint scores.
void report_elo(std::vector<double> shares) {
  const double share = mean(shares);
  for (double& it : shares) {
    it = (it - share) * (it - share);
  }
  const double margin = 1.96 * std::sqrt(mean(shares) / static_cast<double>(shares.size()));
  std::cout << std::setprecision(0) << "Elo " << elo_for(share) << ", with 95% from "
            << elo_for(share - margin) << " to " << elo_for(share + margin) << '\n';
}

void referee_match(const Rules& rules, int openings, std::uint64_t seed, Contestant first,
                   Contestant second) {
  std::mt19937_64 random{seed};
  Tally tally;
  std::vector<double> shares;
  while (std::ssize(shares) < openings) {
    const std::vector<Cell> opening = balanced_opening(random, nodes_to_balance, rules);
    const Tally before = tally;
    tally.add(referee_game(rules, opening, {&first, &second}), Mark::X);
    tally.add(referee_game(rules, opening, {&second, &first}), Mark::O);
    shares.push_back((tally.wins - before.wins) / 2.0 + (tally.draws - before.draws) / 4.0);
  }
  std::cout << "The first program: " << tally << '\n';
  report_elo(shares);
  for (const Contestant& it : {first, second}) {
    std::cout << std::setprecision(1) << it.spec << ": a move took " << mean(it.milliseconds)
              << " ms on average and " << quantile(it.milliseconds, 1) << " at most; "
              << it.forfeits << " forfeits\n";
  }
}

}  // namespace
}  // namespace ttt::tools

int main(int argc, char** argv) {
  const std::span arguments{argv, static_cast<std::size_t>(argc)};
  if (argc != 6) {
    std::cerr << "usage: gomocup_referee SIDE|RULE OPENINGS SEED PROGRAM[,KEY=VALUE]... "
                 "PROGRAM[,KEY=VALUE]...\n";
    return 2;
  }
  ttt::tools::referee_match(ttt::tools::rules_named(arguments[1]), std::stoi(arguments[2]),
                            std::stoull(arguments[3]), {arguments[4]}, {arguments[5]});
}
