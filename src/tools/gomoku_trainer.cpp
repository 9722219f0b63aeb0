// Fits the network for five in a row to games, and prints src/engine/weights/gomoku.txt.
//
//   gomoku_trainer fresh|onward PASSES SEED <GAMES >WEIGHTS
//
// It starts from random weights or from the current ones, and descends by Adam. The first positions
// are kept back, to report losses on.

#include <bit>
#include <iostream>
#include <random>

#include "tools/gomoku_slopes.hpp"

namespace ttt::engine::gomoku {
namespace {

constexpr std::size_t examples_kept_back = 20'000;
constexpr std::size_t examples_a_step = 1024;
constexpr float top_rate =
    0.005F;  ///< It rises to this over the first fiftieth, and then falls to 0.

constexpr std::size_t weight_count = sizeof(Weights) / sizeof(std::int16_t);
using Flat = std::array<float, weight_count>;

float in_whole_units(float weight) { return std::nearbyint(weight * weight_unit); }

/// Each step runs the network as the game will have it. A rounding error that is small on one
/// square is not when hundreds of squares share it.
Layers<float> rounded(Flat weights) {
  for (float& weight : weights) {
    weight = in_whole_units(weight) / weight_unit;
  }
  return std::bit_cast<Layers<float>>(weights);
}

/// No feature or hidden value may start out always cut off, or it would never learn.
Flat random_weights(std::mt19937_64& random) {
  Flat flat{};
  std::ranges::generate(flat, [&] { return std::normal_distribution<float>{0, 0.1F}(random); });
  auto layers = std::bit_cast<Layers<float>>(flat);
  for (auto& row : layers.traits) {
    add_scaled(row, row, -0.75F);
  }
  for (auto& row : layers.threats) {
    row.fill(0.2F);
  }
  return std::bit_cast<Flat>(layers);
}

Flat current_weights() {
  Flat flat{};
  std::ranges::transform(std::bit_cast<std::array<std::int16_t, weight_count>>(trained_weights),
                         flat.begin(), [](float weight) { return weight / weight_unit; });
  return flat;
}

struct Adam {
  Flat weights{};
  Flat momentum{};
  Flat spread{};

  void descend(const Flat& slopes, float rate) {
    constexpr float limit = 1.F * greatest_weight / weight_unit;
    for (std::size_t at = 0; at < weight_count; ++at) {
      momentum[at] += 0.1F * (slopes[at] - momentum[at]);
      spread[at] += 0.005F * (slopes[at] * slopes[at] - spread[at]);
      const float step = rate * momentum[at] / (std::sqrt(spread[at]) + 0.01F);
      weights[at] = std::clamp(weights[at] - step, -limit, limit);
    }
  }
};

Flat fit(std::span<Example> all, bool is_fresh, std::size_t passes, std::uint64_t seed) {
  std::mt19937_64 random{seed};
  const std::span<Example> examples = all.subspan(examples_kept_back);
  const std::size_t steps = examples.size() / examples_a_step;
  Adam adam{is_fresh ? random_weights(random) : current_weights()};
  for (std::size_t pass = 0; pass < passes; ++pass) {
    std::ranges::shuffle(examples, random);
    for (std::size_t step = 0; step < steps; ++step) {
      const auto batch = examples.subspan(step * examples_a_step, examples_a_step);
      const float progress =
          static_cast<float>(pass * steps + step) / static_cast<float>(passes * steps);
      adam.descend(std::bit_cast<Flat>(slopes_at(rounded(adam.weights), batch).first),
                   top_rate * std::min(50 * progress, 1 - progress));
    }
    const Losses losses = slopes_at(rounded(adam.weights), all.first(examples_kept_back)).second;
    std::cerr << "pass " << pass + 1 << ": score " << losses.score / examples_kept_back
              << ", policy " << losses.policy / examples_kept_back << '\n';
  }
  return adam.weights;
}

void print_weights(const Flat& weights) {
  for (std::size_t at = 0; at < weight_count; ++at) {
    const bool ends_line = at % 16 == 15 || at + 1 == weight_count;
    std::cout << static_cast<int>(in_whole_units(weights[at])) << (ends_line ? '\n' : ' ');
  }
}

}  // namespace
}  // namespace ttt::engine::gomoku

int main(int argc, char** argv) {
  namespace gomoku = ttt::engine::gomoku;
  const std::span arguments{argv, static_cast<std::size_t>(argc)};
  if (argc != 4) {
    std::cerr << "usage: gomoku_trainer fresh|onward PASSES SEED <GAMES >WEIGHTS\n";
    return 2;
  }
  std::ios::sync_with_stdio(false);
  std::vector<gomoku::Example> examples = gomoku::read_examples(std::cin);
  std::cerr << examples.size() << " positions\n";
  if (examples.size() < 2 * gomoku::examples_kept_back) {
    std::cerr << "That is too few to learn from.\n";
    return 1;
  }
  const bool is_fresh = arguments[1] == std::string_view{"fresh"};
  gomoku::print_weights(
      gomoku::fit(examples, is_fresh, std::stoul(arguments[2]), std::stoull(arguments[3])));
}
