// Tunes the search's margins for five in a row by self-play. It reports them as it goes, and prints
// the games, which serve gomoku_trainer too.
//
//   gomoku_tuner OPENINGS NODES_A_MOVE SEED >GAMES
//
// It uses simultaneous perturbation (SPSA): all margins are nudged at random, one way for one
// player and the other way for the other, and then move a little towards the winner's.

#include <cmath>
#include <iostream>
#include <span>

#include "tools/gomoku_games.hpp"
#include "tools/openings.hpp"

namespace ttt::engine::gomoku {
namespace {

struct Knob {
  const char* name;
  int Margins::*margin;
  double nudge;
};

constexpr auto knobs = std::to_array<Knob>({
    {"aspiration", &Margins::aspiration, 25},
    {"futility", &Margins::futility, 40},
    {"futility_growth", &Margins::futility_growth, 10},
    {"futility_under_threat", &Margins::futility_under_threat, 200},
    {"razoring", &Margins::razoring, 120},
    {"razoring_per_ply", &Margins::razoring_per_ply, 55},
    {"defence_cost", &Margins::defence_cost, 4},
    {"four_cost", &Margins::four_cost, 6},
    {"delay_cost", &Margins::delay_cost, 6},
    {"pass_reduction", &Margins::pass_reduction, 16},
    {"novelty_reduction", &Margins::novelty_reduction, 10},
    {"lateness_by_policy", &Margins::lateness_by_policy, 4},
    {"lateness_by_order", &Margins::lateness_by_order, 4},
    {"lateness_at_a_cut", &Margins::lateness_at_a_cut, 10},
    {"earliness_on_the_line", &Margins::earliness_on_the_line, 10},
    {"reduction", &Margins::reduction, 5},
    {"pruning", &Margins::pruning, 10},
    {"pruning_per_ply", &Margins::pruning_per_ply, 5},
    {"pruning_when_lost", &Margins::pruning_when_lost, 20},
    {"history", &Margins::history, 30},
    {"answer", &Margins::answer, 40},
});

constexpr double first_rate = 0.02;  ///< Of a nudge, for each game won. It falls to a third.
constexpr int moves_to_a_draw = 60;

/// 1 if X wins, -1 if O does.
int play_game(const std::vector<Cell>& opening, const PerMark<Margins>& margins,
              std::uint64_t nodes) {
  PerMark<Transpositions> tables{Transpositions{1U << 16U}, Transpositions{1U << 16U}};
  Board board = tools::board_after(opening);
  PlayedGame game = game_from(opening, board.rules());
  int outcome = 0;
  while (outcome == 0 && board.move_count() < moves_to_a_draw) {
    const Mark mover = board.turn();
    const Settings settings{.stops_when_forced = true, .margins = margins[mover]};
    const Result result = tools::search_for(nodes, board, tables[mover], settings);
    const RootMove best = result.moves.front();
    game.plies.push_back({best.square, best.square, result.score});
    if (best.wins_in_plies || best.loses_in_plies) {
      outcome = best.wins_in_plies.has_value() == (mover == Mark::X) ? 1 : -1;
    }
    board = *board.play(board.rules().cell_at(best.square));
  }
  std::cout << game << std::endl;
  return outcome;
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
    const std::vector<Cell> moves =
        tools::balanced_opening(random, nodes / 4, tools::gomoku_rules(), score_unit);
    const int lead =
        play_game(moves, {raised, lowered}, nodes) - play_game(moves, {lowered, raised}, nodes);
    const double rate = first_rate / (1 + 2.0 * opening / openings);
    for (std::size_t at = 0; at < knobs.size(); ++at) {
      values.at(at) = std::max(values.at(at) + rate * lead * nudges.at(at), 1.0);
      if (opening % 100 == 0 || opening == openings) {
        std::cerr << knobs.at(at).name << " = " << std::lround(values.at(at))
                  << (at + 1 < knobs.size() ? ", " : "\n");
      }
    }
  }
}

}  // namespace
}  // namespace ttt::engine::gomoku

int main(int argc, char** argv) {
  const std::span arguments{argv, static_cast<std::size_t>(argc)};
  if (argc != 4) {
    std::cerr << "usage: gomoku_tuner OPENINGS NODES_A_MOVE SEED >GAMES\n";
    return 2;
  }
  ttt::engine::gomoku::tune(std::stoi(arguments[1]), std::stoull(arguments[2]),
                            std::stoull(arguments[3]));
}
