#include "terminal/text_fit.hpp"

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <cwchar>

#include "ttt/text/utf8.hpp"

namespace ttt::view {
namespace {

constexpr char32_t no_break_space = 0xA0;
constexpr char32_t zero_width_joiner = 0x200D;
constexpr char32_t emoji_presentation = 0xFE0F;

/// Negative for one that the locale lacks, though musl's `wcwidth` has a width for it.
int columns(char32_t character) {
  if (character == no_break_space) {
    return 1;
  }
  const auto wide = static_cast<wchar_t>(character);
  return MB_CUR_MAX == 1 && std::wctob(static_cast<std::wint_t>(wide)) == EOF ? -1 : wcwidth(wide);
}

/// As `drawable`, but no-break spaces are still told from others.
std::u32string showable(std::string_view text) {
  std::u32string shown;
  for (const char32_t character : text::decode(text)) {
    const int width = text::is_control(character) ? -1 : columns(character);
    const bool nothing_to_combine_with = width == 0 && shown.empty();
    // In many scripts a joiner is part of the spelling, and stays.
    const bool joins_emoji =
        character == zero_width_joiner &&
        (shown.empty() || !text::is_from_another_layout(shown.back()) || width < 0);
    if (!joins_emoji && character != emoji_presentation && !nothing_to_combine_with) {
      shown += width < 0 ? U'?' : character;
    }
  }
  return shown;
}

std::size_t fitting_length(std::u32string_view characters, int width) {
  std::size_t length = 0;
  while (length < characters.size() && (width -= columns(characters[length])) >= 0) {
    ++length;
  }
  return length;
}

void wrap_paragraph(std::u32string_view rest, int width, std::vector<std::string>& lines) {
  do {
    std::size_t end = std::max(fitting_length(rest, width), std::size_t{1});
    for (const char32_t kind : {U' ', no_break_space}) {
      if (const auto space = rest.rfind(kind, end); end < rest.size() && space < rest.size()) {
        end = space;
        break;
      }
    }
    lines.push_back(text::encode(drawable(text::encode(rest.substr(0, end)))));
    rest.remove_prefix(std::min(rest.find_first_not_of(U" \u00A0", end), rest.size()));
  } while (!rest.empty());
}

}  // namespace

std::u32string drawable(std::string_view text) {
  std::u32string characters = showable(text);
  std::ranges::replace(characters, no_break_space, U' ');
  return characters;
}

std::string repeated(std::string_view text, int times) {
  std::string all;
  for (; times > 0; --times) {
    all += text;
  }
  return all;
}

std::string unbroken(std::string_view text) {
  std::u32string characters = text::decode(text);
  std::ranges::replace(characters, U' ', no_break_space);
  return text::encode(characters);
}

int width_of(std::string_view text) {
  int width = 0;
  for (const char32_t character : drawable(text)) {
    width += columns(character);
  }
  return width;
}

std::string clip(std::string_view text, int width) {
  const std::u32string characters = drawable(text);
  return text::encode(characters.substr(0, fitting_length(characters, width)));
}

std::string tail(std::string_view text, int width) {
  std::u32string characters = drawable(text);
  while (!characters.empty() && width_of(text::encode(characters)) > width) {
    characters.erase(0, 1);
  }
  return text::encode(characters);
}

std::string shorten(std::string_view text, int width) {
  if (width_of(text) <= width) {
    return std::string{text};
  }
  return width > 3 ? clip(text, width - 2) + ".." : clip(text, width);
}

std::vector<std::string> wrap(std::string_view text, int width) {
  std::vector<std::string> lines;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find('\n'), text.size());
    wrap_paragraph(showable(text.substr(0, end)), width, lines);
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return lines;
}

}  // namespace ttt::view
