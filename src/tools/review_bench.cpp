// Holds the review's marks against a referee's opinion of games between levels 3 to 6.
//
//   review_bench referee GAME GAMES SEED THINK [BRAIN] >FILE
//   review_bench check GAME THINK <FILE
//
// The referee is a Gomocup program, given as for gomocup_referee, or else our own engine on twenty
// times a review's time. FILE has a line for each game: each move's cell and the chances before it.

#include <ctime>
#include <iostream>
#include <random>
#include <tuple>

#include "tools/brain_process.hpp"
#include "tools/review_games.hpp"
#include "ttt/engine/engine.hpp"

namespace ttt::tools {
namespace {

/// From its last "Eval", which is a mate such as "-M4", or else 200 times the logarithm of the
/// odds.
std::optional<Chances> opinion_of(BrainProcess& brain, const std::vector<Cell>& moves) {
  brain.forget_board();
  brain.move_after(moves);
  const std::size_t at = brain.remarks.rfind("Eval ");
  if (at == std::string::npos) {
    return std::nullopt;
  }
  const std::string score = brain.remarks.substr(at + 5, 6);
  if (score.find('M') != std::string::npos) {
    return score.starts_with('-') ? 0 : all_chances;
  }
  return static_cast<Chances>(std::lround(all_chances / (1 + std::exp(-std::stod(score) / 200))));
}

/// The referee's time is counted in nodes, so that a busy machine does not weaken it.
double nodes_per_millisecond(const Rules& rules) {
  constexpr std::uint64_t nodes = 200'000;
  const std::clock_t start = std::clock();
  std::ignore = engine::best_move(*Board{rules}.play(rules.centre()), {.nodes = nodes}, 0);
  return nodes / (1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
}

void print_opinions(const Round& round, std::optional<BrainProcess>& brain, double nodes) {
  const engine::Limits limits{.nodes = static_cast<std::uint64_t>(nodes) / round.moves().size()};
  std::vector<Cell> moves;
  for (const Step& step : round.moves()) {
    const Board& board = round.board_before(moves.size());
    const auto brains = brain && !moves.empty() ? opinion_of(*brain, moves) : std::nullopt;
    std::cout << board.rules().index_of(moves.emplace_back(step.cell.value())) << " "
              << (brain ? brains.value_or(-1) : engine::best_move(board, limits, 0).chances) << " ";
  }
  std::cout << std::endl;
}

struct Share {
  int marked = 0;
  int all = 0;

  void add(bool counts, bool is_marked) {
    all += counts ? 1 : 0;
    marked += counts && is_marked ? 1 : 0;
  }
};

std::ostream& operator<<(std::ostream& out, Share share) {
  return out << share.marked << " of " << share.all << ", " << std::fixed << std::setprecision(1)
             << 100.0 * share.marked / share.all << "%\n";
}

/// A move is left out if the referee gave no opinion on either side of it.
void check_reviews(const Rules& rules, std::chrono::milliseconds think) {
  Share falls;
  Share harmless;
  Share lost_rounds;
  std::vector<double> times;
  for (std::string line; std::getline(std::cin, line);) {
    Round round{Board{rules}};
    std::vector<Chances> opinions;
    std::istringstream numbers{line};
    for (int index = 0; numbers >> index;) {
      add_move(round, rules.cell_at(index));
      numbers >> opinions.emplace_back();
    }
    opinions.push_back(round.winner() ? 0 : even_chances);
    const auto start = Clock::now();
    const Review review = engine::review(round, {think});
    times.push_back(in_milliseconds(Clock::now() - start));
    lost_rounds.add(round.winner().has_value(), review.turning_point.has_value());
    for (std::size_t move = 0; move < review.moves.size(); ++move) {
      const bool is_judged = opinions[move] >= 0 && opinions[move + 1] >= 0;
      const Chances left = all_chances - opinions[move + 1];
      const bool is_marked = review.moves[move].grade.has_value();
      falls.add(is_judged && opinions[move] >= 40 && left <= 5, is_marked);
      harmless.add(is_judged && opinions[move] - left <= 5, is_marked);
    }
  }
  std::cout << times.size() << " games; the longest review took " << quantile(times, 1) << " ms\n"
            << "Marked, of the falls from 40 or more to 5 or less: " << falls
            << "Marked, of the moves that lose 5 or fewer: " << harmless
            << "Lost rounds with a turning point: " << lost_rounds;
}

}  // namespace
}  // namespace ttt::tools

int main(int argc, char** argv) {
  using namespace ttt::tools;
  const std::span arguments{argv, static_cast<std::size_t>(argc)};
  const std::vector<std::string> words{arguments.begin() + 1, arguments.end()};
  const ttt::Rules rules = rules_named(words.at(1));
  if (words.at(0) == "check") {
    check_reviews(rules, std::chrono::milliseconds{std::stoi(words.at(2))});
    return 0;
  }
  std::optional<BrainProcess> brain;
  if (words.size() > 5) {
    brain.emplace(words.at(5), rules);
  }
  const double nodes = 20 * std::stoi(words.at(4)) * nodes_per_millisecond(rules);
  std::mt19937_64 random{std::stoull(words.at(3))};
  for (int game = std::stoi(words.at(2)); game > 0; --game) {
    print_opinions(game_between_levels(rules, random), brain, nodes);
  }
}
