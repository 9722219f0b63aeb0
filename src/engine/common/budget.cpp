#include "common/budget.hpp"

namespace ttt::engine {

// The classic board takes a fraction of a millisecond to solve. There, neither a busy machine nor
// a tiny limit may cost the computer a game.
Budget::Budget(const Limits& limits, const Rules& rules)
    : limits_{limits}, deadline_{start_ + limits.think}, is_timed_{rules != Rules{}} {}

void Budget::allow_until(double share) {
  share_ = share;
  deadline_ = start_ + std::chrono::duration_cast<Clock::duration>(limits_.think * share);
}

void Budget::allow_overrun() {
  share_ = 2;
  deadline_ = start_ + limits_.think + std::chrono::milliseconds{15};
}

bool Budget::is_spent() const {
  if (limits_.stop.stop_requested()) {
    return true;
  }
  if (limits_.nodes &&
      static_cast<double>(nodes_) >= static_cast<double>(*limits_.nodes) * share_) {
    return is_timed_;
  }
  return is_timed_ && (!limits_.nodes || limits_.is_timed_too) && Clock::now() >= deadline_;
}

std::chrono::milliseconds Budget::time_left() const {
  return std::chrono::floor<std::chrono::milliseconds>(deadline_ - Clock::now());
}

}  // namespace ttt::engine
