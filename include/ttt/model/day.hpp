#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

namespace ttt {

/// A date on the player's own calendar, with no time zone.
using Day = std::chrono::sys_days;

/// The earliest date. It is a Monday, from which weeks are counted.
inline constexpr Day first_day = std::chrono::year{1} / 1 / 1;

/// "2026-03-14"
[[nodiscard]] std::string to_string(Day day);

/// Reads that form, also without the leading zeros, or with slashes or full stops.
[[nodiscard]] std::optional<Day> parse_day(std::string_view text);

}  // namespace ttt
