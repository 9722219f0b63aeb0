#include "ttt/text/utf8.hpp"

#include <unictype.h>
#include <unistr.h>

#include <algorithm>
#include <array>

namespace ttt::text {
namespace {

const uint8_t* units_of(std::string_view bytes) {
  // NOLINTNEXTLINE(cppcoreguidelines-pro-type-reinterpret-cast): the library takes unsigned bytes.
  return reinterpret_cast<const uint8_t*>(bytes.data());
}

}  // namespace

Decoded decode_front(std::string_view bytes) {
  ucs4_t character = 0;
  const int length = u8_mbtoucr(&character, units_of(bytes), bytes.size());
  return length > 0 ? Decoded{character, static_cast<std::size_t>(length)}
                    : Decoded{.cut_short = length == -2};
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
  std::array<uint8_t, 4> bytes{};
  return {bytes.begin(),
          bytes.begin() + std::max(0, u8_uctomb(bytes.data(), character, bytes.size()))};
}

std::string encode(std::u32string_view characters) {
  std::string bytes;
  for (const char32_t character : characters) {
    bytes += encode(character);
  }
  return bytes;
}

bool is_utf8(std::string_view bytes) { return u8_check(units_of(bytes), bytes.size()) == nullptr; }

bool is_control(char32_t character) { return uc_is_cntrl(character); }

bool is_direction_override(char32_t character) {
  // The other controls of direction only mark one, and people's names may need them.
  return uc_is_property_bidi_control(character) && character > U'\u200F';
}

bool is_blank(char32_t character) {
  constexpr std::u32string_view others = U"\t\r\n\u200B\u2060\uFEFF";
  return uc_is_general_category_withtable(character, UC_CATEGORY_MASK_Zs) ||
         others.find(character) != std::u32string_view::npos;
}

char32_t ascii_form(char32_t character) {
  if (const int digit = uc_decimal_value(character); digit >= 0) {
    return U'0' + static_cast<char32_t>(digit);
  }
  if (character >= U'！' && character <= U'～') {
    return character - U'！' + U'!';
  }
  return character == U'\u060C' || character == U'、' ? U',' : character;
}

bool is_from_another_layout(char32_t character) {
  const uc_script_t* script = character > 0x7F ? uc_script(character) : nullptr;
  const std::string_view name = script != nullptr ? script->name : "Common";
  return name != "Latin" && name != "Common" && name != "Inherited" &&
         ascii_form(character) == character;
}

bool is_right_to_left(char32_t character) {
  const int direction = uc_bidi_class(character);
  return direction == UC_BIDI_R || direction == UC_BIDI_AL;
}

}  // namespace ttt::text
