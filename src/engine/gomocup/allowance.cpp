#include "ttt/engine/gomocup/allowance.hpp"

#include <algorithm>

namespace ttt::engine::gomocup {
namespace {

using std::chrono::milliseconds;

constexpr std::int64_t longest_ms = std::int64_t{1} << 31U;
constexpr std::size_t bytes_besides_tables = std::size_t{12} << 20U;

/// Most games are over in this many more moves of ours, and the first ones matter most.
constexpr int moves_planned_for = 16;

/// What a move takes with no thought at all, pipes and manager included.
constexpr milliseconds overhead{3};

/// The manager's clock also runs while the pipes and a busy system take their time.
milliseconds with_safety_margin(milliseconds time) {
  return time - std::min(time / 2, milliseconds{25} + time / 25);
}

}  // namespace

void Allowance::set(std::string_view key, std::int64_t value) {
  const milliseconds time{std::clamp<std::int64_t>(value, 0, longest_ms)};
  const auto limit = value > 0 ? std::optional{static_cast<std::uint64_t>(value)} : std::nullopt;
  if (key == "timeout_turn") {
    turn_ = time;
  } else if (key == "timeout_match") {
    match_ = time;
  } else if (key == "time_left") {
    time_left_ = time;
    has_moved_since_told_ = false;
  } else if (key == "max_memory") {
    memory_ = limit;
  } else if (key == "max_node") {
    nodes_ = limit;
  } else if (key == "max_depth") {
    depth_ = limit
                 ? std::optional{static_cast<int>(std::min<std::int64_t>(value, Rules::max_cells))}
                 : std::nullopt;
  }
}

void Allowance::start_game() {
  spent_ = {};
  if (has_moved_since_told_) {
    time_left_.reset();
  }
}

void Allowance::spend(milliseconds time) {
  has_moved_since_told_ = true;
  spent_ += time;
  if (time_left_) {
    *time_left_ -= time;
  }
}

Limits Allowance::for_a_move(int free_cells) const {
  Limits limits{
      .think = with_safety_margin(turn_), .nodes = nodes_, .depth = depth_, .is_timed_too = true};
  if (match_ != milliseconds{0} && (match_ || time_left_)) {
    const milliseconds left = time_left_ ? *time_left_ : *match_ - spent_;
    const milliseconds spare = with_safety_margin(left) - overhead * (free_cells + 1) / 2;
    limits.think = std::clamp(spare / moves_planned_for, milliseconds{0}, limits.think);
  }
  if (memory_) {
    limits.table_bytes = *memory_ - std::min(*memory_, bytes_besides_tables);
  }
  return limits;
}

}  // namespace ttt::engine::gomocup
