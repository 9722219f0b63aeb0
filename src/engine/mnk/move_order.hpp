#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "mnk/position.hpp"

namespace ttt::engine {

/// What a square gains from each open line through it, by the line's gap.
using GapWeights = std::array<std::uint32_t, Position::closed + 1>;

struct Weights {
  GapWeights own{};
  GapWeights opposing{};
};

/// What a move is worth at a glance, on any board.
[[nodiscard]] const Weights& glance_weights();

/// How much a move on this square builds the mover's lines and spoils the other side's.
[[nodiscard]] inline std::uint32_t promise(const Position& position, Square square, Mark mover,
                                           const Weights& weights) {
  std::uint32_t sum = 0;
  for (const Line line : position.geometry().lines_through(square)) {
    sum += weights.own[static_cast<std::size_t>(position.gap(line, mover))] +
           weights.opposing[static_cast<std::size_t>(position.gap(line, other(mover)))];
  }
  return sum;
}

/// Hands out moves, the most promising first. It sorts only as far as the search gets.
class MoveQueue {
 public:
  /// Squares of no promise are left out. `first` goes before all others.
  // NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): clearing would cost more than a node.
  MoveQueue(const Position& position, const SquareSet& squares, Mark mover, const Weights& weights,
            std::optional<Square> first = {}) {
    squares.for_each([&](Square square) {
      if (const std::uint32_t rank = promise(position, square, mover, weights); rank > 0) {
        const std::uint32_t urgency = square == first ? max_rank : std::min(rank, max_rank - 1);
        ranked_[size_++] = urgency << square_bits | square;
      }
    });
  }

  std::optional<Square> next() {
    if (size_ == 0) {
      return std::nullopt;
    }
    const auto remaining = std::span{ranked_}.first(size_--);
    std::swap(*std::ranges::max_element(remaining), remaining.back());
    return static_cast<Square>(remaining.back() % (1U << square_bits));
  }

 private:
  static constexpr unsigned square_bits = 9;
  static constexpr std::uint32_t max_rank = ~0U >> square_bits;

  std::array<std::uint32_t, Rules::max_cells> ranked_;
  std::size_t size_ = 0;
};

}  // namespace ttt::engine
