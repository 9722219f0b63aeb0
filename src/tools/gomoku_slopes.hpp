// The network of five in a row in floating point, and the slope of its loss along each weight:
// backpropagation. The score learns a position's chance, and the policy which move the search
// preferred, both by cross entropy.

#pragma once

#include <numeric>

#include "tools/gomoku_examples.hpp"

namespace ttt::engine::gomoku {

using Lanes = std::array<float, lane_count>;
using Hidden = std::array<float, hidden_count>;

template <std::size_t Size>
float inner(const std::array<float, Size>& first, const std::array<float, Size>& second) {
  float sum = 0;
#pragma GCC unroll 1
  for (std::size_t at = 0; at < Size; ++at) {
    sum += first[at] * second[at];
  }
  return sum;
}

template <std::size_t Size>
void add_scaled(std::array<float, Size>& sum, std::array<float, Size> more, float factor = 1) {
  for (std::size_t at = 0; at < Size; ++at) {
    sum[at] += factor * more[at];
  }
}

/// The weights, or the slope along each, with the rows that the traits add up to. Each mover has
/// rows of its own, with its features first.
struct Model {
  Layers<float> layers{};
  PerMark<std::vector<Lanes>> rows{std::vector<Lanes>(prospects_by_profile().size()),
                                   std::vector<Lanes>(prospects_by_profile().size())};
};

/// Visits each number in each row, with each weight that is a part of it.
template <typename Visit>
void for_each_part(Model& model, Visit visit) {
  static const std::vector<PerMark<Traits>> traits = traits_by_profile();
  for (const Mark mover : both_marks) {
    for (std::size_t profile = 0; profile < prospects_by_profile().size(); ++profile) {
      Lanes row = model.rows[mover][profile];  // A copy, so that the loop is vectorised.
      for (const Mark side : both_marks) {
        const auto half = std::span{row}.subspan(side == mover ? 0 : feature_count);
        for (const std::size_t trait : traits[profile][side]) {
#pragma GCC unroll 1
          for (std::size_t lane = 0; lane < feature_count; ++lane) {
            visit(half[lane], model.layers.traits[trait][lane]);
          }
        }
      }
      model.rows[mover][profile] = row;
    }
  }
}

struct Losses {
  double score = 0;  ///< Squared errors of the chance.
  double policy = 0;
};

/// One example's way through the network, and back.
class Pass {
 public:
  Pass(const Model& model, Model& slopes) : model_{model}, slopes_{slopes} {}

  Losses run(const Example& example) {
    forward(example);
    hidden_slope_ = {};
    const Losses losses{learn_score(example), example.options.empty() ? 0 : learn_policy(example)};
    backward(example);
    return losses;
  }

 private:
  static constexpr float policy_share = 0.15F;
  static constexpr float top_feature = (weight_unit - 1.F) / weight_unit;
  static constexpr float top_hidden = 1.F * greatest_hidden / weight_unit;
  static constexpr float pool_scale = 1.F * weight_unit / pool_unit;

  static std::array<std::size_t, 2> threat_rows(const Example& example) {
    return {static_cast<std::size_t>(example.best_threats[example.mover]),
            threat_count + static_cast<std::size_t>(example.best_threats[other(example.mover)])};
  }

  void forward(const Example& example) {
    const std::vector<Lanes>& rows = model_.rows[example.mover];
    Lanes pool{};
    for (std::size_t at = 0; at < example.sights.size(); ++at) {
      const Sight sight = example.sights[at];
      Lanes features{};
      for (std::size_t lane = 0; lane < lane_count; ++lane) {
        const float sum = rows[sight[0]][lane] + rows[sight[1]][lane] + rows[sight[2]][lane] +
                          rows[sight[3]][lane];
        features[lane] = std::min(std::max(sum, 0.F), top_feature);
      }
      features_[at] = features;
      add_scaled(pool, features, pool_scale);
      moves_slope_[at] = 0;
    }
    pool_ = pool;
    const auto [own, others] = threat_rows(example);
    const Layers<float>& layers = model_.layers;
    for (std::size_t unit = 0; unit < hidden_count; ++unit) {
      const float bias = layers.threats[own][unit] + layers.threats[others][unit];
      hidden_[unit] = std::clamp(inner(layers.hidden[unit], pool_) + bias, 0.F, top_hidden);
    }
  }

