#pragma once

#include <algorithm>
#include <array>
#include <optional>

#include "mnk/geometry.hpp"
#include "ttt/model/mark.hpp"

namespace ttt::engine::gomoku {

/// What one search has learnt about moves: a square that refutes one move tends to refute others.
class History {
 public:
  static constexpr int range = 4096;

  /// The merit runs from -`range` to `range`.
  [[nodiscard]] int merit(Mark mover, Square square) const { return merits_[mover][square]; }
  void set_merit(Mark mover, Square square, int merit) { merits_[mover][square] = merit; }

  /// The move that last refuted this one.
  [[nodiscard]] std::optional<Square> answer_to(Mark mover, Square last) const {
    return answers_[mover][last];
  }

  /// `tried` are all the moves up to the one that refuted `last`. A deeper search counts for more.
  void learn(Mark mover, std::optional<Square> last, Square refutation, const SquareSet& tried,
             int depth) {
    if (last) {
      answers_[mover][*last] = refutation;
    }
    const int step = std::clamp(depth * 8, 64, range / 4);
    tried.for_each([&](Square square) {
      int& merit = merits_[mover][square];
      merit += (square == refutation ? step : -step) - merit * step / range;
    });
  }

 private:
  PerMark<std::array<int, Rules::max_cells>> merits_{};
  PerMark<std::array<std::optional<Square>, Rules::max_cells>> answers_{};
};

}  // namespace ttt::engine::gomoku
