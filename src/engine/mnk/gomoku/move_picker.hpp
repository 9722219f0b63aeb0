#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <span>

#include "mnk/geometry.hpp"

namespace ttt::engine::gomoku {

struct RatedMove {
  Square square;
  int policy;
};

/// Hands out moves, the likeliest first. It sorts only as far as the search gets.
class MovePicker {
 public:
  // NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init,modernize-use-equals-default)
  MovePicker() {}  // Clearing the array would cost more than a node.

  void add(RatedMove move) { keys_[size_++] = move.policy * square_range + move.square; }

  std::optional<RatedMove> next() {
    if (size_ == 0) {
      return std::nullopt;
    }
    const auto left = std::span{keys_}.first(size_--);
    int best = left.front();
    for (const int key : left) {  // Unlike max_element, this loop is vectorised.
      best = std::max(best, key);
    }
    *std::ranges::find(left, best) = left.back();
    return RatedMove{static_cast<Square>(best & (square_range - 1)), best >> square_bits};
  }

 private:
  static constexpr int square_bits = 9;
  static constexpr int square_range = 1 << square_bits;

  std::array<int, Rules::max_cells> keys_;
  std::size_t size_ = 0;
};

}  // namespace ttt::engine::gomoku
