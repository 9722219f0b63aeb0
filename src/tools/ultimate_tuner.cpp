// Trains Ultimate's network by self-play, and writes it as src/engine/weights/ultimate.txt.
//
//   ultimate_tuner fresh|onward GENERATIONS NODES_A_MOVE OUTPUT
//
// Each generation plays with the latest weights, and then learns from the latest positions what the
// searches and the results said about them: TD(lambda), by Adam.

#include <algorithm>
#include <deque>
#include <fstream>
#include <iostream>
#include <random>
#include <string>

#include "engine/ultimate/tree.hpp"

namespace ttt::ultimate {
namespace {

constexpr std::size_t positions_a_generation = 40'000;
constexpr std::size_t positions_kept = 1'000'000;
constexpr std::size_t batches_a_generation = 800;
constexpr std::size_t batch_size = 256;
constexpr float lambda = 0.6F;

using Row = std::array<float, filter_count>;
using Rows = std::vector<Row>;

struct Sample {
  BitBoard position;
  float value = 0;  ///< For the side to move.
};

/// Some moves are random, so that the network also meets the positions that follow mistakes.
void play_game(const Network& network, std::uint64_t nodes, std::mt19937_64& random,
               std::deque<Sample>& samples) {
  Tree tree{network};
  std::vector<std::pair<Sample, bool>> game;
  const std::uint64_t random_opening = random() % 7;
  for (BitBoard position; position.playable != 0 && !position.wins_at_once();) {
    tree.set_root(position);
    engine::Budget budget{{.nodes = nodes}, Rules::of(Game::Ultimate)};
    tree.search(budget);
    const bool strays = game.size() < random_opening || random() % 16 == 0;
    game.push_back({{position, tree.best().value}, strays});
    position.play((strays ? tree.moves()[random() % tree.moves().size()] : tree.best()).move);
  }
  float later = -game.back().first.value;
  for (; !game.empty(); game.pop_back()) {
    auto [sample, strays] = game.back();
    sample.value += strays ? 0 : lambda * (-later - sample.value);
    later = sample.value;
    samples.push_back(sample);
  }
}

/// Adds the gradient of the sample's squared error, and returns that error.
float add_gradient(const Rows& rows, const Sample& sample, Rows& gradient) {
  std::vector<int> features;
  const auto note = [&](int feature) { features.push_back(feature); };
  for_each_standing_feature(sample.position, note);
  for_each_target_feature(sample.position, note);
  static const auto mirrored = [] {
    std::vector<std::size_t> table;
    for (int symmetry = 0; symmetry < static_cast<int>(symmetry_count); ++symmetry) {
      for (int feature = 0; feature < feature_count; ++feature) {
        table.push_back(static_cast<std::size_t>(mirrored_feature(feature, symmetry)));
      }
    }
    return table;
  }();
  const auto row_of = [](int feature, std::size_t symmetry) {
    return mirrored[symmetry * feature_count + static_cast<std::size_t>(feature)];
  };
  const auto add_to = [](Row& sum, const Row& row) {
    std::transform(sum.begin(), sum.end(), row.begin(), sum.begin(), std::plus{});
  };
  std::array<Row, symmetry_count> units{};
  float sum = 0;
  for (std::size_t symmetry = 0; symmetry < symmetry_count; ++symmetry) {
    Row total{};
    for (const int feature : features) {
      add_to(total, rows[row_of(feature, symmetry)]);
    }
    for (std::size_t filter = 0; filter < filter_count; ++filter) {
      const float unit = units.at(symmetry).at(filter) = std::clamp(total.at(filter), 0.0F, 1.0F);
      sum += unit * unit * rows.back().at(filter);
    }
  }
  const float error = squashed(sum) - sample.value;
  const float slope = error / (1 + sum * sum);  // Steeper than the true one, for decided positions.
  for (std::size_t symmetry = 0; symmetry < symmetry_count; ++symmetry) {
    Row back{};
    for (std::size_t filter = 0; filter < filter_count; ++filter) {
      const float unit = units.at(symmetry).at(filter);
      gradient.back().at(filter) += slope * unit * unit;
      back.at(filter) = unit < 1 ? slope * 2 * unit * rows.back().at(filter) : 0;
    }
    for (const int feature : features) {
      add_to(gradient[row_of(feature, symmetry)], back);
    }
  }
  return error * error;
}

struct Adam {
  Rows mean = Rows(feature_count + 1);
  Rows variance = Rows(feature_count + 1);

