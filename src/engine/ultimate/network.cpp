#include "ultimate/network.hpp"

#include <algorithm>
#include <bit>
#include <functional>
#include <numeric>

namespace ttt::ultimate {

// The build makes the included list from engine/weights/ultimate.txt.
constinit const Weights trained_weights = std::bit_cast<Weights>(std::array<std::int16_t, 6960>{
#include "ultimate_weights.inc"
});

Network::Network(const Weights& weights) : rows_(weights.size()) {
  for (std::size_t row = 0; row < rows_.size(); ++row) {
    auto* unit = rows_[row].begin();
    for (int symmetry = 0; symmetry < static_cast<int>(symmetry_count); ++symmetry) {
      const int source = mirrored_feature(static_cast<int>(row), symmetry);
      unit = std::ranges::copy(weights.at(static_cast<std::size_t>(source)), unit).out;
    }
  }
}

void Network::add(Units& units, int feature) const {
  const Units& row = rows_[static_cast<std::size_t>(feature)];
  std::transform(units.begin(), units.end(), row.begin(), units.begin(), std::plus<std::int16_t>{});
}

void Network::subtract(Units& units, int feature) const {
  const Units& row = rows_[static_cast<std::size_t>(feature)];
  std::transform(units.begin(), units.end(), row.begin(), units.begin(),
                 std::minus<std::int16_t>{});
}

Network::Rater::Rater(const Network& network, const BitBoard& position)
    : network_{network}, passed_{position} {
  std::swap(passed_.mover, passed_.waiter);
  Units units{};
  for_each_standing_feature(passed_, [&](int feature) { network.add(units, feature); });
  units_ = units;
}

float Network::Rater::rate(MoveIndex move, const BitBoard& next) const {
  Units units = units_;
  const auto add = [&](int feature) { network_.add(units, feature); };
  const auto subtract = [&](int feature) { network_.subtract(units, feature); };
  const int board = move / 9;
  const bool closes = next.closed != passed_.closed;
  const SmallBoardFacts before{passed_, board};
  const SmallBoardFacts after = closes ? SmallBoardFacts{} : SmallBoardFacts{next, board};
  before.for_each_not_in(after, board, subtract);
  after.for_each_not_in(before, board, add);
  if (closes) {
    for_each_grid_feature(passed_, subtract);
    for_each_grid_feature(next, add);
  }
  for_each_target_feature(next, add);
  // In this order the products fit 16 bits, and the compiler can use vector instructions.
  const int sum = std::inner_product(units.begin(), units.end(), network_.rows_.back().begin(), 0,
                                     std::plus{}, [](std::int16_t unit, std::int16_t weight) {
                                       const std::int16_t held = std::min<std::int16_t>(
                                           std::max<std::int16_t>(unit, 0), feature_scale);
                                       return static_cast<std::int16_t>(held * weight) * held;
                                     });
  return -squashed(static_cast<float>(sum) / (feature_scale * feature_scale * output_scale));
}

}  // namespace ttt::ultimate
