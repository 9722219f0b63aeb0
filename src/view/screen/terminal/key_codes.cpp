#include "view/screen/terminal/key_codes.hpp"

#include <algorithm>
#include <array>

#include "ttt/text/strings.hpp"
#include "ttt/text/utf8.hpp"

namespace ttt::view {

std::optional<Key> read_keypad(char final) {
  if (final >= 'p' && final <= 'y') {
    return Key{.character = U'0' + static_cast<char32_t>(final - 'p')};
  }
  if (final == 'l' || final == 'n') {
    return Key{.character = final == 'l' ? U',' : U'.'};
  }
  return final == 'M' ? std::optional{Key{Key::Kind::Enter}} : std::nullopt;
}

std::optional<Key> read_sequence(std::string_view sequence) {
  if (sequence.size() != 2 || (sequence[0] != '[' && sequence[0] != 'O')) {
    return std::nullopt;
  }
  constexpr std::array kinds{Key::Kind::Up, Key::Kind::Down, Key::Kind::Right, Key::Kind::Left,
                             Key::Kind::BackTab};
  if (const auto at = std::string_view{"ABCDZ"}.find(sequence[1]); at < kinds.size()) {
    return Key{kinds.at(at)};
  }
  return sequence[0] == 'O' ? read_keypad(sequence[1]) : std::nullopt;
}

std::optional<Key> read_character(char32_t character) {
  switch (character) {
    case U'\r':
    case U'\n':
      return Key{Key::Kind::Enter};
    case U'\t':
      return Key{Key::Kind::Tab};
    case U'\b':
    case U'\x7f':
      return Key{Key::Kind::Backspace};
    default:
      break;
  }
  if (character > 0 && character < U' ') {
    return Key{Key::Kind::Control, character + U'@'};
  }
  return text::is_control(character) ? std::nullopt : std::optional{Key{.character = character}};
}

/// Reads "[<BUTTON;COLUMN;ROW", and M for down or m for up.
std::optional<MouseReport> read_mouse_report(std::string_view sequence) {
  if (!sequence.starts_with("[<") || !(sequence.ends_with('M') || sequence.ends_with('m'))) {
    return std::nullopt;
  }
  std::string_view fields = sequence.substr(2, sequence.size() - 3);
  std::array<int, 3> numbers{};
  for (int& number : numbers) {
    const std::size_t end = std::min(fields.find(';'), fields.size());
    const auto parsed = text::parse_number<int>(fields.substr(0, end));
    if (!parsed) {
      return std::nullopt;
    }
    number = *parsed;
    fields.remove_prefix(std::min(end + 1, fields.size()));
  }
  const auto left =
      sequence.ends_with('M') ? MouseReport::Kind::LeftDown : MouseReport::Kind::LeftUp;
  return MouseReport{numbers[0] == 0 ? left : MouseReport::Kind::Other,
                     {numbers[2] - 1, numbers[1] - 1}};
}

/// This form does not say which button came up.
MouseReport read_old_mouse_report(std::string_view bytes) {
  const auto field = [&](std::size_t at) { return static_cast<unsigned char>(bytes.at(at)) - ' '; };
  MouseReport report{.point = {field(2) - 1, field(1) - 1}};
  if (field(0) == 0 || field(0) == 3) {
    report.kind = field(0) == 0 ? MouseReport::Kind::LeftDown : MouseReport::Kind::LeftUp;
  }
  return report;
}

}  // namespace ttt::view
