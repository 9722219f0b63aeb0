#include "mnk/draws/draw_prover.hpp"

#include <algorithm>
#include <vector>

#include "common/hashing.hpp"

namespace ttt::engine::draws {
namespace {

/// So many of the defender's moves are tested for a pairing before any is searched.
constexpr std::size_t replies_glanced_at = 6;
constexpr std::uint8_t greatest_width = 16;

/// A line's weight halves with each mark that it lacks, and this is a complete one's.
constexpr int whole_line = 1 << Rules::max_side;
int weight_of(Mask line) { return whole_line >> std::popcount(line); }

using SquareWeights = std::array<int, mask_bits>;

/// Returns their total, which is the Erdős–Selfridge potential.
int add_weights(const LiveLines& lines, int divisor, SquareWeights& weights) {
  int total = 0;
  for (const Mask line : lines.all()) {
    const int weight = weight_of(line) / divisor;
    total += weight;
    for_each_square(line, [&](std::size_t square) { weights[square] += weight; });
  }
  return total;
}

Mask heaviest(Mask squares, const SquareWeights& weights) {
  auto best = static_cast<std::size_t>(std::countr_zero(squares));
  for_each_square(squares, [&](std::size_t it) { best = weights[it] > weights[best] ? it : best; });
  return only(best);
}

/// For each square, the squares that lie on every line through it.
class Companions {
 public:
  Companions() { masks_.fill(~Mask{0}); }

  void add(const LiveLines& lines) {
    for (const Mask line : lines.all()) {
      for_each_square(line, [&](std::size_t square) { masks_[square] &= line; });
    }
  }

  [[nodiscard]] Mask of(std::size_t square) const { return masks_[square] & ~only(square); }

