#include "ttt/text/utf8.hpp"

#include <array>
#include <cassert>
#include "text/scripts.hpp"

namespace ttt::text {
namespace {

/// The smallest character that needs each number of bytes; anything less is an overlong form.
constexpr std::array<char32_t, 5> smallest_of_length{0, 0, 0x80, 0x800, 0x10000};

std::size_t length_from_lead(unsigned char lead) {
  if (lead < 0xC2 || lead > 0xF4) {
    return 0;
  }
  if (lead < 0xE0) {
    return 2;
  }
  return lead < 0xF0 ? 3 : 4;
}

}  // namespace

Decoded decode_front(std::string_view bytes) {
  assert(!bytes.empty());
  const auto lead = static_cast<unsigned char>(bytes.front());
  if (lead < 0x80) {
    return {.character = lead};
  }
  const std::size_t length = length_from_lead(lead);
  if (length == 0) {
    return {};
  }
  char32_t character = lead & (0x7FU >> length);
  for (std::size_t i = 1; i < length; ++i) {
    if (i == bytes.size()) {
      return {.cut_short = true};
    }
    const auto byte = static_cast<unsigned char>(bytes[i]);
    if ((byte & 0xC0U) != 0x80) {
      return {};
    }
    character = character << 6U | (byte & 0x3FU);
  }
  const bool surrogate = is_between(character, 0xD800, 0xDFFF);
  if (surrogate || !is_between(character, smallest_of_length.at(length), 0x10FFFF)) {
    return {};
  }
  return {.character = character, .length = length};
}

std::u32string decode(std::string_view bytes) {
  std::u32string characters;
  while (!bytes.empty()) {
    const Decoded front = decode_front(bytes);
    characters += front.character.value_or(replacement_character);
    bytes.remove_prefix(front.length);
  }
  return characters;
}

std::string encode(char32_t character) {
  std::size_t length = 4;
  while (character < smallest_of_length.at(length)) {
    --length;
  }
  std::string bytes(length, '\0');
  for (std::size_t i = length - 1; i > 0; --i) {
    bytes[i] = static_cast<char>(0x80U | (character & 0x3FU));
    character >>= 6U;
  }
  bytes[0] = static_cast<char>(length == 1 ? character : (0xF00U >> length | character));
  return bytes;
}

std::string encode(std::u32string_view characters) {
  std::string bytes;
  for (const char32_t character : characters) {
    bytes += encode(character);
  }
  return bytes;
}

std::string to_utf16(std::string_view bytes, bool big_endian) {
  std::string converted;
  const auto add = [&](char32_t unit) {
    const auto high = static_cast<char>(unit >> 8U);
    const auto low = static_cast<char>(unit);
    converted += {big_endian ? high : low, big_endian ? low : high};
  };
  for (const char32_t character : decode(bytes)) {
    if (character < 0x10000) {
      add(character);
    } else {
      add(0xD800U | (character - 0x10000) >> 10U);
      add(0xDC00U | (character & 0x3FFU));
    }
  }
  return converted;
}

bool is_utf8(std::string_view bytes) { return encode(decode(bytes)) == bytes; }

bool is_control(char32_t character) {
  const bool line_separator = is_between(character, 0x2028, 0x2029);
  return character < 0x20 || is_between(character, 0x7F, 0x9F) || line_separator;
}

bool is_direction_override(char32_t character) {
  return is_between(character, 0x202A, 0x202E) || is_between(character, 0x2066, 0x2069);
}

bool is_blank(char32_t character) {
  if (character < 0x80) {
    return character == U' ' || character == U'\t' || character == U'\r' || character == U'\n';
  }
  constexpr std::u32string_view scattered = U"\u00A0\u202F\u205F\u2060\u3000\uFEFF";
  return is_between(character, 0x2000, 0x200B) ||
         scattered.find(character) != std::u32string_view::npos;
}

}  // namespace ttt::text
