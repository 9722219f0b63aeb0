#pragma once

#include <chrono>
#include <cstdint>
#include <limits>
#include <optional>

#include "ttt/engine/engine.hpp"

namespace ttt::engine {

/// Ends a search on time, on request, or after a number of nodes.
class Budget {
 public:
  static constexpr std::uint64_t unlimited = std::numeric_limits<std::uint64_t>::max() / 2;

  Budget(const Limits& limits, const Rules& rules);

  /// Lets work go on until this share of the whole thinking time has passed.
  void allow_until(double share);

  /// Allows a little more than the whole time, to finish what is nearly done.
  void allow_overrun();

  [[nodiscard]] bool is_spent() const;
  [[nodiscard]] std::chrono::milliseconds time_left() const;
  [[nodiscard]] std::uint64_t nodes() const { return nodes_; }

  /// The result of `search`, or nothing if the time or the nodes run out first.
  template <typename Search>
  auto attempt(std::uint64_t nodes, Search search) -> std::optional<decltype(search())> {
    last_node_ = nodes_ + nodes;
    try {
      return search();
    } catch (const Exhausted&) {
      return std::nullopt;
    }
  }

  /// Counts nodes for a search that asks `is_spent` itself.
  void count(std::uint64_t nodes) { nodes_ += nodes; }

  /// Counts a node. Only for use within `attempt`.
  void tick() {
    if (++nodes_ > last_node_ || (nodes_ % nodes_per_clock_check == 0 && is_spent())) {
      throw Exhausted{};
    }
  }

 private:
  using Clock = std::chrono::steady_clock;

  /// Unwinding keeps half-finished results out of the tables with no check at each step.
  struct Exhausted {};

  static constexpr std::uint64_t nodes_per_clock_check = 128;

  Limits limits_;
  Clock::time_point start_ = Clock::now();
  Clock::time_point deadline_;
  double share_ = 1;
  bool is_timed_;
  std::uint64_t nodes_ = 0;
  std::uint64_t last_node_ = unlimited;
};

}  // namespace ttt::engine
