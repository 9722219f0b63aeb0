#include "ttt/view/screen/key_decoder.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "ttt/text/strings.hpp"
#include "ttt/text/utf8.hpp"

namespace ttt::view {
namespace {

using namespace std::chrono_literals;
using Kind = Key::Kind;

constexpr char escape = '\x1b';
constexpr std::string_view paste_start = "[200~";
constexpr std::string_view paste_end = "\x1b[201~";
constexpr std::string_view string_introducers = "]PX^_";
constexpr std::size_t max_sequence_bytes = 32;
constexpr std::size_t max_pasted_bytes = 512;

constexpr auto alt_key_patience = 50ms;  // Nobody presses Esc and then another key this fast.
constexpr auto sequence_patience = 1s;
constexpr auto long_patience = 5s;

bool is_one_of(char byte, std::string_view set) { return set.find(byte) != std::string_view::npos; }

bool is_printable_ascii(char byte) { return byte >= ' ' && byte <= '~'; }

std::optional<Key> left_click(int button, int column, int row) {
  return button == 0 ? std::optional{Key{.kind = Kind::Click, .point = {row - 1, column - 1}}}
                     : std::nullopt;
}

/// Reads "BUTTON;COLUMN;ROW".
std::optional<Key> read_mouse_press(std::string_view fields) {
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
  return left_click(numbers[0], numbers[1], numbers[2]);
}

std::optional<Key> read_keypad(char final) {
  if (final >= 'p' && final <= 'y') {
    return Key{.character = U'0' + static_cast<char32_t>(final - 'p')};
  }
  if (final == 'l' || final == 'n') {
    return Key{.character = final == 'l' ? U',' : U'.'};
  }
  return final == 'M' ? std::optional{Key{Kind::Enter}} : std::nullopt;
}

/// `sequence` runs from the `[` or `O` to the final byte.
std::optional<Key> read_sequence(std::string_view sequence) {
  if (sequence.starts_with("[<") && sequence.ends_with('M')) {
    return read_mouse_press(sequence.substr(2, sequence.size() - 3));
  }
  if (sequence.size() != 2 || !is_one_of(sequence[0], "[O")) {
    return std::nullopt;
  }
  constexpr std::array kinds{Kind::Up, Kind::Down, Kind::Right, Kind::Left, Kind::BackTab};
  if (const auto at = std::string_view{"ABCDZ"}.find(sequence[1]); at < kinds.size()) {
    return Key{kinds.at(at)};
  }
  return sequence[0] == 'O' ? read_keypad(sequence[1]) : std::nullopt;
}

std::optional<Key> read_character(char32_t character) {
  switch (character) {
    case U'\r':
    case U'\n':
      return Key{Kind::Enter};
    case U'\t':
      return Key{Kind::Tab};
    case U'\b':
    case U'\x7f':
      return Key{Kind::Backspace};
    default:
      break;
  }
  if (character > 0 && character < U' ') {
    return Key{Kind::Control, character + U'@'};
  }
  return text::is_control(character) ? std::nullopt : std::optional{Key{.character = character}};
}

}  // namespace

std::vector<Key> KeyDecoder::feed(std::string_view bytes, Time now) {
  took_back_escape_ = false;
  if (bytes.empty()) {
    return {};
  }
  if (!is_continued_by(bytes, now)) {
    escape_reported_ = false;
    enter(Mode::Ground);
  }
  in_later_read_ = true;
  last_read_ = now;
  for (const char byte : bytes) {
    take(byte);
  }
  if (mode_ == Mode::Escape) {
    keys_.push_back({Kind::Escape});
    escape_reported_ = true;
  }
  return std::exchange(keys_, {});
}

bool KeyDecoder::is_continued_by(std::string_view bytes, Time now) const {
  const auto silence = now - last_read_;
  const char first = bytes.front();
  switch (mode_) {
    case Mode::Ground:
      return true;
    case Mode::OldMouse:
      return silence < long_patience;
    case Mode::AfterAlt:
      return false;
    case Mode::Escape:
      return silence < alt_key_patience || is_one_of(first, "[O\\") ||
             (silence < sequence_patience && is_one_of(first, "]P^_"));
    case Mode::Sequence:
      // However late, the end of a key that we know is more likely that than typing.
      return silence < sequence_patience || bytes.find_first_of("ABCDMm~") < bytes.size() ||
             (pending_ == "O" && read_keypad(first));
    case Mode::String:
      return silence < sequence_patience || bytes.find_first_of("\a\x1b") < bytes.size();
    case Mode::Paste:
      break;
  }
  return silence < long_patience || bytes.find(paste_end) < bytes.size();
}

void KeyDecoder::enter(Mode mode) {
  if (mode != Mode::Sequence && mode != Mode::String) {  // Those two may yet be abandoned.
    took_back_escape_ = std::exchange(escape_reported_, false) || took_back_escape_;
  }
  mode_ = mode;
  pending_.clear();
  late_.clear();
  pasted_.clear();
  in_later_read_ = false;
}

void KeyDecoder::take(char byte) {
  switch (mode_) {
    case Mode::Ground:
      take_plain(byte);
      break;
    case Mode::Escape:
      take_after_escape(byte);
      break;
    case Mode::AfterAlt:
      // Esc, 5 and Enter in one burst look like Alt-5 and Enter, which would play the wrong cell.
      enter(Mode::Ground);
      if (!is_one_of(byte, "\r\n")) {
        take_plain(byte);
      }
      after_return_ = byte == '\r';
      break;
    case Mode::Sequence:
      take_in_sequence(byte);
      break;
    case Mode::OldMouse:
      pending_ += byte;
      if (pending_.size() == 3) {
        const auto field = [this](std::size_t at) {
          return static_cast<unsigned char>(pending_[at]) - ' ';
        };
        emit(left_click(field(0), field(1), field(2)));
        enter(Mode::Ground);
      }
      break;
    case Mode::String:
      take_in_string(byte);
      break;
    case Mode::Paste:
      take_in_paste(byte);
      break;
  }
}

void KeyDecoder::take_plain(char byte) {
  if (std::exchange(after_return_, byte == '\r') && byte == '\n') {
    return;
  }
  if (byte == escape) {
    enter(Mode::Escape);
    return;
  }
  pending_ += byte;
  while (!pending_.empty()) {
    const text::Decoded front = text::decode_front(pending_);
    if (front.cut_short) {
      return;
    }
    pending_.erase(0, front.length);
    emit(front.character ? read_character(*front.character) : std::nullopt);
  }
}

void KeyDecoder::take_after_escape(char byte) {
  if (is_one_of(byte, "[O()#")) {
    enter(Mode::Sequence);
    pending_ = byte;
  } else if (is_one_of(byte, string_introducers)) {
    enter(Mode::String);
  } else if (byte != escape) {
    enter(byte == '\\' ? Mode::Ground : Mode::AfterAlt);
  }
}

void KeyDecoder::take_in_sequence(char byte) {
  if (!is_printable_ascii(byte)) {
    abandon_sequence(byte);
    return;
  }
  const bool linux_function_key = pending_ == "[" && byte == '[';
  const bool rxvt_final = byte == '$' && text::is_digits(pending_.substr(1));
  const bool final = (byte >= '@' && !linux_function_key) || rxvt_final;
  if (pending_.size() < max_sequence_bytes) {
    pending_ += byte;
    late_.append(in_later_read_ ? 1 : 0, byte);
  }
  if (!final) {
    return;
  }
  if (pending_ == paste_start || pending_ == "[M") {
    enter(pending_ == paste_start ? Mode::Paste : Mode::OldMouse);
  } else {
    emit(read_sequence(pending_));
    enter(Mode::Ground);
  }
}

void KeyDecoder::take_in_string(char byte) {
  if (byte == '\a') {
    enter(Mode::Ground);
  } else if (is_one_of(byte, "\x1b\r\n\x03")) {
    abandon_sequence(byte);
  } else if (in_later_read_ && late_.size() < max_sequence_bytes) {
    late_ += byte;
  }
}

/// A sequence that a key interrupts was never one, and what came late in it was typed.
void KeyDecoder::abandon_sequence(char interruption) {
  const bool typed = in_later_read_ && interruption != escape;
  const std::string late = late_;
  escape_reported_ = false;
  enter(interruption == escape ? Mode::Escape : Mode::Ground);
  if (typed) {
    for (const char byte : late + interruption) {
      take_plain(byte);
    }
  }
}

void KeyDecoder::take_in_paste(char byte) {
  pending_ += byte;  // Holds back what may be the end marker.
  while (!paste_end.starts_with(pending_)) {
    pasted_.append(pasted_.size() < max_pasted_bytes ? 1 : 0, pending_.front());
    pending_.erase(0, 1);
  }
  if (pending_ == paste_end) {
    keys_.push_back({.kind = Kind::Paste, .pasted = pasted_});
    enter(Mode::Ground);
  }
}

void KeyDecoder::emit(std::optional<Key> key) {
  if (key) {
    keys_.push_back(*std::move(key));
  }
}

}  // namespace ttt::view
