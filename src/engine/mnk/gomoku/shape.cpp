#include "mnk/gomoku/shape.hpp"

#include <bit>

namespace ttt::engine::gomoku {
namespace {

/// By the marks that a line lacks, from two to four, and by its ways to become an open four.
constexpr std::array<std::array<Shape, 4>, 3> unfinished_shapes{{
    {Shape::Three, Shape::OpenThree, Shape::WideThree, Shape::WideThree},
    {Shape::Two, Shape::OpenTwo, Shape::WideTwo, Shape::WidestTwo},
    {Shape::One, Shape::OpenOne, Shape::OpenOne, Shape::WideOne},
}};

}  // namespace

// Slides a window of one line's length along the stretch, and looks at the fullest windows. Two of
// those in a row hold the same marks if the first starts with a free square. Filling the squares
// that they share then leaves both ends free, so each such pair is a way to an open four.
Shape shape_of(Stretch stretch, Mark mark, int win_length, unsigned overlong) {
  const auto length = static_cast<unsigned>(win_length);
  const std::uint64_t blocked = stretch[other(mark)];
  const std::uint64_t own = stretch[mark] | std::uint64_t{1} << (length - 1);
  int least_gap = win_length;
  int previous_gap = win_length;
  std::size_t ways = 0;
  std::uint64_t missing = 0;
  for (unsigned start = 0; start < length; ++start) {
    const std::uint64_t window = ((std::uint64_t{1} << length) - 1) << start;
    const bool counts = (window & blocked) == 0 && (overlong >> start & 1U) == 0;
    const int gap = counts ? std::popcount(window & ~own) : win_length;
    if (gap < least_gap) {
      least_gap = gap;
      ways = 0;
      missing = 0;
    }
    if (gap == least_gap && gap < win_length) {
      ways += gap == previous_gap && (own >> (start - 1) & 1U) == 0 ? 1U : 0U;
      missing |= window & ~own;
    }
    previous_gap = gap;
  }
  if (least_gap == win_length) {
    return Shape::Dead;
  }
  if (least_gap == 0) {
    return Shape::Five;
  }
  if (least_gap == 1) {
    return std::has_single_bit(missing) ? Shape::Four : Shape::OpenFour;
  }
  return unfinished_shapes[static_cast<std::size_t>(std::min(least_gap, 4) - 2)]
                          [std::min<std::size_t>(ways, 3)];
}

}  // namespace ttt::engine::gomoku
