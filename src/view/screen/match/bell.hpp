#pragma once

#include <chrono>

#include "ttt/controller/effect.hpp"
#include "ttt/model/visit.hpp"

namespace ttt::view {

/// Whether a player in a room should be called back to the screen. `idle` is the time since their
/// last key or the last change, so neither their own moves nor a quick exchange rings.
[[nodiscard]] inline bool rings_bell(const State& state, const Effect& effect,
                                     std::chrono::steady_clock::duration idle) {
  const auto seat = own_seat(state);
  const bool has_waited = idle >= std::chrono::seconds{2};
  return seat && visit_cases(
                     effect,
                     [&](const Happened& it) {
                       return has_waited || std::holds_alternative<Seating>(it.action);
                     },
                     [&](const Presence& it) { return it.connected && it.mark != seat; },
                     [&](const Offer& it) { return it.by != seat; },
                     [&](const Declined& it) { return has_waited && it.by != seat; },
                     [](const auto&) { return false; });
}

}  // namespace ttt::view
