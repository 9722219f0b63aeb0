#include "terminal/key_codes.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "ttt/text/strings.hpp"
#include "ttt/text/utf8.hpp"

namespace ttt::view {

const std::map<std::string, Key>& common_keys() {
  using enum Key::Kind;
  static const std::map<std::string, Key> keys = [] {
    std::map<std::string, Key> all;
    for (const auto& [kind, sequences] :
         std::initializer_list<std::pair<Key::Kind, const char*>>{{Up, "[A OA"},
                                                                  {Down, "[B OB"},
                                                                  {Right, "[C OC"},
                                                                  {Left, "[D OD"},
                                                                  {BackTab, "[Z OZ"},
                                                                  {Enter, "OM"},
                                                                  {Home, "[H OH [1~ [7~"},
                                                                  {End, "[F OF [4~ [8~"},
                                                                  {PageUp, "[5~"},
                                                                  {PageDown, "[6~"},
                                                                  {Keypad, "[E OE [G [2~"},
                                                                  {Delete, "[3~"}}) {
      for (const std::string& sequence : text::split_list(sequences)) {
        all[sequence] = {kind};
      }
    }
    all["\t"] = {BackTab};  // The Linux console sends this.
    for (const char sign : std::string_view{"0123456789,."}) {
      all[{'O', static_cast<char>(sign - '0' + 'p')}] = {.character = static_cast<char32_t>(sign)};
    }
    return all;
  }();
  return keys;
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
