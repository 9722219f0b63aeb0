#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "common/budget.hpp"
#include "ultimate/network.hpp"

namespace ttt::ultimate {

/// These values were chosen by self-play, with src/tools/ultimate_match.cpp.
struct Tuning {
  float exploration = 0.2F;
  /// A node's value takes this share from its best move, and the rest from the mean of its moves.
  float trust_in_best = 0.8F;
  float caution = 0.3F;  ///< The penalty for choosing a move whose value rests on few visits.
};

/// A Monte Carlo tree search (UCT) with the network in place of playouts, which also proves
/// results.
///
/// Each step walks down by value plus a bonus for the seldom visited, rates every move of the leaf,
/// and updates the path. Estimates only steer it. Bounds come from the rules alone: a node's are
/// the best of its moves', and a leaf's are open unless the game is decided there.
class Tree {
 public:
  /// A move. Its values are for the side that makes it.
  struct Node {
    float value = 0;
    std::uint32_t visits = 1;
    std::uint32_t first_child = 0;
    std::uint8_t child_count = 0;
    MoveIndex move = 0;
    std::int8_t at_least = -1;  ///< -1 for a loss, 0 for a draw and 1 for a win.
    std::int8_t at_most = 1;
    std::uint8_t plies = 0;  ///< The moves from here to the end, in the proof of a win or a loss.

    [[nodiscard]] bool is_proved() const { return at_least == at_most; }
    [[nodiscard]] Bounds bounds() const {
      return {static_cast<Value>(at_least + 1), static_cast<Value>(at_most + 1)};
    }
  };

  explicit Tree(const Network& network, Tuning tuning = {}) : network_{&network}, tuning_{tuning} {}

  /// Keeps what is known about the position, if it is up to two moves on from the last.
  void set_root(const BitBoard& position);

  /// Starts afresh, as if these moves were not allowed. The tree then serves no other position.
  void set_root_except(const BitBoard& position, const std::vector<Cell>& moves);

  /// Searches until the position's value is proved, or the budget is spent.
  void search(engine::Budget& budget);

  /// Searches until the value of every move is proved, or the budget is spent.
  void search_every_move(engine::Budget& budget);

  [[nodiscard]] const Node& root() const { return nodes_.front(); }
  [[nodiscard]] std::span<const Node> moves() const { return children_of(root()); }
  [[nodiscard]] const Node& best() const { return best_after(root()); }
  [[nodiscard]] const Node& best_after(const Node& parent) const;

 private:
  [[nodiscard]] std::span<const Node> children_of(const Node& node) const {
    return std::span{nodes_}.subspan(node.first_child, node.child_count);
  }

  bool may_grow(engine::Budget& budget);
  void grow(std::size_t index, BitBoard& position);
  void expand(std::size_t index, const BitBoard& position);
  [[nodiscard]] std::size_t most_urgent(const Node& parent) const;
  void back_up(Node& parent) const;
  void keep_subtree(const Node& top, std::uint32_t least_visits);

  const Network* network_;
  Tuning tuning_;
  BitBoard position_;
  std::vector<Node> nodes_;  ///< The root first, and each node's children side by side.
};

}  // namespace ttt::ultimate
