#pragma once

#include <array>
#include <chrono>
#include <string>
#include <utility>

namespace ttt::view {

/// "5 minutes ago". Unlike a time of day, it is right in the time zone at each end of a link.
[[nodiscard]] inline std::string age_text(std::chrono::system_clock::duration age) {
  using namespace std::chrono;
  constexpr std::array<std::pair<seconds, const char*>, 5> units{{{years{1}, "year"},
                                                                  {months{1}, "month"},
                                                                  {days{1}, "day"},
                                                                  {hours{1}, "hour"},
                                                                  {minutes{1}, "minute"}}};
  for (const auto& [unit, name] : units) {
    if (const auto count = age / unit; count > 0) {
      return std::to_string(count) + " " + name + (count == 1 ? " ago" : "s ago");
    }
  }
  return "just now";
}

}  // namespace ttt::view
