#pragma once

#include <map>
#include <optional>
#include <string_view>

#include "ttt/view/terminal/key.hpp"

// What each whole code means.
namespace ttt::view {

[[nodiscard]] std::optional<Key> read_character(char32_t character);

/// The keys that terminals commonly send, by the bytes after Esc. A terminal's own description has
/// only some of them, and takes the keypad's digits for other keys.
[[nodiscard]] const std::map<std::string, Key>& common_keys();

// Curses reads the rest of a mouse report by blocking, so a link that stalled in the middle of one
// would freeze the game and its room. It also takes only one of the two forms. So they are read
// here.

struct MouseReport {
  enum class Kind { LeftDown, LeftUp, Other };

  Kind kind = Kind::Other;
  Point point;
};

[[nodiscard]] std::optional<MouseReport> read_mouse_report(std::string_view sequence);

/// Reads the three bytes after Esc and `[M`.
[[nodiscard]] MouseReport read_old_mouse_report(std::string_view bytes);

}  // namespace ttt::view
