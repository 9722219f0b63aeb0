#include "ttt/engine/budget.hpp"

namespace ttt::engine {
namespace {

/// A few milliseconds' work, and enough to solve 3x3: there, a busy machine or a tiny `--think`
/// must not cost the computer a game.
constexpr std::uint64_t nodes_before_clock_counts = 4096;

}  // namespace

Budget::Budget(const Limits& limits) : limits_{limits}, deadline_{start_ + limits.think} {}

void Budget::allow_until(double share) {
  deadline_ = start_ + std::chrono::duration_cast<Clock::duration>(limits_.think * share);
}

bool Budget::is_spent() const {
  return limits_.stop.stop_requested() ||
         (nodes_ >= nodes_before_clock_counts && Clock::now() >= deadline_);
}

}  // namespace ttt::engine
