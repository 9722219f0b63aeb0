#pragma once

#include <fmt/core.h>

#include <charconv>
#include <concepts>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ttt::text {

[[nodiscard]] std::string format_with(fmt::string_view pattern, fmt::format_args values);

/// This is `fmt::format`, with its body compiled only once. That saves seconds in each file that
/// uses it.
template <typename... Values>
[[nodiscard]] std::string format(fmt::format_string<const Values&...> pattern,
                                 const Values&... values) {
  return format_with(pattern, fmt::make_format_args(values...));
}

[[nodiscard]] std::string_view trim(std::string_view text);

/// The form in which typed words are compared: trimmed, in lower case, with single plain spaces,
/// and with ASCII in place of full-width forms and of other scripts' digits.
[[nodiscard]] std::string fold(std::string_view text);

struct Split {
  std::string_view word;
  std::string_view rest;
};

/// Takes the first word off. Both parts come back trimmed.
[[nodiscard]] Split split_word(std::string_view text);

/// The words between spaces and commas.
[[nodiscard]] std::vector<std::string> split_list(std::string text);

/// Joins the parts with `joint`, and the last two with `last_joint` if that is given.
[[nodiscard]] std::string join(const std::vector<std::string>& parts, std::string_view joint,
                               std::string_view last_joint = {});

[[nodiscard]] bool is_digits(std::string_view text);

/// Reads plain decimal digits only: no sign, no octal, no wrapping round.
template <std::integral Number>
[[nodiscard]] std::optional<Number> parse_number(std::string_view digits) {
  Number value{};
  if (!is_digits(digits) ||
      std::from_chars(digits.data(), digits.data() + digits.size(), value).ec != std::errc{}) {
    return std::nullopt;
  }
  return value;
}

/// Spells out, as `\x1b`, every byte that a terminal might obey rather than show.
[[nodiscard]] std::string printable(std::string_view text);

/// Makes the text printable, cuts it to a length that suits a message, and puts it in quotation
/// marks.
[[nodiscard]] std::string quote(std::string_view text);

/// The text as one word of a shell command.
[[nodiscard]] std::string shell_word(std::string_view text);

/// Gives the clause a capital and a full stop.
[[nodiscard]] std::string as_sentence(std::string clause);

}  // namespace ttt::text
