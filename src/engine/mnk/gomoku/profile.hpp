#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "mnk/gomoku/shape.hpp"
#include "ttt/model/rules.hpp"

namespace ttt::engine::gomoku {

/// A flank is the four squares on one side of a free square, or as many as the board has, as a
/// number. Its digits are 1 for a free square, 2 for X and 3 for O, in base three, with the nearest
/// the lowest. No digit is 0, so flanks of different lengths differ.
inline constexpr std::size_t flank_count = 1 + 3 + 9 + 27 + 81;

/// What lies along one direction from a free square, as a number. In five in a row it tells the
/// flank before the square and the one after. With any other length it tells only the two shapes.
using Profile = std::uint16_t;
inline constexpr std::size_t flanked_profile_count = flank_count * flank_count;

/// What a digit counts for, from four squares after the middle to four before it. So one addition
/// brings a profile up to date with a move.
inline constexpr std::array<int, 9> place_values{
    27, 9, 3, 1, 0, flank_count, 3 * flank_count, 9 * flank_count, 27 * flank_count};

[[nodiscard]] Profile profile_of(Stretch stretch, int win_length);

/// Where a line may be too long, the fifth square matters too. But it does so only if it holds a
/// mark, and the four before it hold none of the other side's. Those flanks are numbered after the
/// others, and the profiles of such a rule are the pairs of all these flanks.
inline constexpr std::size_t long_flank_count = flank_count + std::size_t{2} * 16;

/// The number of each flank of five squares, by X's bits and then O's: before a square, and after.
using FlankNumbers = std::array<std::array<std::uint8_t, 1024>, 2>;
[[nodiscard]] const FlankNumbers& long_flank_numbers();

/// From a stretch that is one square longer at each end.
[[nodiscard]] inline Profile long_profile_of(Stretch stretch, const FlankNumbers& numbers) {
  const auto before = static_cast<std::size_t>((stretch.x & 31U) | (stretch.o & 31U) << 5U);
  const auto after = static_cast<std::size_t>((stretch.x >> 6U) | (stretch.o >> 6U) << 5U);
  return static_cast<Profile>(numbers[0][before] * long_flank_count + numbers[1][after]);
}

/// The profile that freestyle has for the same squares.
[[nodiscard]] std::size_t shortened(std::size_t profile, Rule rule);

/// The force of a direction in which renju forbids X's move by itself: with six, or with two fours.
inline constexpr std::uint8_t foul_force = force_of(Shape::OpenFour) + 1;

/// What each side would make of a profile.
struct Prospect {
  Shape shape;
  std::uint8_t force;
};

[[nodiscard]] const std::vector<PerMark<Prospect>>& prospects_by_profile(
    Rule rule = Rule::Freestyle);

}  // namespace ttt::engine::gomoku
