#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

#include "ttt/model/mark.hpp"

namespace ttt {

using Millis = std::chrono::milliseconds;

/// The time that each side has for a round, and what each of its moves adds.
struct TimeControl {
  Millis time{};
  std::chrono::seconds increment{};

  bool operator==(const TimeControl&) const = default;
};

/// Reads minutes and seconds, as in "5+3", "5" or "0.5".
[[nodiscard]] std::optional<TimeControl> parse_time_control(std::string_view typed);
[[nodiscard]] std::string to_string(const TimeControl& control);

inline constexpr const char* time_control_form =
    "minutes, plus any seconds for each move, both up to 180: 5+3, or 0.5";

/// What the two clocks show. A side has no reading until it has made its first move of the round.
using TimeLeft = PerMark<std::optional<Millis>>;

}  // namespace ttt
