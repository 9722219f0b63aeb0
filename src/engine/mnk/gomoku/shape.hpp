#pragma once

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

[[nodiscard]] Shape shape_of(Stretch stretch, Mark mark, int win_length);

/// Both sides' shapes in every stretch of five in a row, X's in the low four bits.
[[nodiscard]] std::span<const std::uint8_t> five_in_a_row_shapes();
[[nodiscard]] constexpr std::size_t five_in_a_row_index(Stretch stretch) {
  return stretch.x << 9U | stretch.o;
}

/// One side's shapes on one square, in all four directions.
class Pattern {
 public:
  static constexpr std::size_t directions = 4;
  static constexpr std::size_t codes = shape_count << 12U;

  constexpr Pattern() = default;

  [[nodiscard]] constexpr Shape along(std::size_t direction) const {
    return static_cast<Shape>(code() >> 4 * direction & 0xFU);
  }

  [[nodiscard]] constexpr Pattern with(std::size_t direction, Shape shape) const {
    const std::size_t others = code() & ~(std::size_t{0xF} << 4 * direction);
    return Pattern{others | static_cast<std::size_t>(shape) << 4 * direction};
  }

  [[nodiscard]] constexpr std::size_t code() const { return code_; }

  bool operator==(const Pattern&) const = default;

 private:
  constexpr explicit Pattern(std::size_t code) : code_{static_cast<std::uint16_t>(code)} {}

  std::uint16_t code_ = 0;
};

}  // namespace ttt::engine::gomoku
