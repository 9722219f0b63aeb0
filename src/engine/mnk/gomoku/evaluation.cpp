#include "engine/mnk/gomoku/evaluation.hpp"

#include <cstdlib>
#include <limits>

namespace ttt::engine::gomoku {
namespace {

using FourShapes = std::array<Shape, Pattern::directions>;

Pattern pattern_of(const FourShapes& shapes) {
  return Pattern{}.with(0, shapes[0]).with(1, shapes[1]).with(2, shapes[2]).with(3, shapes[3]);
}

std::int16_t sum_of_pairs(const FourShapes& shapes, const PairWeights& weights) {
  using Range = std::numeric_limits<std::int16_t>;
  int sum = 0;
  for (std::size_t first = 0; first < shapes.size(); ++first) {
    for (std::size_t second = 0; second < first; ++second) {
      sum += weights[pair_index(shapes[first], shapes[second])];
    }
  }
  return static_cast<std::int16_t>(std::clamp<int>(sum, Range::min(), Range::max()));
}

/// Steps through all sorted choices of four shapes, like an odometer. False after the last.
bool next_choice(FourShapes& shapes) {
  const auto rising = std::ranges::find(shapes, Shape::Five) - shapes.begin();
  if (rising > 0) {
    const auto next = static_cast<int>(shapes[static_cast<std::size_t>(rising - 1)]) + 1;
    std::fill(shapes.begin() + rising - 1, shapes.end(), static_cast<Shape>(next));
  }
  return rising > 0;
}

}  // namespace

Threat threat_of(Pattern pattern) {
  FourShapes shapes{pattern.along(0), pattern.along(1), pattern.along(2), pattern.along(3)};
  std::ranges::sort(shapes, std::greater{});
  const Shape best = shapes[0];
  const Shape second = shapes[1];
  if (best == Shape::Five) {
    return Threat::Five;
  }
  if (best == Shape::OpenFour || second == Shape::Four) {
    return Threat::OpenFour;
  }
  if (best == Shape::Four && second >= Shape::Three) {
    return second >= Shape::OpenThree ? Threat::FourThree : Threat::FourAndMore;
  }
  if (best == Shape::Four) {
    return Threat::Four;
  }
  if (best >= Shape::OpenThree) {
    return second >= Shape::OpenThree ? Threat::DoubleThree : Threat::OpenThree;
  }
  return Threat::None;
}

std::size_t bearing(int rows, int columns) {
  const int shorter = std::min(std::abs(rows), std::abs(columns));
  const int longer = std::max(std::abs(rows), std::abs(columns));
  if ((shorter == 0 || shorter == longer) && longer <= 4) {
    return static_cast<std::size_t>(longer) + 1;
  }
  return longer == 2 ? 1 : 0;
}

// The order of the directions makes no difference, so each sum serves all its permutations.
Evaluation::Evaluation(const Weights& weights) : weights_{weights}, appraisals_(Pattern::codes) {
  FourShapes shapes{};
  do {
    const Appraisal appraisal{sum_of_pairs(shapes, weights.moving),
                              sum_of_pairs(shapes, weights.waiting),
                              sum_of_pairs(shapes, weights.attack),
                              sum_of_pairs(shapes, weights.defence), threat_of(pattern_of(shapes))};
    do {
      appraisals_[pattern_of(shapes).code()] = appraisal;
    } while (std::next_permutation(shapes.begin(), shapes.end()));
  } while (next_choice(shapes));
}

const Evaluation& trained_evaluation() {
  static const Evaluation evaluation{trained_weights};
  return evaluation;
}

}  // namespace ttt::engine::gomoku