 private:
  std::array<Mask, mask_bits> masks_{};
};

/// Pairs of squares that lie on just the same lines. The defender can answer either with the other,
/// which settles all those lines and leaves the rest of the game as it was.
Mask twins_in(const LiveLines& lines) {
  Companions companions;
  companions.add(lines);
  Mask twins = 0;
  for_each_square(lines.squares(), [&](std::size_t first) {
    for_each_square(companions.of(first), [&](std::size_t second) {
      const Mask pair = only(first) | only(second);
      twins |= (twins & pair) == 0 && (companions.of(second) & only(first)) != 0 ? pair : 0;
    });
  });
  return twins;
}

/// The squares of the lines that lack two marks. Taking one of those threatens to complete a line.
Mask threatening_squares(const LiveLines& lines) {
  Mask squares = 0;
  for (const Mask line : lines.all()) {
    squares |= at_most_one(line & (line - 1)) ? line : 0;
  }
  return squares;
}

/// The squares that spoil every fork that the attacker has ready, which is all if it has none.
Mask against_forks(const LiveLines& attacker) {
  Mask spoiling = attacker.squares();
  for_each_square(threatening_squares(attacker), [&](std::size_t square) {
    Mask fork = 0;
    for (const Mask line : attacker.all()) {
      fork |= (line & only(square)) != 0 && at_most_one(line & ~only(square)) ? line : 0;
    }
    spoiling &= std::popcount(fork) > 2 ? fork : spoiling;
  });
  return spoiling;
}

std::uint64_t hash_of(const LiveLines& lines) {
  std::uint64_t hash = 0;
  for (const Mask line : lines.all()) {
    hash += splitmix64(line);
  }
  return hash;
}

}  // namespace

// Only here are mirror images worth telling apart: two moves on, few positions have any.
bool DrawProver::rules_out_win(Position& position, Mark attacker, Mark to_move) {
  if (to_move != attacker) {
    return widen(position, attacker);
  }
  if (position.open_lines(attacker, 1) > 0) {
    return false;
  }
  std::vector<std::uint64_t> seen;
  bool holds = true;
  SquareSet{position.free_squares()}.for_each([&](Square square) {
    if (holds) {
      const Trial move{position, square, attacker};
      if (std::ranges::count(seen, position.key().hash) == 0) {
        seen.push_back(position.key().hash);
        holds = widen(position, attacker);
      }
    }
  });
  return holds;
}

/// The defender is to move. A narrow proof is far smaller than a wide one, so it is tried first.
bool DrawProver::widen(const Position& position, Mark attacker) {
  const auto attacking = LiveLines::of(position, attacker, position.win_length());
  const auto defending = LiveLines::of(position, other(attacker), position.win_length());
  for (width_ = 1; attacking && defending && width_ <= greatest_width; width_ *= 2) {
    if (finds_defence({*attacking, *defending})) {
      return true;
    }
  }
  return false;
}

/// The attacker is to move, and has no line to complete.
bool DrawProver::holds_attack(Sides sides) {
  budget_.tick();
  if (const Mask block = sides.defender.completions(); block != 0) {
    return !at_most_one(block) ||
           finds_defence({sides.attacker.filled(block), sides.defender.spoilt(block)});
  }
  // The defender gives up its own lines through twins, since the attacker may take either.
  for (Mask twins = twins_in(sides.attacker); twins != 0; twins = twins_in(sides.attacker)) {
    sides = {sides.attacker.spoilt(twins), sides.defender.spoilt(twins)};
  }
  const std::uint64_t hash = hash_of(sides.attacker) + splitmix64(hash_of(sides.defender));
  if (const Facts known = table_.find(hash); known.holds || known.failed_width >= width_) {
    return known.holds;
  }
  const bool holds = has_pairing(sides.attacker) || holds_all_moves(sides);
  table_.store(hash, {holds, width_});
  return holds;
}

bool DrawProver::holds_all_moves(const Sides& sides) {
  SquareWeights weights{};
  const int potential = add_weights(sides.attacker, 1, weights);
  if (potential + std::ranges::max(weights) < whole_line) {
    return true;
  }
  // A square is dominated by one that lies on all its lines, of both sides: that does all that it
  // does. A dead square lies on none, and so is no better than any other.
  Companions companions;
  companions.add(sides.attacker);
  companions.add(sides.defender);
  Mask moves = sides.attacker.squares() | sides.defender.squares();
  for_each_square(moves, [&](std::size_t square) {
    moves &= (companions.of(square) & moves) != 0 ? ~only(square) : moves;
  });
  while (moves != 0) {
    const Mask move = heaviest(moves, weights);
    if (!finds_defence({sides.attacker.filled(move), sides.defender.spoilt(move)})) {
      return false;
    }
    moves ^= move;
  }
  return true;
}

/// The defender is to move.
bool DrawProver::finds_defence(const Sides& sides) {
  budget_.tick();
  const auto holds_after = [&](Mask move) {
    return holds_attack({sides.attacker.spoilt(move), sides.defender.filled(move)});
  };
  if (sides.defender.completions() != 0) {
    return true;
  }
  if (const Mask block = sides.attacker.completions(); block != 0) {
    return at_most_one(block) && holds_after(block);
  }
  SquareWeights weights{};
  if (add_weights(sides.attacker, 1, weights) < whole_line) {
    return true;
  }
  add_weights(sides.defender, 2, weights);
  std::array<Mask, greatest_width> replies{};
  std::size_t count = 0;
  for (Mask left = against_forks(sides.attacker) | threatening_squares(sides.defender);
       left != 0 && count < std::max<std::size_t>(width_, replies_glanced_at); ++count) {
    replies[count] = heaviest(left, weights);
    left ^= replies[count];
    if (count < replies_glanced_at && has_pairing(sides.attacker.spoilt(replies[count]))) {
      return true;
    }
  }
  return std::ranges::any_of(std::span{replies}.first(std::min<std::size_t>(count, width_)),
                             holds_after);
}

}  // namespace ttt::engine::draws
