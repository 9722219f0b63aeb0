// The loops are plain and of fixed length, for compilers to turn into vector instructions.

#include "mnk/gomoku/network.hpp"

#include <bit>
#include <cstdlib>

// Where the loader can choose between two versions of a function, one is made for AVX2.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) && \
    !defined(__SANITIZE_THREAD__)
#define TTT_WIDE_VECTORS [[gnu::target_clones("avx2", "default"), gnu::flatten]]
#else
#define TTT_WIDE_VECTORS
#endif

namespace ttt::engine::gomoku {

// The build makes the included list from engine/weights/gomoku.txt.
constinit const Weights trained_weights = std::bit_cast<Weights>(std::array<std::int16_t, 17084>{
#include "gomoku_weights.inc"
});

namespace {

/// Even on the largest board, a feature's sum then fits the pool.
constexpr std::int16_t cut_off(int sum) {
  return std::min<std::int16_t>(std::max<std::int16_t>(static_cast<std::int16_t>(sum), 0),
                                weight_unit - 1);
}

/// Turns an order with X's numbers first into one with the mover's first, and back.
template <typename Numbers>
Features turned(const Numbers& numbers, Mark mover) {
  const std::size_t own = mover == Mark::X ? 0 : feature_count;
  Features result{};
  for (std::size_t lane = 0; lane < feature_count; ++lane) {
    result[lane] = static_cast<std::int16_t>(numbers[own + lane]);
    result[feature_count + lane] = static_cast<std::int16_t>(numbers[feature_count - own + lane]);
  }
  return result;
}

template <std::size_t Size>
int dot(const std::array<std::int16_t, Size>& first, const std::array<std::int16_t, Size>& second) {
  int sum = 0;
#pragma GCC unroll 1  // Once g++ has unrolled the loop, it no longer finds the instruction for it.
  for (std::size_t at = 0; at < Size; ++at) {
    sum += first[at] * second[at];
  }
  return sum;
}

/// Numbers the pairs of numbers, whatever their order.
constexpr std::size_t pair_index(std::size_t first, std::size_t second) {
  return pairs_of(std::max(first, second)) + std::min(first, second);
}

/// A flank's nearest squares, with the marks swapped if they are seen by O.
std::size_t seen_by(Mark mark, std::size_t flank, int squares) {
  if (flank == 0 || squares == 0) {
    return 0;
  }
  const std::size_t content = (flank - 1) % 3;
  return 3 * seen_by(mark, (flank - 1) / 3, squares - 1) + 1 +
         (mark == Mark::X ? content : (3 - content) % 3);
}

/// The part of a flank that X can use, which ends at the first O. It is in base two.
std::size_t room(std::size_t flank) { return flank % 3 == 0 ? 0 : 2 * room(flank / 3) + flank % 3; }

Traits traits_of(std::size_t profile, PerMark<Prospect> prospects, Mark mark) {
  constexpr std::size_t flanks_at = shape_count * shape_count;
  constexpr std::size_t nearest_at = flanks_at + flank_count;
  constexpr std::size_t room_at = nearest_at + pairs_of(nearest_count);
  constexpr std::size_t unknown = room_at + pairs_of(room_count);

  const std::size_t shapes = static_cast<std::size_t>(prospects[mark].shape) * shape_count +
                             static_cast<std::size_t>(prospects[other(mark)].shape);
  if (profile >= flanked_profile_count) {
    return {shapes, unknown, unknown, unknown, unknown};
  }
  const std::size_t before = seen_by(mark, profile / flank_count, 4);
  const std::size_t after = seen_by(mark, profile % flank_count, 4);
  return {shapes, flanks_at + before, flanks_at + after,
          nearest_at + pair_index(seen_by(Mark::X, before, 2), seen_by(Mark::X, after, 2)),
          room_at + pair_index(room(before), room(after))};
}

}  // namespace

std::size_t bearing(int rows, int columns) {
  const int shorter = std::min(std::abs(rows), std::abs(columns));
  const int longer = std::max(std::abs(rows), std::abs(columns));
  if ((shorter == 0 || shorter == longer) && longer <= 4) {
    return static_cast<std::size_t>(longer) + 1;
  }
  return longer == 2 ? 1 : 0;
}

std::vector<PerMark<Traits>> traits_by_profile(Rule rule) {
  std::vector<PerMark<Traits>> traits;
  traits.reserve(prospects_by_profile(rule).size());
  for (const PerMark<Prospect> prospects : prospects_by_profile(rule)) {
    const std::size_t profile = shortened(traits.size(), rule);
    traits.push_back(
        {traits_of(profile, prospects, Mark::X), traits_of(profile, prospects, Mark::O)});
  }
  return traits;
}

Network::Network(const Weights& weights, Rule rule) : weights_{weights} {
  rows_.reserve(prospects_by_profile(rule).size());
  for (const PerMark<Traits>& traits : traits_by_profile(rule)) {
    Features& row = rows_.emplace_back();
    for (std::size_t at = 0; at < traits.x.size(); ++at) {
      for (std::size_t lane = 0; lane < lane_count; ++lane) {
        const std::size_t trait = (lane < feature_count ? traits.x : traits.o)[at];
        row[lane] =
            static_cast<std::int16_t>(row[lane] + weights.traits[trait][lane % feature_count]);
      }
    }
  }
}

inline Features Network::features(const Sight& sight) const {
  Features result{};
  for (std::size_t lane = 0; lane < lane_count; ++lane) {
    result[lane] = cut_off(rows_[sight[0]][lane] + rows_[sight[1]][lane] + rows_[sight[2]][lane] +
                           rows_[sight[3]][lane]);
  }
  return result;
}

void Network::add(Pool& pool, const Sight& sight) const {
  const Features more = features(sight);
  for (std::size_t lane = 0; lane < lane_count; ++lane) {
    pool[lane] = static_cast<std::uint16_t>(pool[lane] + more[lane]);
  }
}

TTT_WIDE_VECTORS Pool Network::after_move(const Pool& before, const Sight& taken,
                                          std::span<const Change> changes) const {
  const Features lost = features(taken);
  Pool pool{};
  for (std::size_t lane = 0; lane < lane_count; ++lane) {
    pool[lane] = static_cast<std::uint16_t>(before[lane] - lost[lane]);
  }
  for (const Change& change : changes) {
    const Features& was = rows_[change.before];
    const Features& is = rows_[change.after];
    const Features& first = rows_[change.sight[change.direction ^ 1U]];
    const Features& second = rows_[change.sight[change.direction ^ 2U]];
    const Features& third = rows_[change.sight[change.direction ^ 3U]];
    Features gain{};  // In a single loop, g++ joins two changes and then vectorises neither.
    for (std::size_t lane = 0; lane < lane_count; ++lane) {
      const int others = first[lane] + second[lane] + third[lane];
      gain[lane] =
          static_cast<std::int16_t>(cut_off(others + is[lane]) - cut_off(others + was[lane]));
    }
    for (std::size_t lane = 0; lane < lane_count; ++lane) {
      pool[lane] = static_cast<std::uint16_t>(pool[lane] + gain[lane]);
    }
  }
  return Pool{pool};  // Built in the caller's memory, it could not stay in registers.
}

TTT_WIDE_VECTORS Opinion Network::opinion(const Pool& pool, Mark mover,
                                          PerMark<Threat> best) const {
  Pool halved{};  // So that it fits a signed number.
  for (std::size_t lane = 0; lane < lane_count; ++lane) {
    halved[lane] = pool[lane] / 2;
  }
  const Features input = turned(halved, mover);
  const auto& own = weights_.threats[static_cast<std::size_t>(best[mover])];
  const auto& others =
      weights_.threats[threat_count + static_cast<std::size_t>(best[other(mover)])];
  std::array<int, hidden_count> sums{};
  for (std::size_t unit = 0; unit < hidden_count; ++unit) {
    sums[unit] = dot(weights_.hidden[unit], input);
  }
  Opinion opinion{};
  for (std::size_t unit = 0; unit < hidden_count; ++unit) {
    opinion[unit] = static_cast<std::int16_t>(
        std::clamp(sums[unit] / (pool_unit / 2) + own[unit] + others[unit], 0, greatest_hidden));
  }
  return opinion;
}

int Network::score(const Opinion& opinion) const {
  return dot(weights_.score[0], opinion) / weight_unit * score_unit / weight_unit;
}

TTT_WIDE_VECTORS Features Network::taste(const Opinion& opinion, Mark mover) const {
  std::array<int, lane_count> taste{};
  for (std::size_t lane = 0; lane < lane_count; ++lane) {
    taste[lane] = dot(weights_.taste[lane], opinion) / weight_unit;
  }
  return turned(taste, mover);
}

TTT_WIDE_VECTORS int Network::policy(const Features& taste, const Sight& sight) const {
  return dot(taste, features(sight)) / (weight_unit * weight_unit / policy_unit);
}

const Network& trained_network(Rule rule) {
  if (rule == Rule::Standard) {
    static const Network standard{trained_weights, rule};
    return standard;
  }
  if (rule == Rule::Renju) {
    static const Network renju{trained_weights, rule};
    return renju;
  }
  static const Network freestyle{trained_weights, rule};
  return freestyle;
}

}  // namespace ttt::engine::gomoku
