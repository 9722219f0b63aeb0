#pragma once

#include <string>
#include <string_view>
#include <vector>

// Measures text in terminal columns, under the current locale.
namespace ttt::view {

/// The text as it will be drawn: `?` for what the locale cannot show, and without the emoji joiners
/// on whose effect on width terminals disagree.
[[nodiscard]] std::u32string drawable(std::string_view text);

[[nodiscard]] int width_of(std::string_view text);

/// The longest start of the text that fits.
[[nodiscard]] std::string clip(std::string_view text, int width);

/// The longest end of the text that fits, which is where typing goes on.
[[nodiscard]] std::string tail(std::string_view text, int width);

/// Clips, and shows with dots that it did.
[[nodiscard]] std::string shorten(std::string_view text, int width);

[[nodiscard]] std::string repeated(std::string_view text, int times);

/// With no-break spaces, so that `wrap` keeps the text on one line if it can.
[[nodiscard]] std::string unbroken(std::string_view text);

/// Breaks at newlines, between words, and inside a word that is wider than a line.
[[nodiscard]] std::vector<std::string> wrap(std::string_view text, int width);

}  // namespace ttt::view
