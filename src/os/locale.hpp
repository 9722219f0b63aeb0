#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "ttt/text/utf8.hpp"

// The user's locale. Inside the program all text is UTF-8, and this converts at its edges.
namespace ttt::os {

/// Sets the locale by which characters are measured and drawn, and returns whether the user's
/// locale names UTF-8.
bool adopt_locale();

/// The locale's character set, installed or not, if it is one from before UTF-8 such as ISO-8859-1
/// or EUC-JP. Empty for UTF-8 and for ASCII.
[[nodiscard]] std::optional<std::string> legacy_charset();

/// As `text::decode_front`, in such a set.
[[nodiscard]] text::Decoded decode_front(const std::string& charset, std::string_view bytes);

// What is UTF-8 already stays as it is, and so does what the locale cannot read or write.

[[nodiscard]] std::string from_locale(std::string_view bytes);
[[nodiscard]] std::string to_locale(std::string_view text);

}  // namespace ttt::os
