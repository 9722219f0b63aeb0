#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <span>

#include "mnk/position.hpp"

namespace ttt::engine::draws {

/// A set of up to 64 free squares.
using Mask = std::uint64_t;
inline constexpr std::size_t mask_bits = 64;

[[nodiscard]] constexpr bool at_most_one(Mask squares) { return (squares & (squares - 1)) == 0; }
[[nodiscard]] constexpr Mask only(std::size_t square) { return Mask{1} << square; }

template <typename Visit>
constexpr void for_each_square(Mask squares, Visit visit) {
  for (; squares != 0; squares &= squares - 1) {
    visit(static_cast<std::size_t>(std::countr_zero(squares)));
  }
}

/// The lines that one side can still complete, each as the squares that it lacks. Dead cells and
/// the marks themselves are gone, so positions that look different often come to the same.
class LiveLines {
 public:
  /// The lines that lack at most `reach` marks. Empty if there are too many lines or free squares.
  [[nodiscard]] static std::optional<LiveLines> of(const Position& position, Mark mark, int reach);

  [[nodiscard]] std::span<const Mask> all() const { return std::span{lines_}.first(size_); }

  /// The lines after their own side has taken a square.
  [[nodiscard]] LiveLines filled(Mask square) const;

  /// The lines after the other side has taken these squares.
  [[nodiscard]] LiveLines spoilt(Mask squares) const;

  /// The squares that lie on any of the lines.
  [[nodiscard]] Mask squares() const;

  /// The squares that would complete a line.
  [[nodiscard]] Mask completions() const;

 private:
  // NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init,modernize-use-equals-default)
  LiveLines() {}  // Clearing the array would cost more than filling it.

  /// The lines of one row, column or diagonal stand together.
  std::array<Mask, 2 * mask_bits> lines_;
  std::size_t size_ = 0;
};

/// Whether it finds separate pairs of squares such that every line holds a whole pair. The other
/// side then answers each move with its partner, and so blocks every line. It may miss a pairing.
[[nodiscard]] bool has_pairing(const LiveLines& lines);

}  // namespace ttt::engine::draws
