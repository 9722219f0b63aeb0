#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string_view>

#include "ttt/engine/engine.hpp"

namespace ttt::engine::gomocup {

/// The time, memory and work that a manager's INFO lines allow.
class Allowance {
 public:
  /// An unknown key is ignored, as the protocol asks.
  void set(std::string_view key, std::int64_t value);

  void start_game() {
    spent_ = {};
    time_left_.reset();
  }
  void spend(std::chrono::milliseconds time);

  [[nodiscard]] Limits for_a_move(int free_cells) const;

 private:
  std::chrono::milliseconds turn_ = Limits{}.think;
  std::optional<std::chrono::milliseconds> match_;  ///< Zero for no limit.
  std::optional<std::chrono::milliseconds> time_left_;
  std::chrono::milliseconds spent_{};
  std::optional<std::size_t> memory_;
  std::optional<std::uint64_t> nodes_;
  std::optional<int> depth_;
};

}  // namespace ttt::engine::gomocup
