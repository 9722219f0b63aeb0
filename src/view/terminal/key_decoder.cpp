#include "terminal/key_decoder.hpp"

#include <utility>

#include "terminal/key_codes.hpp"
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

constexpr auto sequence_patience = 1s;
constexpr auto long_patience = 5s;

bool is_one_of(char byte, std::string_view set) { return set.find(byte) != std::string_view::npos; }

bool is_printable_ascii(char byte) { return byte >= ' ' && byte <= '~'; }

std::optional<Key> common_key(const std::string& sequence) {
  const auto found = common_keys().find(sequence);
  return found != common_keys().end() ? std::optional{found->second} : std::nullopt;
}

}  // namespace

std::vector<Key> KeyDecoder::feed(const Key& key) {
  if (mode_ == Mode::Paste) {
    return {};
  }
  enter(Mode::Ground);
  return {key};
}

std::vector<Key> KeyDecoder::feed(std::string_view bytes, Time now) {
  hold(bytes, now);
  emit_held_escape();
  return std::exchange(keys_, {});
}

void KeyDecoder::hold(std::string_view bytes, Time now) {
  if (bytes.empty()) {
    return;
  }
  if (!is_continued_by(bytes, now)) {
    emit_held_escape();
    enter(Mode::Ground);
  }
  in_later_read_ = true;
  last_read_ = now;
  for (const char byte : bytes) {
    take(byte);
  }
  holds_escape_ = mode_ == Mode::Escape;
}

void KeyDecoder::emit_held_escape() {
  if (std::exchange(holds_escape_, false)) {
    keys_.push_back({Kind::Escape});
  }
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
      if (silence < alt_key_patience || first == '[') {
        return true;
      }
      if (expects_text_) {
        return bytes.size() == 2 && first == 'O' && is_one_of(bytes[1], "ABCD");
      }
      return is_one_of(first, "O\\") || (silence < sequence_patience && is_one_of(first, "]P^_"));
    case Mode::Sequence:
      // However late, the end of a key that we know is more likely that than typing.
      return silence < sequence_patience || bytes.find_first_of("ABCDMm~") < bytes.size() ||
             (pending_ == "O" && common_key({'O', first}));
    case Mode::String:
      return silence < sequence_patience || bytes.find_first_of("\a\x1b") < bytes.size();
    case Mode::Paste:
      break;
  }
  return silence < long_patience || bytes.find(paste_end) < bytes.size();
}

void KeyDecoder::enter(Mode mode) {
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
        take_mouse_button(read_old_mouse_report(pending_));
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
  pending_ += typed_.feed({&byte, 1});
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
  if (const auto key = common_key({byte})) {
    emit(key);
    enter(Mode::Ground);
  } else if (is_one_of(byte, "[O()#")) {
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
  if (final) {
    finish_sequence();
  }
}

void KeyDecoder::finish_sequence() {
  if (pending_ == paste_start || pending_ == "[M") {
    enter(pending_ == paste_start ? Mode::Paste : Mode::OldMouse);
    return;
  }
  if (const auto report = read_mouse_report(pending_)) {
    take_mouse_button(*report);
  } else {
    emit(common_key(pending_));
  }
  enter(Mode::Ground);
}

/// A click is a press and a release.
void KeyDecoder::take_mouse_button(const MouseReport& report) {
  const auto start = std::exchange(pressed_at_, std::nullopt);
  if (report.kind == MouseReport::Kind::LeftDown) {
    pressed_at_ = report.point;
  } else if (report.kind == MouseReport::Kind::LeftUp && start) {
    emit(Key{.kind = Kind::Click,
             .point = report.point,
             .pressed_at = start != report.point ? start : std::nullopt});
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
    keys_.push_back({.kind = Kind::Paste, .pasted = text::convert(pasted_, charset_)});
    enter(Mode::Ground);
  }
}

void KeyDecoder::emit(std::optional<Key> key) {
  if (key) {
    keys_.push_back(*std::move(key));
  }
}

}  // namespace ttt::view
