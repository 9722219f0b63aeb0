#pragma once

#include <algorithm>
#include <chrono>
#include <cmath>
#include <iomanip>
#include <ostream>
#include <vector>

#include "ttt/model/mark.hpp"

namespace ttt::tools {

using Clock = std::chrono::steady_clock;

inline double in_milliseconds(Clock::duration time) {
  return std::chrono::duration<double, std::milli>{time}.count();
}

/// The value below which this share of the samples lies.
inline double quantile(std::vector<double> samples, double share) {
  std::ranges::sort(samples);
  return samples.at(static_cast<std::size_t>(share * static_cast<double>(samples.size() - 1)));
}

inline double median(const std::vector<double>& samples) { return quantile(samples, 0.5); }

/// Games from one side's point of view.
struct Tally {
  int wins = 0;
  int draws = 0;
  int losses = 0;

  void add(std::optional<Mark> winner, Mark side) {
    int& decided = winner == side ? wins : losses;
    ++(winner ? decided : draws);
  }
};

/// With the share of the points, and the 95% interval round it.
inline std::ostream& operator<<(std::ostream& out, const Tally& tally) {
  const double games = tally.wins + tally.draws + tally.losses;
  const double share = (tally.wins + tally.draws / 2.0) / games;
  const double variance = (tally.wins + tally.draws / 4.0) / games - share * share;
  return out << tally.wins << " won, " << tally.draws << " drawn, " << tally.losses
             << " lost: " << std::fixed << std::setprecision(1) << 100 * share << "% +- "
             << 196 * std::sqrt(variance / games);
}

}  // namespace ttt::tools
