#include "ultimate/tree.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <tuple>

namespace ttt::ultimate {
namespace {

/// 40 MB, and for a moment up to twice that while a subtree is copied.
constexpr std::size_t max_nodes = 2'000'000;

constexpr std::size_t steps_between_checks = 8;
constexpr std::size_t most_moves = 81;

/// Longer than it takes to thin out a full tree.
constexpr std::chrono::milliseconds time_to_thin{150};

/// Memory that is never used costs nothing. Blocks of the sizes between would stay on the heap.
constexpr std::size_t room_for(std::size_t nodes) { return nodes < 20'000 ? 20'000 : max_nodes; }

/// Within 0.09, from the float's exponent and mantissa.
float rough_log2(std::uint32_t number) {
  const auto bits = std::bit_cast<std::int32_t>(static_cast<float>(number));
  return static_cast<float>(bits) / static_cast<float>(1U << 23U) - 127;
}

void keep_within_bounds(Tree::Node& node) {
  node.value = std::clamp<float>(node.value, node.at_least, node.at_most);
}

Tree::Node leaf(MoveIndex move, const BitBoard& next, const Network::Rater& rater) {
  if (next.is_lost()) {
    return {.value = 1, .move = move, .at_least = 1};
  }
  if (next.wins_at_once()) {
    return {.value = -1, .move = move, .at_most = -1, .plies = 1};
  }
  Tree::Node node{.move = move,
                  .at_least = next.can_win(next.mover) ? std::int8_t{-1} : std::int8_t{0},
                  .at_most = next.can_win(next.waiter) ? std::int8_t{1} : std::int8_t{0}};
  node.value = node.is_proved() ? 0 : rater.rate(move, next);
  keep_within_bounds(node);
  return node;
}

}  // namespace

void Tree::set_root(const BitBoard& position) {
  const Node* found = !nodes_.empty() && position == position_ ? &root() : nullptr;
  for (const Node& move : nodes_.empty() ? std::span<const Node>{} : moves()) {
    BitBoard next = position_;
    next.play(move.move);
    found = next == position ? &move : found;
    for (const Node& reply : children_of(move)) {
      BitBoard later = next;
      later.play(reply.move);
      found = later == position ? &reply : found;
    }
  }
  position_ = position;
  keep_subtree(found != nullptr && found->child_count > 0 ? *found : Node{}, 0);
  if (root().child_count == 0) {
    expand(0, position);
    back_up(nodes_.front());
  }
}

void Tree::set_root_except(const BitBoard& position, const std::vector<Cell>& moves) {
  position_ = position;
  nodes_ = {Node{}};
  expand(0, position);
  const auto is_left_out = [&](const Node& it) {
    return std::ranges::count(moves, cell_of(it.move)) > 0;
  };
  nodes_.erase(std::remove_if(nodes_.begin() + 1, nodes_.end(), is_left_out), nodes_.end());
  nodes_.front().child_count = static_cast<std::uint8_t>(nodes_.size() - 1);
  back_up(nodes_.front());
}

/// A node with fewer visits becomes a leaf again, and keeps its value and its bounds.
void Tree::keep_subtree(const Node& top, std::uint32_t least_visits) {
  std::vector<Node> kept;
  kept.reserve(room_for(nodes_.size() + most_moves));
  kept.push_back(top);
  for (std::size_t index = 0; index < kept.size(); ++index) {
    if (index > 0 && kept[index].visits < least_visits) {
      kept[index].child_count = 0;
    }
    const auto children = children_of(kept[index]);
    kept[index].first_child = children.empty() ? 0 : static_cast<std::uint32_t>(kept.size());
    kept.insert(kept.end(), children.begin(), children.end());
  }
  nodes_ = std::move(kept);
}

/// Makes room for the next few steps, if there is time for them.
bool Tree::may_grow(engine::Budget& budget) {
  const auto needed = [this] { return nodes_.size() + steps_between_checks * most_moves; };
  for (std::uint32_t least_visits = 16; needed() > max_nodes; least_visits *= 4) {
    if (budget.is_spent() || budget.time_left() < time_to_thin) {
      return false;
    }
    keep_subtree(root(), least_visits);
  }
  nodes_.reserve(room_for(needed()));
  const bool is_spent = budget.is_spent();
  budget.count(steps_between_checks);
  return !is_spent;
}

void Tree::search(engine::Budget& budget) {
  while (!root().is_proved() && may_grow(budget)) {
    for (std::size_t step = 0; step < steps_between_checks && !root().is_proved(); ++step) {
      BitBoard position = position_;
      grow(0, position);
    }
  }
}

void Tree::search_every_move(engine::Budget& budget) {
  search(budget);
  for (std::size_t turn = 0; !std::ranges::all_of(moves(), &Node::is_proved) && may_grow(budget);
       ++turn) {
    const std::size_t index = root().first_child + turn % root().child_count;
    for (std::size_t step = 0; step < steps_between_checks && !nodes_[index].is_proved(); ++step) {
      BitBoard position = position_;
      position.play(nodes_[index].move);
      grow(index, position);
    }
  }
}

/// The node must not be proved yet.
void Tree::grow(std::size_t index, BitBoard& position) {
  if (nodes_[index].child_count == 0) {
    expand(index, position);
  } else {
    const std::size_t child = most_urgent(nodes_[index]);
    position.play(nodes_[child].move);
    grow(child, position);
  }
  ++nodes_[index].visits;
  back_up(nodes_[index]);
}

void Tree::expand(std::size_t index, const BitBoard& position) {
  const std::size_t first = nodes_.size();
  const Network::Rater rater{*network_, position};
  position.for_each_move([&](MoveIndex move) {
    BitBoard next = position;
    next.play(move);
    nodes_.push_back(leaf(move, next, rater));
  });
  nodes_[index].first_child = static_cast<std::uint32_t>(first);
  nodes_[index].child_count = static_cast<std::uint8_t>(nodes_.size() - first);
}

/// Among the moves that could still be better than what is secured. An unproved node has one.
std::size_t Tree::most_urgent(const Node& parent) const {
  const float bonus = tuning_.exploration * std::sqrt(rough_log2(parent.visits));
  const int secured = -parent.at_most;
  std::size_t chosen = 0;
  float highest = -2;
  for (std::size_t index = parent.first_child; index < parent.first_child + parent.child_count;
       ++index) {
    const Node& child = nodes_[index];
    const float urgency = child.value + bonus / std::sqrt(static_cast<float>(child.visits));
    if (urgency > highest && child.at_most > secured && !child.is_proved()) {
      highest = urgency;
      chosen = index;
    }
  }
  return chosen;
}

void Tree::back_up(Node& parent) const {
  float best = -1;
  float sum = 0;
  float weight = 0;
  std::int8_t at_least = -1;
  std::int8_t at_most = -1;
  std::uint8_t fastest_win = most_moves;
  std::uint8_t slowest_loss = 0;
  for (const Node& child : children_of(parent)) {
    best = std::max(best, child.value);
    at_least = std::max(at_least, child.at_least);
    at_most = std::max(at_most, child.at_most);
    fastest_win = child.at_least == 1 ? std::min(fastest_win, child.plies) : fastest_win;
    slowest_loss = std::max(slowest_loss, child.plies);
    const auto visits = static_cast<float>(child.at_most == -1 ? 0 : child.visits);
    sum += visits * child.value;
    weight += visits;
  }
  parent.at_least = std::max(parent.at_least, static_cast<std::int8_t>(-at_most));
  parent.at_most = std::min(parent.at_most, static_cast<std::int8_t>(-at_least));
  parent.plies = static_cast<std::uint8_t>(1 + (at_least == 1 ? fastest_win : slowest_loss));
  const float mean = weight > 0 ? sum / weight : best;
  parent.value = -(mean + tuning_.trust_in_best * (best - mean));
  keep_within_bounds(parent);
}

const Tree::Node& Tree::best_after(const Node& parent) const {
  const auto merit = [&](const Node& move) {
    const int plies = move.plies;
    if (move.at_least == 1 || move.at_most == -1) {
      return std::tuple{2 * move.value, move.at_least == 1 ? -plies : plies};
    }
    const float doubt = tuning_.caution / std::sqrt(static_cast<float>(move.visits));
    const float careful = move.value - doubt;
    return std::tuple{move.at_least == 0 ? std::max(careful, 0.0F) : careful, int{move.at_least}};
  };
  return *std::ranges::max_element(children_of(parent), {}, merit);
}

}  // namespace ttt::ultimate
