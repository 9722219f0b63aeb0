// The solver's search of forced moves: each move threatens to complete a line, so each reply is
// known in advance.

#include <algorithm>
#include <array>
#include <span>

#include "ttt/engine/solver.hpp"

namespace ttt::engine {
namespace {

/// A move that leaves one of the attacker's lines a mark short, and the square that must block it.
struct Forcing {
  Square move;
  Square reply;
};

class ForcingMoves {
 public:
  /// If the attacker has a line to block, `only` is the one square that it may take.
  // NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): clearing would cost more than a node.
  ForcingMoves(const Position& position, Mark attacker, std::optional<Square> only) {
    position.lines(attacker, 2).for_each([&](Line line) {
      const auto squares = position.geometry().squares_of(line);
      const auto is_free = [&](Square square) { return position.is_free(square); };
      const auto first = std::ranges::find_if(squares, is_free);
      const Square second = *std::find_if(first + 1, squares.end(), is_free);
      for (const Forcing forcing : {Forcing{*first, second}, Forcing{second, *first}}) {
        if (!only || forcing.move == only) {
          add(forcing);
        }
      }
    });
  }

  [[nodiscard]] std::span<const Forcing> all() const { return std::span{moves_}.first(size_); }

  /// A move with two different replies, and both of those.
  [[nodiscard]] const std::optional<std::array<Square, 3>>& fork() const { return fork_; }

 private:
  void add(Forcing forcing) {
    if (!seen_.contains(forcing.move)) {
      seen_.insert(forcing.move);
      moves_[size_++] = forcing;
      return;
    }
    const Square other_reply = std::ranges::find(moves_, forcing.move, &Forcing::move)->reply;
    if (other_reply != forcing.reply) {
      fork_ = {forcing.move, forcing.reply, other_reply};
    }
  }

  std::array<Forcing, Rules::max_cells> moves_;
  std::size_t size_ = 0;
  SquareSet seen_;
  std::optional<std::array<Square, 3>> fork_;
};

/// Adds one step of a winning chain, which stands on the board, to the squares that could stop it.
/// Besides the step's own, those are where one more mark would make the reply a threat itself.
void add_step(const Position& position, Forcing step, Mark defender, SquareSet& zone) {
  zone.insert(step.move);
  zone.insert(step.reply);
  for (const Line line : position.geometry().lines_through(step.reply)) {
    if (position.gap(line, defender) <= 2) {
      position.add_free_squares(line, zone);
    }
  }
}

}  // namespace

bool Solver::wins_by_chain(Mark attacker, int moves) { return chain(attacker, moves, nullptr); }

std::optional<SquareSet> Solver::defences(Mark attacker, int moves) {
  SquareSet zone;
  if (!chain(attacker, moves, &zone)) {
    return std::nullopt;
  }
  position_.add_free_squares(other(attacker), 2, zone);  // A threat of its own gains a move.
  return zone;
}

/// The attacker has no line to complete at once.
bool Solver::chain(Mark attacker, int moves, SquareSet* zone) {
  if (moves < 2 || position_.open_lines(attacker, 2) == 0) {
    return false;
  }
  budget_.tick();
  const Mark defender = other(attacker);
  const Threats counter = position_.threats(defender);
  if (counter.count > 1) {
    return false;
  }
  const ForcingMoves forcing{position_, attacker,
                             counter.count == 1 ? std::optional{counter.first} : std::nullopt};
  if (forcing.fork()) {
    for (const Square square : *forcing.fork()) {
      if (zone != nullptr) {
        zone->insert(square);
      }
    }
    chain_start_ = forcing.fork()->front();
    return true;
  }
  if (moves < 3 || forcing.all().empty()) {
    return false;
  }
  // A stored win is no use here, since it does not say which squares it took.
  const PositionKey key = key_for(attacker, attacker);
  if (table_.find(key.hash).fails_within[static_cast<std::size_t>(Scope::Chains)] >= moves) {
    return false;
  }
  for (const Forcing step : forcing.all()) {
    const Trial move{position_, step.move, attacker};
    const Trial reply{position_, step.reply, defender};
    if (chain(attacker, moves - 1, zone)) {
      if (zone != nullptr) {
        add_step(position_, step, defender, *zone);
      }
      chain_start_ = step.move;
      return true;
    }
  }
  return remember(key, moves, Scope::Chains, false);
}

}  // namespace ttt::engine
