#pragma once

#include <optional>
#include <string_view>

#include "ttt/view/screen/key.hpp"

// What each whole code means on most terminals. A sequence runs from the `[` or `O` after its Esc
// to its final byte.
namespace ttt::view {

[[nodiscard]] std::optional<Key> read_character(char32_t character);
[[nodiscard]] std::optional<Key> read_sequence(std::string_view sequence);

/// By the byte after Esc and `O`.
[[nodiscard]] std::optional<Key> read_keypad(char final);

struct MouseReport {
  enum class Kind { LeftDown, LeftUp, Other };

  Kind kind = Kind::Other;
  Point point;
};

[[nodiscard]] std::optional<MouseReport> read_mouse_report(std::string_view sequence);

/// The three bytes after Esc and `[M`.
[[nodiscard]] MouseReport read_old_mouse_report(std::string_view bytes);

}  // namespace ttt::view