  void step(Rows& rows, const Rows& gradient, float rate) {
    for (std::size_t row = 0; row < rows.size(); ++row) {
      for (std::size_t filter = 0; filter < filter_count; ++filter) {
        const float slope = gradient[row].at(filter);
        const float average = mean[row].at(filter) += 0.1F * (slope - mean[row].at(filter));
        float& spread = variance[row].at(filter);
        spread += 0.002F * (slope * slope - spread);
        float& weight = rows[row].at(filter);
        // Within 3, no sum or product overflows the network's 16 bits.
        weight = std::clamp(weight - rate * average / (std::sqrt(spread) + 1e-4F), -3.0F, 3.0F);
      }
    }
  }
};

float scale_of(std::size_t row) {
  return static_cast<float>(row == feature_count ? output_scale : feature_scale);
}

Weights rounded(const Rows& rows) {
  Weights weights{};
  for (std::size_t row = 0; row < rows.size(); ++row) {
    std::ranges::transform(rows[row], weights.at(row).begin(), [&](float weight) {
      return static_cast<std::int16_t>(std::lround(weight * scale_of(row)));
    });
  }
  return weights;
}

Rows first_rows(bool fresh, std::mt19937_64& random) {
  Rows rows(feature_count + 1);
  std::normal_distribution<float> noise{0, 0.05F};
  for (std::size_t row = 0; row < rows.size(); ++row) {
    std::ranges::transform(trained_weights.at(row), rows[row].begin(), [&](float weight) {
      return fresh ? noise(random) + (row == bias_feature ? 0.3F : 0) : weight / scale_of(row);
    });
  }
  return rows;
}

void write_weights(const Weights& weights, const std::string& path) {
  std::ofstream out{path};
  for (const auto& row : weights) {
    for (const std::int16_t& weight : row) {
      out << weight << (&weight == &row.back() ? '\n' : ' ');
    }
  }
}

void train(bool fresh, int generations, std::uint64_t nodes, const std::string& path) {
  std::mt19937_64 random{nodes};
  Rows rows = first_rows(fresh, random);
  Adam adam;
  std::deque<Sample> samples;
  for (int generation = 1; generation <= generations; ++generation) {
    const Network network{rounded(rows)};
    const std::size_t wanted = samples.size() + positions_a_generation;
    while (samples.size() < wanted) {
      play_game(network, nodes, random, samples);
    }
    // A young network's games are soon out of date.
    const std::size_t kept =
        positions_a_generation * static_cast<std::size_t>(fresh ? 1 + generation / 2 : generation);
    while (samples.size() > std::min(kept, positions_kept)) {
      samples.pop_front();
    }
    const float left = 1 - static_cast<float>(generation) / static_cast<float>(generations);
    float error = 0;
    for (std::size_t batch = 0; batch < batches_a_generation; ++batch) {
      Rows gradient(rows.size());
      for (std::size_t count = 0; count < batch_size; ++count) {
        error += add_gradient(rows, samples[random() % samples.size()], gradient);
      }
      adam.step(rows, gradient, (fresh ? 0.002F : 0.0006F) * left + 0.00005F);
    }
    write_weights(rounded(rows), path);
    std::cout << "generation " << generation << ": mean squared error "
              << error / (batches_a_generation * batch_size) << std::endl;
  }
}

}  // namespace
}  // namespace ttt::ultimate

int main(int argc, char** argv) {
  const std::vector<std::string> words(argv, std::next(argv, argc));
  if (words.size() != 5) {
    std::cerr << "usage: ultimate_tuner fresh|onward GENERATIONS NODES_A_MOVE OUTPUT\n";
    return 2;
  }
  ttt::ultimate::train(words[1] == "fresh", std::stoi(words[2]), std::stoull(words[3]), words[4]);
}
