// A small neural network that judges positions and moves. It works in whole numbers, so every
// machine gets the same results.
//
// Each free square has features, for X and for O. They are the sum of four rows of weights, one for
// its profile in each direction, cut off below 0 and above 1. The cut is what lets a feature stand
// for a combination, such as two threes that cross.
//
// The features of all free squares add up to the pool. A move changes only the squares in line with
// it, so the pool is kept up to date rather than made anew, and it serves boards of any size.
//
// One hidden layer reads the pool, and gives two things: the score, and a taste, which says what
// each feature is worth in a move just now. So the same square can rate well for a side that is
// attacking, and badly for one that has to defend.

#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "mnk/geometry.hpp"
#include "mnk/gomoku/profile.hpp"

namespace ttt::engine::gomoku {

// A score gives the odds that the side to move wins, and a policy the odds that a move is the best.
// Both are logarithms, which add up where chances would multiply, and these are their units.
inline constexpr int score_unit = 200;
inline constexpr int policy_unit = 64;

inline constexpr int weight_unit = 128;  ///< The scale of weights, features and hidden values.
inline constexpr int pool_unit = 8 * weight_unit;
/// This limit and the next keep every sum from overflowing.
inline constexpr int greatest_weight = 4 * weight_unit;
inline constexpr int greatest_hidden = 8 * weight_unit;

inline constexpr std::size_t feature_count = 16;  ///< Each side has this many features.
inline constexpr std::size_t lane_count = 2 * feature_count;
inline constexpr std::size_t hidden_count = 32;

/// How one square lies to another: far off, a knight's move away, or 1 to 4 steps along a line.
inline constexpr std::size_t bearing_count = 6;
[[nodiscard]] std::size_t bearing(int rows, int columns);

/// There are too many profiles for each to learn a row of its own. So its row is a sum over the
/// traits that it shares with others: its shapes, each flank, the four nearest squares, and all
/// that lies before the first enemy marks. One last trait stands in for flanks that are not known.
using Traits = std::array<std::size_t, 5>;
/// How many flanks there are of up to two squares.
inline constexpr std::size_t nearest_count = 1 + 3 + 9;
/// How many flanks there are with no enemy mark.
inline constexpr std::size_t room_count = 1 + 2 + 4 + 8 + 16;
constexpr std::size_t pairs_of(std::size_t count) { return count * (count + 1) / 2; }
inline constexpr std::size_t trait_count =
    shape_count * shape_count + flank_count + pairs_of(nearest_count) + pairs_of(room_count) + 1;

/// The traits of each profile, as each side sees them.
[[nodiscard]] std::vector<PerMark<Traits>> traits_by_profile(Rule rule = Rule::Freestyle);

/// All that was learnt from self-play. The trainer keeps it in floating point.
template <typename Number>
struct Layers {
  template <std::size_t Rows, std::size_t Columns>
  using Matrix = std::array<std::array<Number, Columns>, Rows>;

  Matrix<trait_count, feature_count> traits;
  Matrix<hidden_count, lane_count> hidden;  ///< The mover's features come first.
  /// A row is added for each side's strongest threat.
  Matrix<2 * threat_count, hidden_count> threats;
  Matrix<1, hidden_count> score;
  Matrix<lane_count, hidden_count> taste;
  /// Added to a move's policy, by its bearing to each of the last two moves.
  Matrix<2, bearing_count> locality;
};
using Weights = Layers<std::int16_t>;
extern const Weights trained_weights;

/// A free square's profiles in all four directions.
inline constexpr std::size_t directions = 4;
using Sight = std::array<Profile, directions>;

/// What a move has done to a free square in line with it.
struct Change {
  Sight sight;  ///< The square's profiles before the move.
  Square square;
  std::uint16_t direction;
  Profile before;
  Profile after;
};

// X's numbers come first in these, and then O's.
struct alignas(64) Features : std::array<std::int16_t, lane_count> {};
using Pool = std::array<std::uint16_t, lane_count>;

/// The hidden layer's values.
using Opinion = std::array<std::int16_t, hidden_count>;

class Network {
 public:
  Network(const Weights& weights, Rule rule);

  void add(Pool& pool, const Sight& sight) const;
  [[nodiscard]] Pool after_move(const Pool& before, const Sight& taken,
                                std::span<const Change> changes) const;

  [[nodiscard]] Opinion opinion(const Pool& pool, Mark mover, PerMark<Threat> best) const;
  [[nodiscard]] int score(const Opinion& opinion) const;
  [[nodiscard]] Features taste(const Opinion& opinion, Mark mover) const;

  /// How likely a move is to be the best, from its square alone.
  [[nodiscard]] int policy(const Features& taste, const Sight& sight) const;
  /// What a move's policy gains by its bearing to the move that was played `plies` before the last.
  [[nodiscard]] int locality(std::size_t plies, std::size_t bearing) const {
    return weights_.locality[plies][bearing] * policy_unit / weight_unit;
  }

 private:
  [[nodiscard]] Features features(const Sight& sight) const;

  Weights weights_;
  std::vector<Features> rows_;  ///< One row for each profile.
};

[[nodiscard]] const Network& trained_network(Rule rule);

}  // namespace ttt::engine::gomoku
