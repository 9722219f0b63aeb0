#include "ttt/model/day.hpp"

#include "ttt/text/strings.hpp"

namespace ttt {

std::string to_string(Day day) {
  const std::chrono::year_month_day date{day};
  return text::format("{}-{}-{}", std::to_string(10'000 + int{date.year()}).substr(1),
                      std::to_string(100 + unsigned{date.month()}).substr(1),
                      std::to_string(100 + unsigned{date.day()}).substr(1));
}

std::optional<Day> parse_day(std::string_view text) {
  constexpr std::size_t year_digits = 4;
  const std::size_t last = text.find_last_of("-/.");
  if (text.find_first_of("-/.") != year_digits || last == year_digits) {
    return std::nullopt;
  }
  const auto year = text::parse_number<int>(text.substr(0, year_digits));
  const auto month =
      text::parse_number<std::uint8_t>(text.substr(year_digits + 1, last - year_digits - 1));
  const auto day = text::parse_number<std::uint8_t>(text.substr(last + 1));
  const std::chrono::year_month_day date =
      std::chrono::year{year.value_or(0)} / month.value_or(0) / day.value_or(0);
  return year > 0 && date.ok() ? std::optional<Day>{date} : std::nullopt;
}

}  // namespace ttt
