#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <vector>

#include "ultimate/features.hpp"

namespace ttt::ultimate {

inline constexpr std::size_t filter_count = 16;
inline constexpr std::size_t symmetry_count = 8;

/// The whole number that stands for a weight of 1, for features and for the output.
inline constexpr int feature_scale = 128;
inline constexpr int output_scale = 64;

/// A row for each feature, and a last one for the output.
using Weights = std::array<std::array<std::int16_t, filter_count>, feature_count + 1>;

/// They were found by self-play, with src/tools/ultimate_tuner.cpp.
extern const Weights trained_weights;

/// Maps any sum to the range from -1 to 1.
[[nodiscard]] inline float squashed(float sum) { return sum / std::sqrt(1 + sum * sum); }

/// Estimates how a position will end, with one hidden layer. Each filter looks at the grid from all
/// eight sides, so the network has few weights and judges mirror images alike. A unit is the sum of
/// its features' weights, held between 0 and 1, and squared.
class Network {
 public:
  using Units = std::array<std::int16_t, filter_count * symmetry_count>;

  explicit Network(const Weights& weights);

  /// Rates the moves of one position. They share nearly all their features, which are summed once.
  class Rater {
   public:
    Rater(const Network& network, const BitBoard& position);

    /// Rates a move from -1 to 1, for the side that has just played it to reach `next`.
    [[nodiscard]] float rate(MoveIndex move, const BitBoard& next) const;

   private:
    const Network& network_;
    BitBoard passed_;  ///< The position with the other side to move, as it is after any move.
    Units units_{};
  };

 private:
  void add(Units& units, int feature) const;
  void subtract(Units& units, int feature) const;

  std::vector<Units> rows_;
};

}  // namespace ttt::ultimate
