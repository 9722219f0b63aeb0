#pragma once

#include <compare>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "ttt/model/mark.hpp"
#include "ttt/model/result.hpp"

namespace ttt {

/// A player's name: trimmed UTF-8 that is safe to print and fits on one line of a record.
class Name {
 public:
  static constexpr std::size_t max_characters = 64;

  /// The error says what is wrong with the text.
  static Result<Name, std::string> parse(std::string_view typed);

  /// Makes a name of as much of another program's text as a name can hold. Empty if nothing is
  /// left.
  [[nodiscard]] static std::optional<Name> salvage(std::string_view written);

  [[nodiscard]] const std::string& text() const { return text_; }

  auto operator<=>(const Name&) const = default;  // NOLINT(*-nullptr)

 private:
  explicit Name(std::string text) : text_{std::move(text)} {}

  std::string text_;
};

/// "Player 1" or "Player 2".
[[nodiscard]] Name default_name(Mark mark);

}  // namespace ttt
