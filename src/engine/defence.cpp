#include "ttt/engine/defence.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <limits>
#include <span>

namespace ttt::engine {
namespace {

/// A set of squares on a board of up to 64.
using Mask = std::uint64_t;

constexpr std::size_t mask_bits = 64;
constexpr std::size_t max_paired_lines = 64;

Mask lowest(Mask squares) { return squares & (~squares + 1); }

/// The pair within `line` that serves the most lines and takes the fewest squares from the others.
Mask best_pair(Mask line, std::span<const Mask> lines) {
  Mask best = 0;
  int best_score = std::numeric_limits<int>::min();
  for (Mask firsts = line; firsts != 0; firsts &= firsts - 1) {
    for (Mask seconds = firsts & (firsts - 1); seconds != 0; seconds &= seconds - 1) {
      const Mask pair = lowest(firsts) | lowest(seconds);
      int score = 0;
      for (const Mask another : lines) {
        const Mask shared = another & pair;
        score += (shared == pair ? 3 : 0) - (shared != 0 ? 1 : 0);
      }
      if (score > best_score) {
        best_score = score;
        best = pair;
      }
    }
  }
  return best;
}

/// Greedy: the line with the fewest squares to choose from gets its pair first.
bool can_pair(std::span<Mask> lines) {
  while (!lines.empty()) {
    const Mask tightest =
        std::ranges::min(lines, {}, [](Mask line) { return std::popcount(line); });
    const Mask pair = best_pair(tightest, lines);
    if (pair == 0) {
      return false;
    }
    std::size_t left = 0;
    for (const Mask line : lines) {
      if ((line & pair) != pair) {
        lines[left++] = line & ~pair;
      }
    }
    lines = lines.first(left);
  }
  return true;
}

}  // namespace

double potential(const Position& position, Mark attacker, int moves) {
  double sum = 0;
  for (int gap = std::min(moves, position.win_length()); gap > 0; --gap) {
    sum =
        (sum + position.open_lines(attacker, gap)) / 2;  // Exact: these are small binary fractions.
  }
  return sum;
}

bool potential_defends(const Position& position, Mark attacker, int moves, bool attacker_to_move) {
  return potential(position, attacker, moves) < (attacker_to_move ? 0.5 : 1.0);
}

bool pairing_defends(const Position& position, Mark attacker, int moves) {
  const Geometry& geometry = position.geometry();
  const int reach = std::min(moves, position.win_length());
  int open = 0;
  for (int gap = 1; gap <= reach; ++gap) {
    open += position.open_lines(attacker, gap);
  }
  // With nearly as many lines as free squares, a pairing is too rare to be worth the look.
  if (geometry.square_count() > mask_bits || 4 * open > 3 * position.free_count()) {
    return false;
  }
  std::array<Mask, max_paired_lines> lines{};
  std::size_t count = 0;
  for (Line line = 0; line < geometry.line_count(); ++line) {
    if (position.gap(line, attacker) > reach) {
      continue;
    }
    for (const Square square : geometry.squares_of(line)) {
      lines[count] |= (position.is_free(square) ? Mask{1} : Mask{0}) << square;
    }
    ++count;
  }
  return can_pair(std::span{lines}.first(count));
}

}  // namespace ttt::engine
