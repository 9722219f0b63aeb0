#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "ttt/model/mark.hpp"

// The names are those of five in a row. With any other length, a "four" is one mark short of a
// line, a "three" two marks short, and so on.
namespace ttt::engine::gomoku {

/// What a mark on a free square would make along one direction, weakest first. A shape is "open"
/// if it has room to become a four with both ends free, and "wide" if it has several ways to.
enum class Shape : std::uint8_t {
  Dead,  ///< There is no room for a line.
  One,
  OpenOne,
  WideOne,
  Two,
  OpenTwo,
  WideTwo,
  WidestTwo,
  Three,
  OpenThree,
  WideThree,
  Four,      ///< One square would complete the line.
  OpenFour,  ///< Two would, and only one can be blocked.
  Five,
};
inline constexpr std::size_t shape_count = static_cast<std::size_t>(Shape::Five) + 1;

/// The squares that share a line with one square along one direction, a bit for each, with that
/// square in the middle. Squares off the board are set for both sides.
using Stretch = PerMark<std::uint64_t>;

/// `overlong` has a bit for each start of a line that does not count, because a mark next to it
/// would make it too long.
[[nodiscard]] Shape shape_of(Stretch stretch, Mark mark, int win_length, unsigned overlong = 0);

/// The most that a mark on a free square would do, all directions together.
enum class Threat : std::uint8_t {
  None,
  OpenThree,
  DoubleThree,
  Four,
  FourAndMore,  ///< A four and a closed three, from which another four can follow.
  FourThree,
  OpenFour,  ///< An open four or two fours. Either way, two squares would complete a line.
  Five,
};
inline constexpr std::size_t threat_count = static_cast<std::size_t>(Threat::Five) + 1;

/// The forces of a square's four shapes add up to a number that tells its threat, since four of one
/// kind count for less than one of the next. Only two fours count as an open one, as they should.
[[nodiscard]] constexpr std::uint8_t force_of(Shape shape) {
  switch (shape) {
    case Shape::Three:
      return 1;
    case Shape::OpenThree:
    case Shape::WideThree:
      return 5;
    case Shape::Four:
      return 25;
    case Shape::OpenFour:
      return 50;
    case Shape::Five:
      return 250;
    default:
      return 0;
  }
}

inline constexpr auto threats_by_force = [] {
  constexpr std::size_t three = force_of(Shape::OpenThree);
  constexpr std::size_t four = force_of(Shape::Four);
  constexpr std::size_t five = force_of(Shape::Five);
  constexpr std::array<std::size_t, threat_count> least{0,        three,        2 * three, four,
                                                        four + 1, four + three, 2 * four,  five};
  std::array<Threat, 4 * five + 1> threats{};
  for (std::size_t threat = 0; threat < threat_count; ++threat) {
    std::ranges::fill(std::span{threats}.subspan(least.at(threat)), static_cast<Threat>(threat));
  }
  return threats;
}();

}  // namespace ttt::engine::gomoku
