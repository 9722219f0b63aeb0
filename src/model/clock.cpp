#include "ttt/model/clock.hpp"

#include <algorithm>

namespace ttt {
namespace {

/// Minutes are kept to three decimals, so that they are written exactly as they were read.
constexpr Millis thousandth_of_a_minute{60};

constexpr int max_minutes = 180;
constexpr int max_increment_seconds = 180;

}  // namespace

std::optional<TimeControl> parse_time_control(std::string_view typed) {
  std::string words = text::fold(typed);
  std::ranges::replace(words, ',', '.');
  const std::size_t plus = words.find('+');
  const std::string minutes{text::trim(words.substr(0, plus))};
  const std::size_t point = std::min(minutes.find('.'), minutes.size());
  std::string decimals = minutes.substr(std::min(point + 1, minutes.size()));
  decimals.resize(3, '0');
  const auto thousandths = text::parse_number<int>(minutes.substr(0, point) + decimals);
  const auto seconds =
      plus == std::string::npos ? 0 : text::parse_number<int>(text::trim(words.substr(plus + 1)));
  if (thousandths < 1 || thousandths > 1000 * max_minutes || seconds < 0 ||
      seconds > max_increment_seconds || minutes.size() > point + 4) {
    return std::nullopt;
  }
  return TimeControl{*thousandths * thousandth_of_a_minute, std::chrono::seconds{*seconds}};
}

std::string to_string(const TimeControl& control) {
  const auto thousandths = static_cast<double>(control.time / thousandth_of_a_minute);
  return text::format("{}+{}", thousandths / 1000, control.increment.count());
}

}  // namespace ttt
