#include "terminal/keyboard.hpp"

#include <curses.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <iterator>
#include <utility>

#include "terminal/key_codes.hpp"
#include "ttt/view/output.hpp"

namespace ttt::view {
namespace {

/// This covers a packet that is a round trip late on most links, and is too short to feel like a
/// wait.
constexpr int escape_delay_ms = 150;

/// After so many keys the loop gets a turn, so that a flood of them cannot shut out a signal.
constexpr int keys_at_a_time = 4096;

constexpr auto curses_keys =
    std::to_array<std::pair<int, Key::Kind>>({{KEY_UP, Key::Kind::Up},
                                              {KEY_DOWN, Key::Kind::Down},
                                              {KEY_LEFT, Key::Kind::Left},
                                              {KEY_RIGHT, Key::Kind::Right},
                                              {KEY_BTAB, Key::Kind::BackTab},
                                              {KEY_ENTER, Key::Kind::Enter},
                                              {KEY_BACKSPACE, Key::Kind::Backspace},
                                              {KEY_HOME, Key::Kind::Home},
                                              {KEY_END, Key::Kind::End},
                                              {KEY_PPAGE, Key::Kind::PageUp},
                                              {KEY_NPAGE, Key::Kind::PageDown},
                                              {KEY_B2, Key::Kind::Keypad},
                                              {KEY_IC, Key::Kind::Keypad},
                                              {KEY_DC, Key::Kind::Delete}});

}  // namespace

void set_up_keyboard() {
  keypad(stdscr, true);
  nodelay(stdscr, true);
  set_escdelay(escape_delay_ms);
  keyok(KEY_MOUSE, false);
  for (const auto& [sequence, key] : common_keys()) {
    const auto* named =
        std::ranges::find(curses_keys, key.kind, &std::pair<int, Key::Kind>::second);
    define_key(("\x1b" + sequence).c_str(),
               named != curses_keys.end() ? named->first : static_cast<int>(key.character));
  }
}

std::vector<Key> read_keys(KeyDecoder& decoder) {
  std::vector<Key> keys;
  std::string bytes;
  const auto decode_bytes = [&](Time time) {
    std::ranges::move(decoder.feed(std::exchange(bytes, {}), time), std::back_inserter(keys));
  };
  // Curses may have read ahead after an Esc, and `poll` would not tell of what it holds.
  for (int count = 0, last_escape = 0; count < keys_at_a_time || count < last_escape + 32;
       ++count) {
    const Time asked = Time::clock::now();
    errno = 0;
    const int code = wgetch(stdscr);
    if (code == ERR && errno == EIO) {
      throw TerminalGone{};
    }
    if (code == ERR) {
      break;
    }
    last_escape = code == '\x1b' ? count : last_escape;
    if (code < KEY_MIN) {
      bytes += static_cast<char>(code);
    }
    if (code >= KEY_MIN) {
      decode_bytes(asked);
    } else if (Time::clock::now() - asked >= alt_key_patience) {
      // Curses had to wait, so what it gives now came before that wait, and the rest after it.
      decoder.hold(std::exchange(bytes, {}), asked);
    }
    if (const auto* named = std::ranges::find(curses_keys, code, &std::pair<int, Key::Kind>::first);
        named != curses_keys.end()) {
      std::ranges::move(decoder.feed(Key{named->second}), std::back_inserter(keys));
    }
  }
  decode_bytes(Time::clock::now());
  return keys;
}

}  // namespace ttt::view
