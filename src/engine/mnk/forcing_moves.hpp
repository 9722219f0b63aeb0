#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <span>

#include "mnk/position.hpp"

namespace ttt::engine {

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

  /// A move that leaves two squares to block, and both of those squares.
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

}  // namespace ttt::engine
