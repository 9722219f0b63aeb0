// Trains the weights for five in a row by self-play, and writes src/engine/mnk/gomoku/weights.cpp.
//
//   gomoku_trainer GENERATIONS GAMES_A_GENERATION NODES_A_MOVE SEED OUTPUT
//
// Each generation plays with the latest weights, and then fits them to the latest positions, by
// Adam. The score learns what the searches and the results said of a position: TD(lambda). The
// policy learns which move the search chose. Both are sums of weights, so both fits are convex.

#include <cmath>
#include <deque>
#include <fstream>
#include <iostream>
#include <numeric>
#include <span>
#include <utility>

#include "bench/openings.hpp"

namespace ttt::engine::gomoku {
namespace {

constexpr std::size_t examples_kept = 250'000;
constexpr int steps_a_generation = 3000;
constexpr int examples_a_step = 128;
constexpr double trust_in_later_scores = 0.75;
constexpr std::size_t rival_moves = 40;

using WeightTable = std::span<std::int16_t>;

std::array<WeightTable, 6> tables_of(Weights& weights) {
  return {weights.moving, weights.waiting, weights.initiative,
          weights.attack, weights.defence, weights.locality};
}

// Where each table starts among all the weights.
constexpr std::size_t pair_count = PairWeights{}.size();
constexpr std::size_t moving_at = 0;
constexpr std::size_t waiting_at = pair_count;
constexpr std::size_t initiative_at = 2 * pair_count;
constexpr std::size_t attack_at = initiative_at + threat_count * threat_count;
constexpr std::size_t defence_at = attack_at + pair_count;
constexpr std::size_t locality_at = defence_at + pair_count;
constexpr std::size_t weight_count = locality_at + 2 * bearing_count;

double unit_of(std::size_t weight) {
  return weight < attack_at ? score_unit * fine_per_score : policy_unit;
}

/// How often each weight counts.
using Counts = std::array<std::int16_t, weight_count>;

void add_pairs(Counts& counts, std::size_t table, Pattern pattern, int sign) {
  for (std::size_t first = 0; first < Pattern::directions; ++first) {
    for (std::size_t second = 0; second < first; ++second) {
      std::int16_t& count =
          counts.at(table + pair_index(pattern.along(first), pattern.along(second)));
      count = static_cast<std::int16_t>(count + sign);
    }
  }
}

struct Term {
  std::uint16_t weight;
  std::int16_t count;
};
using Terms = std::vector<Term>;

Terms terms_of(const Counts& counts) {
  Terms terms;
  for (std::uint16_t weight = 0; weight < weight_count; ++weight) {
    if (counts.at(weight) != 0) {
      terms.push_back({weight, counts.at(weight)});
    }
  }
  return terms;
}

void add_squares(Counts& counts, const PatternBoard& board, Mark mover, int sign) {
  board.free_squares().for_each([&](Square square) {
    add_pairs(counts, moving_at, board.pattern(square, mover), sign);
    add_pairs(counts, waiting_at, board.pattern(square, other(mover)), -sign);
  });
}

Terms score_terms(const PatternBoard& board, Mark mover) {
  static const Counts empty_board = [] {
    Counts counts{};
    add_squares(counts, {{test::gomoku_rules()}, trained_evaluation()}, Mark::X, -1);
    return counts;
  }();
  Counts counts = empty_board;
  add_squares(counts, board, mover, 1);
  counts.at(initiative_at + static_cast<std::size_t>(board.best_threat(mover)) * threat_count +
            static_cast<std::size_t>(board.best_threat(other(mover)))) = 1;
  return terms_of(counts);
}

/// A move, by all that its policy depends on.
struct Option {
  PerMark<Pattern> patterns;  ///< The mover's as X's.
  std::array<std::uint8_t, 2> bearings;
};

Terms policy_terms(const Option& option) {
  Terms terms{{static_cast<std::uint16_t>(locality_at + option.bearings[0]), 1},
              {static_cast<std::uint16_t>(locality_at + bearing_count + option.bearings[1]), 1}};
  terms.reserve(14);
  for (std::size_t first = 0; first < Pattern::directions; ++first) {
    for (std::size_t second = 0; second < first; ++second) {
      for (const Mark side : both_marks) {
        const Pattern pattern = option.patterns[side];
        const std::size_t pair = pair_index(pattern.along(first), pattern.along(second));
        terms.push_back(
            {static_cast<std::uint16_t>((side == Mark::X ? attack_at : defence_at) + pair), 1});
      }
    }
  }
  return terms;
}

struct Example {
  Terms position;
  double chance = 0;            ///< That the side to move wins.
  std::vector<Option> options;  ///< The chosen move first. None in a lost position.
};

double logistic(double log_odds) { return 1 / (1 + std::exp(-log_odds)); }

/// The moves that the search would look at, the likeliest first.
std::vector<Square> likely_moves(const PatternBoard& board, Mark mover) {
  const auto forced = defences(board, mover);
  std::vector<Square> squares;
  (forced ? forced->squares : board.near_squares()).for_each([&](Square square) {
    squares.push_back(square);
  });
  std::ranges::sort(squares, std::greater{}, [&](Square it) { return board.policy(it, mover); });
  squares.resize(std::min(squares.size(), rival_moves));
  return squares;
}

std::vector<Option> options_at(const PatternBoard& board, Mark mover, Square chosen,
                               std::span<const Cell> moves) {
  std::vector<Square> squares = likely_moves(board, mover);
  std::erase(squares, chosen);
  squares.insert(squares.begin(), chosen);
  std::vector<Option> options;
  for (const Square square : squares) {
    const auto bearing_to = [&](Cell cell) {
      const auto from = static_cast<Square>(test::gomoku_rules().index_of(cell));
      return static_cast<std::uint8_t>(board.bearing_of(square, from));
    };
    options.push_back({{board.pattern(square, mover), board.pattern(square, other(mover))},
                       {bearing_to(moves.back()), bearing_to(moves[moves.size() - 2])}});
  }
  return options;
}

/// Some moves are not the best, so that the weights also meet what the search meets in its tree.
void play_game(const Evaluation& evaluation, std::uint64_t nodes, std::mt19937_64& random,
               std::deque<Example>& examples) {
  struct Ply {
    Example example;
    bool strays;
  };
  std::vector<Ply> game;
  std::vector<Cell> moves = test::balanced_opening(random, nodes);
  Transpositions table{std::size_t{1} << 16U};
  for (Board board = test::board_after(moves); !board.is_over() && moves.size() < 120;) {
    const Result result = test::search_for(nodes, board, table, {.evaluation = &evaluation});
    PatternBoard patterns{board.state(), evaluation};
    Budget budget{{}, board.rules()};
    const bool is_quiet = patterns.count(other(board.turn()), Threat::Five) == 0 &&
                          !win_by_fours(patterns, board.turn(), budget);
    Square square = result.moves.front().square;
    Ply ply{{.chance = logistic(1.0 * result.score / score_unit)}, is_quiet && random() % 8 == 0};
    if (is_quiet) {
      ply.example.position = score_terms(patterns, board.turn());
    }
    if (is_quiet && ply.example.chance > 0.02) {
      ply.example.options = options_at(patterns, board.turn(), square, moves);
    }
    if (const auto likely = likely_moves(patterns, board.turn()); ply.strays && !likely.empty()) {
      square = likely.at(random() % std::min<std::size_t>(likely.size(), 10));
    }
    game.push_back(ply);
    moves.push_back(board.rules().cell_at(square));
    board = *board.play(moves.back());
  }
  for (double later = 1 - game.back().example.chance; !game.empty(); game.pop_back()) {
    Example& example = game.back().example;
    example.chance += game.back().strays ? 0 : trust_in_later_scores * (1 - later - example.chance);
    later = example.chance;
    if (!example.position.empty()) {
      examples.push_back(example);
    }
  }
}

using Vector = std::array<double, weight_count>;

double sum_of(const Terms& terms, const Vector& weights) {
  double sum = 0;
  for (const Term term : terms) {
    sum += term.count * weights.at(term.weight);
  }
  return sum;
}

void add_scaled(Vector& gradient, const Terms& terms, double factor) {
  for (const Term term : terms) {
    gradient.at(term.weight) += factor * term.count;
  }
}

struct Losses {
  double score = 0;   ///< Squared error of the chance.
  double policy = 0;  ///< Cross entropy.
};

void add_gradient(const Example& example, const Vector& weights, Vector& gradient, Losses& losses) {
  const double error = logistic(sum_of(example.position, weights)) - example.chance;
  add_scaled(gradient, example.position, error);
  losses.score += error * error;
  std::vector<Terms> options(example.options.size());
  std::ranges::transform(example.options, options.begin(), policy_terms);
  std::vector<double> odds(options.size());
  std::ranges::transform(options, odds.begin(),
                         [&](const Terms& terms) { return std::exp(sum_of(terms, weights)); });
  const double total = std::accumulate(odds.begin(), odds.end(), 0.0);
  for (std::size_t option = 0; option < options.size(); ++option) {
    add_scaled(gradient, options[option], odds[option] / total - (option == 0 ? 1 : 0));
  }
  losses.policy -= odds.empty() ? 0 : std::log(odds.front() / total);
}

/// A weight that counts hundreds of times in a position has to move in smaller steps.
Vector step_sizes(const std::deque<Example>& examples) {
  Vector squares{};
  for (const Example& example : examples) {
    for (const Term term : example.position) {
      squares.at(term.weight) +=
          1.0 * term.count * term.count / static_cast<double>(examples.size());
    }
  }
  std::ranges::transform(squares, squares.begin(),
                         [](double square) { return 0.01 / std::sqrt(1 + square); });
  return squares;
}

Losses fit(Vector& weights, const std::deque<Example>& examples, std::mt19937_64& random) {
  const Vector sizes = step_sizes(examples);
  Vector momentum{};
  Vector spread{};
  Losses losses;
  for (int step = 0; step < steps_a_generation; ++step) {
    Vector gradient{};
    for (int count = 0; count < examples_a_step; ++count) {
      add_gradient(examples[random() % examples.size()], weights, gradient, losses);
    }
    const double rate = 1 - 1.0 * step / steps_a_generation;
    for (std::size_t at = 0; at < weight_count; ++at) {
      const double slope = gradient.at(at) + 0.005 * weights.at(at);  // Rare weights stay small.
      momentum.at(at) += 0.1 * (slope - momentum.at(at));
      spread.at(at) += 0.01 * (slope * slope - spread.at(at));
      weights.at(at) -= rate * sizes.at(at) * momentum.at(at) / (std::sqrt(spread.at(at)) + 0.01);
    }
  }
  const double count = steps_a_generation * examples_a_step;
  return {losses.score / count, losses.policy / count};
}

Vector vector_of(Weights weights) {
  Vector vector{};
  std::size_t at = 0;
  for (const WeightTable table : tables_of(weights)) {
    for (const std::int16_t weight : table) {
      vector.at(at) = weight / unit_of(at);
      ++at;
    }
  }
  return vector;
}

Weights weights_of(const Vector& vector) {
  Weights weights{};
  std::size_t at = 0;
  for (const WeightTable table : tables_of(weights)) {
    for (std::int16_t& weight : table) {
      weight = static_cast<std::int16_t>(std::lround(vector.at(at) * unit_of(at)));
      ++at;
    }
  }
  return weights;
}

void write_weights(Weights weights, const std::string& path) {
  std::ofstream out{path};
  out << "// Written by test/training/gomoku_trainer.cpp.\n\n"
         "#include \"engine/mnk/gomoku/evaluation.hpp\"\n\nnamespace ttt::engine::gomoku {\n\n"
         "constinit const Weights trained_weights{\n";
  for (const WeightTable table : tables_of(weights)) {
    const char* separator = "{";
    for (const std::int16_t weight : table) {
      out << std::exchange(separator, ", ") << weight;
    }
    out << "},\n";
  }
  out << "};\n\n}  // namespace ttt::engine::gomoku\n";
}

void train(std::span<char*> arguments) {
  std::mt19937_64 random{std::stoull(arguments[4])};
  Vector weights = vector_of(trained_weights);
  std::deque<Example> examples;
  for (int generation = 1; generation <= std::stoi(arguments[1]); ++generation) {
    const Evaluation evaluation{weights_of(weights)};
    for (int game = std::stoi(arguments[2]); game > 0; --game) {
      play_game(evaluation, std::stoull(arguments[3]), random, examples);
    }
    while (examples.size() > examples_kept) {
      examples.pop_front();
    }
    const Losses losses = fit(weights, examples, random);
    write_weights(weights_of(weights), arguments[5]);
    std::cout << "generation " << generation << ": " << examples.size() << " positions, score loss "
              << losses.score << ", policy loss " << losses.policy << std::endl;
  }
}

}  // namespace
}  // namespace ttt::engine::gomoku

int main(int argc, char** argv) {
  if (argc != 6) {
    std::cerr << "usage: gomoku_trainer GENERATIONS GAMES_A_GENERATION NODES_A_MOVE SEED OUTPUT\n";
    return 2;
  }
  ttt::engine::gomoku::train({argv, static_cast<std::size_t>(argc)});
}
