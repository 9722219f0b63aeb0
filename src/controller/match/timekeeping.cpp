// What the passing of time does to a match: its clocks, an absence, and the limit on talk.

#include "match/timekeeping.hpp"

#include <algorithm>

namespace ttt {
namespace {

/// The side whose time this process counts. A guest only shows the host's readings.
std::optional<Mark> timed_side(const State& state) {
  const bool counts = !state.room || (is_host(state) && !state.room->awaits_return);
  return counts ? side_on_clock(state.match) : std::nullopt;
}

/// A clock shows whole seconds, rounded up, and is read whenever that figure changes.
void run_clock(MatchChange& next, Mark side, Millis time) {
  using std::chrono::seconds;
  const Millis last_read = time_of(next.state.match, side);
  next.state.spent += time;
  const Millis left = std::max(Millis{}, last_read - next.state.spent);
  if (std::chrono::ceil<seconds>(left) != std::chrono::ceil<seconds>(last_read)) {
    apply(next, Acted{ClockReading{side, left}});
  }
  if (left == Millis{}) {
    apply(next, Acted{EarlyEnd{side, Ending::RunsOutOfTime}});
  }
}

}  // namespace

/// A move earns the increment only if the clock was running.
void press_clock(MatchChange& next, Mark by) {
  const State& state = next.state;
  if (const auto& clock = state.match.terms.clock) {
    const Millis gain = side_on_clock(state.match) ? clock->increment - state.spent : Millis{};
    apply(next, Acted{ClockReading{by, time_of(state.match, by) + gain}});
  }
}

void apply(MatchChange& next, const Elapsed& elapsed) {
  const Millis counted = elapsed.was_stopped ? Millis{} : elapsed.time;
  if (auto& room = next.state.room) {
    room->opponent_away_for =
        is_opponent_away(next.state) ? room->opponent_away_for + counted : Millis{};
    room->host_was_away =
        room->host_was_away || (elapsed.was_stopped && elapsed.time >= time_to_claim);
    for (const Mark mark : both_marks) {
      room->talk.backlog[mark] = std::max(Millis{}, room->talk.backlog[mark] - elapsed.time);
    }
  }
  if (const auto side = timed_side(next.state)) {
    run_clock(next, *side, counted);
  }
}

std::optional<Millis> wake_after(const State& state) {
  if (const auto side = timed_side(state)) {
    const Millis left = time_of(state.match, *side) - state.spent;
    return (left - Millis{1}) % std::chrono::seconds{1} + Millis{1};
  }
  if (is_opponent_away(state) && !may_claim(state)) {
    return time_to_claim - state.room->opponent_away_for;
  }
  return std::nullopt;
}

}  // namespace ttt
