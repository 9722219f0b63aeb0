// Tunes the search's margins for five in a row by self-play, and prints them.
//
//   gomoku_tuner OPENINGS NODES_A_MOVE SEED
//
// It uses simultaneous perturbation (SPSA): all margins are nudged at random, one way for one
// player and the other way for the other, and then move a little towards the winner's.

#include <cmath>
#include <iostream>
#include <span>

#include "bench/openings.hpp"

namespace ttt::engine::gomoku {
namespace {

struct Knob {
  const char* name;
  int Margins::*margin;
  double nudge;
};

constexpr std::array<Knob, 15> knobs{{
    {"aspiration", &Margins::aspiration, 25},
    {"futility", &Margins::futility, 60},
    {"futility_per_ply", &Margins::futility_per_ply, 35},
    {"razoring", &Margins::razoring, 90},
    {"razoring_per_ply", &Margins::razoring_per_ply, 55},
    {"pass_reduction", &Margins::pass_reduction, 16},
    {"defence_cost", &Margins::defence_cost, 4},
    {"four_cost", &Margins::four_cost, 6},
    {"lateness_by_policy", &Margins::lateness_by_policy, 4},
    {"lateness_by_order", &Margins::lateness_by_order, 3},
    {"reduction", &Margins::reduction, 5},
    {"reduction_per_ply", &Margins::reduction_per_ply, 5},
    {"pruning", &Margins::pruning, 8},
    {"pruning_per_ply", &Margins::pruning_per_ply, 5},
    {"history", &Margins::history, 30},
}};

constexpr double first_rate = 0.03;  ///< Of a nudge, for each game won. It falls to a third.
constexpr int longest_game = 100;

/// 1 if X wins, -1 if O does.
int outcome_of(Board board, const PerMark<Margins>& margins, std::uint64_t nodes) {
  PerMark<Transpositions> tables{Transpositions{1U << 16U}, Transpositions{1U << 16U}};
  while (board.move_count() < longest_game) {
    const Mark mover = board.turn();
    const Settings settings{.stops_when_forced = true, .margins = margins[mover]};
    const RootMove best = test::search_for(nodes, board, tables[mover], settings).moves.front();
    if (best.wins_in_plies || best.loses_in_plies) {
      return best.wins_in_plies.has_value() == (mover == Mark::X) ? 1 : -1;
    }
    board = *board.play(board.rules().cell_at(best.square));
  }
  return 0;
}

void tune(int openings, std::uint64_t nodes, std::uint64_t seed) {
  std::mt19937_64 random{seed};
  std::array<double, knobs.size()> values{};
  std::ranges::transform(knobs, values.begin(), [](Knob knob) { return Margins{}.*knob.margin; });
  for (int opening = 1; opening <= openings; ++opening) {
    std::array<double, knobs.size()> nudges{};
    Margins raised;
    Margins lowered;
    for (std::size_t at = 0; at < knobs.size(); ++at) {
      const auto whole = [](double value) {
        return static_cast<int>(std::lround(std::max(value, 1.0)));
      };
      nudges.at(at) = random() % 2 == 0 ? knobs.at(at).nudge : -knobs.at(at).nudge;
      raised.*knobs.at(at).margin = whole(values.at(at) + nudges.at(at));
      lowered.*knobs.at(at).margin = whole(values.at(at) - nudges.at(at));
    }
    const Board board = test::board_after(test::balanced_opening(random, nodes / 2));
    const int lead =
        outcome_of(board, {raised, lowered}, nodes) - outcome_of(board, {lowered, raised}, nodes);
    const double rate = first_rate / (1 + 2.0 * opening / openings);
    for (std::size_t at = 0; at < knobs.size(); ++at) {
      values.at(at) = std::max(values.at(at) + rate * lead * nudges.at(at), 1.0);
      if (opening % 250 == 0 || opening == openings) {
        std::cout << knobs.at(at).name << " = " << std::lround(values.at(at))
                  << (at + 1 < knobs.size() ? ", " : "\n") << std::flush;
      }
    }
  }
}

}  // namespace
}  // namespace ttt::engine::gomoku

int main(int argc, char** argv) {
  const std::span arguments{argv, static_cast<std::size_t>(argc)};
  if (argc != 4) {
    std::cerr << "usage: gomoku_tuner OPENINGS NODES_A_MOVE SEED\n";
    return 2;
  }
  ttt::engine::gomoku::tune(std::stoi(arguments[1]), std::stoull(arguments[2]),
                            std::stoull(arguments[3]));
}