  double learn_score(const Example& example) {
    const float error = logistic(inner(model_.layers.score[0], hidden_)) - example.chance;
    add_scaled(slopes_.layers.score[0], hidden_, error);
    add_scaled(hidden_slope_, model_.layers.score[0], error);
    return static_cast<double>(error * error);
  }

  double learn_policy(const Example& example) {
    const Layers<float>& layers = model_.layers;
    for (std::size_t lane = 0; lane < lane_count; ++lane) {
      taste_[lane] = inner(layers.taste[lane], hidden_);
    }
    std::vector<float> odds;
    odds.reserve(example.options.size());
    for (const auto& [sight, bearings] : example.options) {
      odds.push_back(inner(taste_, features_[sight]) + layers.locality[0][bearings[0]] +
                     layers.locality[1][bearings[1]]);
    }
    const float top = std::ranges::max(odds);
    for (float& it : odds) {
      it = std::exp(std::max(it - top, -30.F));
    }
    const float total = std::reduce(odds.begin(), odds.end());
    Lanes taste_slope{};
    for (std::size_t at = 0; at < odds.size(); ++at) {
      const auto& [sight, bearings] = example.options[at];
      const float error = policy_share * (odds[at] / total - (at == 0 ? 1.F : 0.F));
      moves_slope_[sight] = error;
      add_scaled(taste_slope, features_[sight], error);
      slopes_.layers.locality[0][bearings[0]] += error;
      slopes_.layers.locality[1][bearings[1]] += error;
    }
    for (std::size_t lane = 0; lane < lane_count; ++lane) {
      add_scaled(slopes_.layers.taste[lane], hidden_, taste_slope[lane]);
      add_scaled(hidden_slope_, layers.taste[lane], taste_slope[lane]);
    }
    return -std::log(static_cast<double>(odds.front() / total));
  }

  void backward(const Example& example) {
    Lanes pool_slope{};
    for (std::size_t unit = 0; unit < hidden_count; ++unit) {
      if (hidden_[unit] > 0 && hidden_[unit] < top_hidden) {
        add_scaled(slopes_.layers.hidden[unit], pool_, hidden_slope_[unit]);
        add_scaled(pool_slope, model_.layers.hidden[unit], hidden_slope_[unit] * pool_scale);
        for (const std::size_t row : threat_rows(example)) {
          slopes_.layers.threats[row][unit] += hidden_slope_[unit];
        }
      }
    }
    for (std::size_t at = 0; at < example.sights.size(); ++at) {
      Lanes slope{};
      for (std::size_t lane = 0; lane < lane_count; ++lane) {
        const float feature = features_[at][lane];
        const float uncut = pool_slope[lane] + moves_slope_[at] * taste_[lane];
        slope[lane] = feature * (top_feature - feature) > 0 ? uncut : 0;
      }
      for (const Profile profile : example.sights[at]) {
        add_scaled(slopes_.rows[example.mover][profile], slope);
      }
    }
  }

  const Model& model_;
  Model& slopes_;
  std::array<Lanes, Rules::max_cells> features_{};
  std::array<float, Rules::max_cells> moves_slope_{};
  Lanes pool_{};
  Lanes taste_{};
  Hidden hidden_{};
  Hidden hidden_slope_{};
};

/// Sums over the examples.
inline std::pair<Layers<float>, Losses> slopes_at(const Layers<float>& weights,
                                                  std::span<const Example> examples) {
  static Model model;  // Making the rows anew would take longer than the step.
  static Model slopes;
  model.layers = weights;
  slopes.layers = {};
  for (const Mark mover : both_marks) {
    std::ranges::fill(model.rows[mover], Lanes{});
    std::ranges::fill(slopes.rows[mover], Lanes{});
  }
  for_each_part(model, [](float& in_row, float in_trait) { in_row += in_trait; });
  Pass pass{model, slopes};
  Losses sum;
  for (const Example& example : examples) {
    const Losses losses = pass.run(example);
    sum = {sum.score + losses.score, sum.policy + losses.policy};
  }
  for_each_part(slopes, [](float in_row, float& in_trait) { in_trait += in_row; });
  return {slopes.layers, sum};
}

}  // namespace ttt::engine::gomoku
