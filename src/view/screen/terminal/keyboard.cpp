#include "view/screen/terminal/keyboard.hpp"

#include <algorithm>
#include <csignal>

#include "os/deadline.hpp"

namespace ttt::view {
namespace {

/// Covers a packet that is a round trip late on most links, and is too short to feel like a wait.
constexpr std::chrono::milliseconds escape_delay{150};

/// A terminal's description gives only the forms of its application mode, which stays off.
KeyDialect with_common_keys(KeyDialect dialect) {
  const auto add = [&](Key::Kind kind, std::initializer_list<const char*> sequences) {
    for (const char* sequence : sequences) {
      dialect.sequences.emplace(std::string{"\x1b"} + sequence, kind);
    }
  };
  add(Key::Kind::Home, {"[H", "OH", "[1~", "[7~"});
  add(Key::Kind::End, {"[F", "OF", "[4~", "[8~"});
  add(Key::Kind::PageUp, {"[5~"});
  add(Key::Kind::PageDown, {"[6~"});
  add(Key::Kind::Keypad, {"[E", "OE", "[G", "[2~", "[3~"});
  add(Key::Kind::BackTab, {"\t"});  // The Linux console's.
  return dialect;
}

}  // namespace

Keyboard::Keyboard(KeyDialect dialect) : decoder_{with_common_keys(std::move(dialect))} {}

std::optional<Key> Keyboard::feed(std::string_view bytes, Time now, bool expects_text) {
  decoder_.expect_text(expects_text);
  std::vector<Key> keys = decoder_.feed(bytes, now);
  if (decoder_.took_back_escape()) {
    if (ends_with_escape()) {
      waiting_.pop_back();
    } else {
      waiting_.push_back({std::nullopt, now});
    }
  }
  std::optional<Key> for_terminal;
  for (Key& key : keys) {
    if (signal_for(key)) {
      return key;  // What was typed after it was not meant for the game.
    }
    if (key == Key{Key::Kind::Control, U'L'}) {
      for_terminal = key;
    } else {
      waiting_.push_back({std::move(key), now});
    }
  }
  return for_terminal;
}

std::optional<Keystroke> Keyboard::take(Time now) {
  if (waiting_.empty() || wake_after(now) > std::chrono::milliseconds{0}) {
    return std::nullopt;
  }
  Keystroke stroke = std::move(waiting_.front());
  waiting_.pop_front();
  return stroke;
}

bool Keyboard::holds(bool (*is_wanted)(const Key&)) const {
  return std::ranges::any_of(waiting_,
                             [&](const Keystroke& it) { return it.key && is_wanted(*it.key); });
}

std::optional<std::chrono::milliseconds> Keyboard::wake_after(Time now) const {
  if (waiting_.size() != 1 || !ends_with_escape()) {
    return std::nullopt;
  }
  return os::time_until(waiting_.back().time + escape_delay, now);
}

bool Keyboard::ends_with_escape() const {
  return !waiting_.empty() && waiting_.back().key == Key{Key::Kind::Escape};
}

std::optional<int> signal_for(const Key& key) {
  const std::map<char32_t, int> signals{{U'C', SIGINT}, {U'Z', SIGTSTP}, {U'\\', SIGQUIT}};
  const auto found = signals.find(key.kind == Key::Kind::Control ? key.character : 0);
  return found != signals.end() ? std::optional{found->second} : std::nullopt;
}

}  // namespace ttt::view
