#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

namespace ttt {

/// A date on the player's own calendar, with no time zone.
using Day = std::chrono::sys_days;

inline constexpr Day first_day = std::chrono::year{1} / 1 / 1;  ///< A Monday.

/// "2026-03-14"
[[nodiscard]] std::string to_string(Day day);

/// The same, also without the zeros, or with slashes or full stops.
[[nodiscard]] std::optional<Day> parse_day(std::string_view text);

}  // namespace ttt
