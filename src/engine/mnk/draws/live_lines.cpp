#include "mnk/draws/live_lines.hpp"

namespace ttt::engine::draws {
namespace {

/// Gives squares to bundles of lines, as a bipartite matching with augmenting paths.
// NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): an owner is set before it is read.
class Matching {
 public:
  /// One more square out of `choices`, if need be by moving others to another of their own.
  bool add(Mask choices) {
    visited_ = 0;
    return augment(choices);
  }

 private:
  bool augment(Mask choices) {
    if (const Mask unused = choices & ~used_; unused != 0) {
      const auto square = static_cast<std::size_t>(std::countr_zero(unused));
      used_ |= only(square);
      owners_[square] = choices;
      return true;
    }
    Mask untried = choices & ~visited_;
    for (visited_ |= untried; untried != 0; untried &= untried - 1) {
      Mask& owner = owners_[static_cast<std::size_t>(std::countr_zero(untried))];
      if (augment(owner)) {
        owner = choices;
        return true;
      }
    }
    return false;
  }

  std::array<Mask, mask_bits> owners_;  ///< For each used square, the choices of its bundle.
  Mask used_ = 0;
  Mask visited_ = 0;
};

}  // namespace

std::optional<LiveLines> LiveLines::of(const Position& position, Mark mark, int reach) {
  if (static_cast<std::size_t>(position.free_count()) > mask_bits) {
    return std::nullopt;
  }
  // A small board keeps its numbering from move to move, and so its entries in a table.
  const Geometry& geometry = position.geometry();
  const bool is_small = geometry.square_count() <= mask_bits;
  std::array<std::uint8_t, Rules::max_cells> bits{};
  std::uint8_t count = 0;
  position.free_squares().for_each([&](Square square) {
    bits[square] = is_small ? static_cast<std::uint8_t>(square) : count++;
  });
  LiveLines live;
  for (Line line = 0; line < geometry.line_count(); ++line) {
    if (position.gap(line, mark) > reach) {
      continue;
    }
    if (live.size_ == live.lines_.size()) {
      return std::nullopt;
    }
    Mask& lacking = live.lines_[live.size_++] = 0;
    for (const Square square : geometry.squares_of(line)) {
      lacking |= position.is_free(square) ? only(bits[square]) : 0;
    }
  }
  return live;
}

LiveLines LiveLines::filled(Mask square) const {
  LiveLines next;
  next.size_ = size_;
  for (std::size_t line = 0; line < size_; ++line) {
    next.lines_[line] = lines_[line] & ~square;
  }
  return next;
}

LiveLines LiveLines::spoilt(Mask squares) const {
  LiveLines next;
  std::size_t size = 0;
  for (const Mask line : all()) {
    next.lines_[size] = line;
    size += (line & squares) == 0 ? 1 : 0;
  }
  next.size_ = size;
  return next;
}

Mask LiveLines::squares() const {
  Mask squares = 0;
  for (const Mask line : all()) {
    squares |= line;
  }
  return squares;
}

Mask LiveLines::completions() const {
  Mask squares = 0;
  for (const Mask line : all()) {
    squares |= at_most_one(line) ? line : 0;
  }
  return squares;
}

// Lines that overlap in two squares or more can share a pair, so each run of those is one bundle,
// which needs two of the squares that all its lines have.
bool has_pairing(const LiveLines& lines) {
  // NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): only the first `count` are read.
  std::array<Mask, mask_bits / 2> bundles;
  const auto most = static_cast<std::size_t>(std::popcount(lines.squares())) / 2;
  std::size_t count = 0;
  for (const Mask line : lines.all()) {
    if (count > 0 && !at_most_one(bundles[count - 1] & line)) {
      bundles[count - 1] &= line;
    } else if (count < most) {
      bundles[count++] = line;
    } else {
      return false;
    }
  }
  Matching matching;
  for (std::size_t square = 0; square < 2 * count; ++square) {
    if (!matching.add(bundles[square / 2])) {
      return false;
    }
  }
  return true;
}

}  // namespace ttt::engine::draws
