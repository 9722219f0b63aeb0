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

  /// Forgets the last game's clock. A time that was given after its last move is for the new game.
  void start_game();
  void spend(std::chrono::milliseconds time);

  [[nodiscard]] Limits for_a_move(int free_cells) const;

 private:
  std::chrono::milliseconds turn_ = Limits{}.think;
  /// The time for a whole game, or zero for no limit.
  std::optional<std::chrono::milliseconds> match_;
  std::optional<std::chrono::milliseconds> time_left_;
  bool has_moved_since_told_ = false;  ///< True if `time_left_` was given before the last move.
  std::chrono::milliseconds spent_{};
  std::optional<std::size_t> memory_;
  std::optional<std::uint64_t> nodes_;
  std::optional<int> depth_;
};

}  // namespace ttt::engine::gomocup
