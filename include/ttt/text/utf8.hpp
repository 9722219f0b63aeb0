#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace ttt::text {

inline constexpr char32_t replacement_character = 0xFFFD;

/// What stands at the front of a run of bytes.
struct Decoded {
  std::optional<char32_t> character;  ///< Empty where the bytes are not UTF-8.
  std::size_t length = 1;             ///< An invalid sequence takes one byte, never its neighbours.
  bool cut_short = false;             ///< More bytes could still complete the character.
};

/// `bytes` must not be empty.
[[nodiscard]] Decoded decode_front(std::string_view bytes);

/// Each invalid byte becomes the replacement character.
[[nodiscard]] std::u32string decode(std::string_view bytes);

[[nodiscard]] std::string encode(char32_t character);
[[nodiscard]] std::string encode(std::u32string_view characters);

[[nodiscard]] bool is_utf8(std::string_view bytes);

[[nodiscard]] bool is_control(char32_t character);
[[nodiscard]] bool is_direction_override(char32_t character);

/// Spaces of any width, and the byte-order mark.
[[nodiscard]] bool is_blank(char32_t character);

/// The ASCII character that this one stands for, or else itself. That covers any script's digits
/// and commas, and the full-width forms that East Asian keyboards type.
[[nodiscard]] char32_t ascii_form(char32_t character);

/// Whether the character comes from a keyboard layout that has no Latin letters.
[[nodiscard]] bool is_from_another_layout(char32_t character);

[[nodiscard]] bool is_right_to_left(char32_t character);

}  // namespace ttt::text
