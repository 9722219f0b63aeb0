#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "engine/mnk/gomoku/shape.hpp"

namespace ttt::engine::gomoku {

/// The most that a mark on a free square would do, all directions together.
enum class Threat : std::uint8_t {
  None,
  OpenThree,
  DoubleThree,
  Four,
  FourAndMore,  ///< With a closed three besides, from which another four can follow.
  FourThree,
  OpenFour,  ///< Or two fours: either way, two squares would complete a line.
  Five,
};
inline constexpr std::size_t threat_count = static_cast<std::size_t>(Threat::Five) + 1;

[[nodiscard]] Threat threat_of(Pattern pattern);

/// A pattern's worth is a sum over its six pairs of shapes. These are the pairs' weights.
using PairWeights = std::array<std::int16_t, shape_count*(shape_count + 1) / 2>;

[[nodiscard]] constexpr std::size_t pair_index(Shape first, Shape second) {
  const auto high = static_cast<std::size_t>(std::max(first, second));
  return high * (high + 1) / 2 + static_cast<std::size_t>(std::min(first, second));
}

/// How one square lies to another: far off, a knight's move away, or 1 to 4 steps along a line.
inline constexpr std::size_t bearing_count = 6;
[[nodiscard]] std::size_t bearing(int rows, int columns);

// Both kinds of number are logarithms of odds, which add up where chances would multiply.
inline constexpr int score_unit = 200;    ///< Of a position: that the side to move wins.
inline constexpr int policy_unit = 64;    ///< Of a move: that it is the best one.
inline constexpr int fine_per_score = 8;  ///< Hundreds of squares add up, so each is kept finer.

/// All that was learnt from self-play.
struct Weights {
  PairWeights moving;   ///< What a free square adds to the score for the side to move.
  PairWeights waiting;  ///< What the other side's pattern there takes from it.
  std::array<std::int16_t, threat_count * threat_count> initiative;  ///< By both best threats.

  PairWeights attack;   ///< What the mover's pattern adds to a move's policy.
  PairWeights defence;  ///< What spoiling the other side's adds.
  std::array<std::int16_t, 2 * bearing_count> locality;  ///< By its bearing to the last two moves.
};

extern const Weights trained_weights;

/// One pattern, worked out.
struct Appraisal {
  std::int16_t moving = 0;
  std::int16_t waiting = 0;
  std::int16_t attack = 0;
  std::int16_t defence = 0;
  Threat threat = Threat::None;
};

/// The weights, as a table of all patterns.
class Evaluation {
 public:
  explicit Evaluation(const Weights& weights);

  [[nodiscard]] const Appraisal& operator[](Pattern pattern) const {
    return appraisals_[pattern.code()];
  }
  [[nodiscard]] const Weights& weights() const { return weights_; }

 private:
  Weights weights_;
  std::vector<Appraisal> appraisals_;
};

[[nodiscard]] const Evaluation& trained_evaluation();

}  // namespace ttt::engine::gomoku
