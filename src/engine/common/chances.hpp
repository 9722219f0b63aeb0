#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>

#include "ttt/model/advice.hpp"

namespace ttt::engine {

inline constexpr std::array<Chances, 6> calibrated_chances{60, 70, 80, 90, 95, 99};

/// The scores from which a search went on to take each of those shares of the points, in games
/// against itself. src/tools/chances_bench.cpp measures them.
using Calibration = std::array<int, calibrated_chances.size()>;

/// Interpolates between the measured points. A score of zero is even.
[[nodiscard]] inline Chances estimated_chances(int score, const Calibration& scores) {
  const int lead = std::min(std::abs(score), scores.back());
  const auto next =
      static_cast<std::size_t>(std::ranges::lower_bound(scores, lead) - scores.begin());
  const int from = next == 0 ? 0 : scores.at(next - 1);
  const Chances below = next == 0 ? even_chances : calibrated_chances.at(next - 1);
  const Chances ahead =
      below + (calibrated_chances.at(next) - below) * (lead - from) / (scores.at(next) - from);
  return score < 0 ? all_chances - ahead : ahead;
}

[[nodiscard]] constexpr Chances chances_of(Value value) {
  return even_chances * static_cast<int>(value);
}

/// What is proved overrules the estimate.
[[nodiscard]] constexpr Chances chances_within(Bounds bounds, Chances estimate) {
  return std::clamp(estimate, chances_of(bounds.at_least), chances_of(bounds.at_most));
}

}  // namespace ttt::engine
