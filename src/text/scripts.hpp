#pragma once

// What the program needs to know about the world's scripts.
namespace ttt::text {

[[nodiscard]] constexpr bool is_between(char32_t character, char32_t first, char32_t last) {
  return character >= first && character <= last;
}

/// The ASCII character that this one stands for, else itself: any script's digits and commas, and
/// the full-width forms that East Asian keyboards type.
[[nodiscard]] char32_t ascii_form(char32_t character);

/// Typed on a keyboard layout that has no Latin letters.
[[nodiscard]] bool is_from_another_layout(char32_t character);

[[nodiscard]] bool is_right_to_left(char32_t character);

/// In these scripts a zero-width joiner is part of the spelling.
[[nodiscard]] bool spells_with_joiners(char32_t character);

}  // namespace ttt::text
