#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <span>

#include "ttt/engine/position.hpp"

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
  /// Those that lack at most `reach` marks. Nothing if there are too many lines or free squares.
  [[nodiscard]] static std::optional<LiveLines> of(const Position& position, Mark mark, int reach);

  [[nodiscard]] std::span<const Mask> all() const { return std::span{lines_}.first(size_); }

  /// After the side has taken a square.
  [[nodiscard]] LiveLines filled(Mask square) const;

  /// After the other side has taken these.
  [[nodiscard]] LiveLines spoilt(Mask squares) const;

  /// The squares that lie on any of them.
  [[nodiscard]] Mask squares() const;

  /// The squares that would complete one.
  [[nodiscard]] Mask completions() const;

 private:
  // NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init,modernize-use-equals-default)
  LiveLines() {}  // Clearing the array would cost more than filling it.

  std::array<Mask, 2 * mask_bits> lines_;  ///< Those of one row, column or diagonal are together.
  std::size_t size_ = 0;
};

/// Whether it finds separate pairs of squares such that every line holds a whole pair. The other
/// side then answers each move with its partner, and so blocks every line. It may miss a pairing.
[[nodiscard]] bool has_pairing(const LiveLines& lines);

}  // namespace ttt::engine::draws
