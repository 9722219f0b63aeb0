#include "ttt/text/line_splitter.hpp"

#include <utility>

#include "ttt/text/utf8.hpp"

namespace ttt::text {

void LineSplitter::feed(std::string_view bytes) {
  while (!bytes.empty()) {
    if (encoding_ == Encoding::Utf8 && take_whole_line(bytes)) {
      continue;
    }
    const char byte = bytes.front();
    bytes.remove_prefix(1);
    if (encoding_ == Encoding::Utf8) {
      add(byte);
    } else if (encoding_ == Encoding::Undecided) {
      held_ += byte;
      decide_encoding();
    } else {
      add_utf16(byte);
    }
  }
}

/// A short cut for a line that is all there, with a plain ending.
bool LineSplitter::take_whole_line(std::string_view& bytes) {
  if (!current_.empty() || skipping_ || after_return_) {
    return false;
  }
  const std::size_t end = bytes.substr(0, longest_line_).find('\n');
  if (end == std::string_view::npos || bytes.substr(0, end).find('\r') != std::string_view::npos) {
    return false;
  }
  lines_.push_back({std::string{bytes.substr(0, end)}});
  bytes.remove_prefix(end + 1);
  return true;
}

void LineSplitter::finish() {
  if (!std::exchange(held_, {}).empty()) {
    add('\xFF');  // Half a character must spoil its line rather than vanish.
  }
  if (!current_.empty()) {
    lines_.push_back({std::exchange(current_, {})});
  }
}

std::optional<Line> LineSplitter::take() {
  if (lines_.empty()) {
    return std::nullopt;
  }
  Line line = std::move(lines_.front());
  lines_.pop_front();
  return line;
}

void LineSplitter::decide_encoding() {
  if (held_ == "\xFF" || held_ == "\xFE") {
    return;
  }
  const std::string start = std::exchange(held_, {});
  if (start == "\xFF\xFE") {
    encoding_ = Encoding::Utf16Little;
  } else if (start == "\xFE\xFF") {
    encoding_ = Encoding::Utf16Big;
  } else {
    encoding_ = Encoding::Utf8;
    for (const char byte : start) {
      add(byte);
    }
  }
}

void LineSplitter::add_utf16(char byte) {
  held_ += byte;
  if (held_.size() % 2 != 0) {
    return;
  }
  const auto unit_at = [this](std::size_t at) -> char32_t {
    const char32_t first = static_cast<unsigned char>(held_[at]);
    const char32_t second = static_cast<unsigned char>(held_[at + 1]);
    return encoding_ == Encoding::Utf16Big ? first << 8U | second : second << 8U | first;
  };
  char32_t character = unit_at(0);
  if ((character & 0xFC00U) == 0xD800) {
    if (held_.size() == 2) {
      return;
    }
    character = 0x10000 + ((character & 0x3FFU) << 10U | (unit_at(2) & 0x3FFU));
  }
  held_.clear();
  for (const char encoded : encode(character)) {
    add(encoded);
  }
}

void LineSplitter::add(char byte) {
  if (std::exchange(after_return_, byte == '\r') && byte == '\n') {
    return;
  }
  if (byte == '\n' || byte == '\r') {
    if (!std::exchange(skipping_, false)) {
      lines_.push_back({std::exchange(current_, {})});
    }
  } else if (current_.size() == longest_line_) {
    lines_.push_back({keeps_ == Keeps::Start ? current_ : "", true});
    current_.clear();
    skipping_ = true;
  } else if (!skipping_) {
    current_ += byte;
  }
}

}  // namespace ttt::text
