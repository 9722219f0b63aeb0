#pragma once

#include <cstddef>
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

  [[nodiscard]] const std::string& text() const { return text_; }

  bool operator==(const Name&) const = default;

 private:
  explicit Name(std::string text) : text_{std::move(text)} {}

  std::string text_;
};

/// "Player 1" or "Player 2".
[[nodiscard]] Name default_name(Mark mark);

}  // namespace ttt
