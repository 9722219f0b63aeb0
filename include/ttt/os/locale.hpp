#pragma once

#include <string>
#include <string_view>

#include "ttt/text/charset.hpp"

namespace ttt::os {

/// The user's locale, as far as text is concerned.
struct Locale {
  std::string charset;         ///< The character set of the terminal and the command line.
  std::string curses_charset;  ///< It differs from `charset` only if the locale is not installed.
  /// True if the user's locale says that the terminal can show lines and blocks.
  bool draws_unicode = false;
};

/// The first call also sets the locale by which the C library and curses measure and draw text.
[[nodiscard]] const Locale& user_locale();

[[nodiscard]] inline std::string from_locale(std::string_view bytes) {
  return text::convert(bytes, user_locale().charset);
}
[[nodiscard]] inline std::string to_locale(std::string_view text) {
  return text::convert(text, text::utf8, user_locale().charset);
}

}  // namespace ttt::os
