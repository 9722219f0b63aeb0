#include "ttt/engine/planner.hpp"

#include <algorithm>
#include <array>

namespace ttt::engine {
namespace {

constexpr int won = 1'000'000;
constexpr int unbounded = 2 * won;
constexpr int max_chain = 12;

// Depth counts half plies, so that a reply to a threat costs less than a free move.
constexpr int ply_depth = 2;
constexpr int max_depth = 40;
constexpr int deepest_extension = -2;

/// An open line's worth by its gap. The side to move can use its lines first.
constexpr std::array<int, 6> mover_line_values{0, 0, 90, 22, 4, 1};
constexpr std::array<int, 6> waiting_line_values{0, 0, 60, 16, 4, 1};

/// How many moves to try, fewer towards the leaves.
int breadth(int depth) { return std::min(7 + depth, 16); }

/// Squares on lines that already hold a few marks, or all squares if there are no such lines.
SquareSet lively_squares(const Position& position) {
  SquareSet squares;
  int lines = 0;
  for (const Mark mark : both_marks) {
    for (const int gap : {2, 3}) {
      position.add_free_squares(mark, gap, squares);
      lines += position.open_lines(mark, gap);
    }
  }
  return lines >= 8 ? squares : position.free_squares();
}

}  // namespace

const Weights& glance_weights() {
  static const Weights weights = [] {
    Weights table{{0, 100'000, 800, 200, 40, 8, 4, 2}, {0, 20'000, 600, 140, 30, 6, 3, 2}};
    // On boards with very long lines, any open line is still worth something.
    std::fill(table.own.begin() + 8, table.own.end() - 1, 1);
    std::fill(table.opposing.begin() + 8, table.opposing.end() - 1, 1);
    return table;
  }();
  return weights;
}

std::vector<Square> Planner::rank(std::vector<Square> candidates, Mark mover) {
  budget_.attempt(Budget::unlimited, [&] {
    const int limit = std::min(max_depth, ply_depth * position_.free_count());
    int best = 0;
    for (int depth = ply_depth; depth <= limit && std::abs(best) < won; depth += ply_depth) {
      best = -unbounded;
      for (auto square = candidates.begin(); square != candidates.end(); ++square) {
        const int score = try_move(*square, mover, depth - ply_depth, {best, unbounded},
                                   square == candidates.begin());
        // When every move loses, the one that held out longest stays in front.
        if (score > best) {
          best = score;
          std::rotate(candidates.begin(), square, square + 1);
        }
      }
    }
    return best;
  });
  return candidates;
}

/// Later moves first get a narrow window, since most of them only have to be refuted.
int Planner::try_move(Square square, Mark mover, int depth, Window window, bool expected_best) {
  const Trial move{position_, square, mover};
  if (!expected_best && window.beta > window.alpha + 1) {
    const int score =
        -search(other(mover), depth, Window{window.alpha, window.alpha + 1}.flipped());
    if (score <= window.alpha || score >= window.beta) {
      return score;
    }
  }
  return -search(other(mover), depth, window.flipped());
}

int Planner::search(Mark mover, int depth, Window window) {
  budget_.tick();
  const int win_now = won + position_.free_count();  // Sooner is better.
  if (position_.open_lines(mover, 1) > 0) {
    return win_now;
  }
  const Threats threats = position_.threats(other(mover));
  if (threats.count > 1) {
    return -win_now;
  }
  if (threats.count == 1) {
    return try_move(threats.first, mover, depth, window, true);
  }
  if (solver_.wins_by_chain(mover, max_chain)) {
    return win_now - 1;
  }
  if (depth <= deepest_extension) {
    return estimate(mover);
  }
  const auto defences = solver_.defences(other(mover), max_chain);
  return depth <= 0 && !defences ? estimate(mover) : search_moves(mover, depth, window, defences);
}

int Planner::search_moves(Mark mover, int depth, Window window,
                          const std::optional<SquareSet>& defences) {
  const PositionKey key = position_.key();
  const Facts known = table_.find(key.hash);
  if (known.bound != Bound::None && known.depth >= depth &&
      (known.bound == Bound::Exact ||
       (known.bound == Bound::Lower ? known.score >= window.beta : known.score <= window.alpha))) {
    return known.score;
  }
  const Geometry& geometry = position_.geometry();
  MoveQueue queue{
      position_, defences ? *defences : lively_squares(position_), mover, glance_weights(),
      known.bound == Bound::None ? std::nullopt
                                 : std::optional{geometry.origin(known.best, key.symmetry)}};
  Facts found{-unbounded, 0, static_cast<std::int8_t>(depth), Bound::Upper};
  for (int tried = 0; (defences || tried < breadth(depth)) && found.bound != Bound::Lower;
       ++tried) {
    const auto square = queue.next();
    if (!square) {
      break;
    }
    const int score =
        try_move(*square, mover, depth - (defences ? 1 : ply_depth), window, tried == 0);
    if (score > found.score) {
      found.score = score;
      found.best = geometry.image(*square, key.symmetry);
    }
    if (score > window.alpha) {
      window.alpha = score;
      found.bound = score >= window.beta ? Bound::Lower : Bound::Exact;
    }
  }
  if (found.score == -unbounded) {
    return 0;  // No line is open to either side.
  }
  table_.store(key.hash, found);
  return found.score;
}

int Planner::estimate(Mark mover) const {
  int score = 0;
  for (int gap = 2; gap <= position_.win_length(); ++gap) {
    const auto rank = std::min(static_cast<std::size_t>(gap), mover_line_values.size() - 1);
    score += mover_line_values[rank] * position_.open_lines(mover, gap) -
             waiting_line_values[rank] * position_.open_lines(other(mover), gap);
  }
  return score;
}

}  // namespace ttt::engine
