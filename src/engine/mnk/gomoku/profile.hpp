#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "engine/mnk/gomoku/shape.hpp"

namespace ttt::engine::gomoku {

/// A flank is the four squares on one side of a free square, or as many as the board has, as a
/// number. Its digits are 1 for a free square, 2 for X and 3 for O, in base three, with the nearest
/// the lowest. No digit is 0, so flanks of different lengths differ.
inline constexpr std::size_t flank_count = 1 + 3 + 9 + 27 + 81;

/// What lies along one direction from a free square, as a number. In five in a row it tells the
/// flank before the square and the one after. With any other length it tells only the two shapes.
using Profile = std::uint16_t;
inline constexpr std::size_t flanked_profile_count = flank_count * flank_count;
inline constexpr std::size_t profile_count = flanked_profile_count + shape_count * shape_count;

/// What a digit counts for, from four squares after the middle to four before it. So one addition
/// brings a profile up to date with a move.
inline constexpr std::array<int, 9> place_values{
    27, 9, 3, 1, 0, flank_count, 3 * flank_count, 9 * flank_count, 27 * flank_count};

[[nodiscard]] Profile profile_of(Stretch stretch, int win_length);

/// What each side would make of a profile.
struct Prospect {
  Shape shape;
  std::uint8_t force;
};

[[nodiscard]] const std::vector<PerMark<Prospect>>& prospects_by_profile();

}  // namespace ttt::engine::gomoku
