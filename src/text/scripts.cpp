#include "text/scripts.hpp"

#include <algorithm>
#include <array>
#include <iterator>

#include "ttt/text/utf8.hpp"

namespace ttt::text {
namespace {

/// Unicode 15 puts each script's decimal digits in a run of ten, and these are their zeros.
constexpr auto digit_zeros = std::to_array<char32_t>(
    {0x660,   0x6F0,   0x7C0,   0x966,   0x9E6,   0xA66,   0xAE6,   0xB66,   0xBE6,   0xC66,
     0xCE6,   0xD66,   0xDE6,   0xE50,   0xED0,   0xF20,   0x1040,  0x1090,  0x17E0,  0x1810,
     0x1946,  0x19D0,  0x1A80,  0x1A90,  0x1B50,  0x1BB0,  0x1C40,  0x1C50,  0xA620,  0xA8D0,
     0xA900,  0xA9D0,  0xA9F0,  0xAA50,  0xABF0,  0xFF10,  0x104A0, 0x10D30, 0x11066, 0x110F0,
     0x11136, 0x111D0, 0x112F0, 0x11450, 0x114D0, 0x11650, 0x116C0, 0x11730, 0x118E0, 0x11950,
     0x11C50, 0x11D50, 0x11DA0, 0x11F50, 0x16A60, 0x16AC0, 0x16B50, 0x1D7CE, 0x1D7D8, 0x1D7E2,
     0x1D7EC, 0x1D7F6, 0x1E140, 0x1E2F0, 0x1E4F0, 0x1E950, 0x1FBF0});

}  // namespace

char32_t ascii_form(char32_t character) {
  if (character < digit_zeros.front()) {
    return character == U'\u060C' ? U',' : character;
  }
  if (is_between(character, U'！', U'～')) {
    return character - U'！' + U'!';
  }
  if (character == U'、') {
    return U',';
  }
  const char32_t zero = *std::prev(std::ranges::upper_bound(digit_zeros, character));
  return character - zero < 10 ? U'0' + (character - zero) : character;
}

bool is_from_another_layout(char32_t character) {
  const bool latin_or_symbol = character < 0x370 || is_between(character, 0x1E00, 0x1EFF) ||
                               is_between(character, 0x2000, 0x2BFF) ||
                               is_between(character, 0x1F000, 0x1FAFF);
  return !latin_or_symbol && !is_blank(character) && ascii_form(character) == character;
}

bool is_right_to_left(char32_t character) {
  return is_between(character, 0x590, 0x8FF) || is_between(character, 0xFB1D, 0xFDFF) ||
         is_between(character, 0xFE70, 0xFEFC) || is_between(character, 0x10800, 0x10FFF) ||
         is_between(character, 0x1E800, 0x1EFFF);
}

/// From Arabic through the scripts of India and Sri Lanka to Mongolian.
bool spells_with_joiners(char32_t character) { return is_between(character, 0x600, 0x18AF); }

}  // namespace ttt::text
