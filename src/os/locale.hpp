#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "ttt/text/utf8.hpp"

// The user's locale. Inside the program all text is UTF-8, and this converts at its edges.
namespace ttt::os {

/// Sets the locale by which characters are measured and drawn, and returns whether the user's
/// locale names UTF-8.
bool adopt_locale();

/// A character set from before UTF-8, such as ISO-8859-1 or EUC-JP.
class LegacyCharset {
 public:
  explicit LegacyCharset(std::string name) : name_{std::move(name)} {}

  /// The locale's, whether or not that is installed. Empty for UTF-8 and for ASCII.
  [[nodiscard]] static std::optional<LegacyCharset> of_locale();

  /// As `text::decode_front`.
  [[nodiscard]] text::Decoded decode_front(std::string_view bytes) const;

  /// A character that the set lacks stays in UTF-8.
  [[nodiscard]] std::string encode(char32_t character) const;

  [[nodiscard]] bool is_single_byte() const { return !decode_front("\xC3").cut_short; }

 private:
  std::string name_;
};

/// What is UTF-8 already stays as it is, and so do bytes that the locale cannot read.
[[nodiscard]] std::string from_locale(std::string_view bytes);
[[nodiscard]] std::string to_locale(std::string_view text);

}  // namespace ttt::os
