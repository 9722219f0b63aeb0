#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "ttt/text/strings.hpp"

namespace ttt::text {

/// One word for each value of an enumeration, in the order of its enumerators.
template <typename Enum, std::size_t Count>
struct Keywords {
  std::array<std::string_view, Count> words;

  [[nodiscard]] std::string operator[](Enum value) const {
    return std::string{words.at(static_cast<std::size_t>(value))};
  }

  [[nodiscard]] std::optional<Enum> find(std::string_view typed) const {
    const auto found = std::ranges::find(words, fold(typed));
    if (found == words.end()) {
      return std::nullopt;
    }
    return static_cast<Enum>(found - words.begin());
  }

  /// The words as a phrase: "easy, medium or hard".
  [[nodiscard]] std::string choices() const {
    return join({words.begin(), words.end()}, ", ", " or ");
  }
};

}  // namespace ttt::text
