#pragma once

#include <optional>
#include <string>

#include "ttt/view/screen/geometry.hpp"

namespace ttt::view {

inline constexpr std::size_t max_pasted_bytes = std::size_t{64} << 10U;

/// One thing that the player did, whatever bytes the terminal sent for it.
struct Key {
  enum class Kind {
    Character,
    Control,  ///< `character` is then the letter held with Ctrl, as a capital.
    Enter,
    Backspace,
    Tab,
    BackTab,
    Up,
    Down,
    Left,
    Right,
    Escape,  ///< May yet prove to be the start of a sequence: bind it only to what is harmless.
    Click,
    Paste,
    Home,
    End,
    PageUp,
    PageDown,
    Keypad,  ///< Another key that the keypad sends while NumLock is off.
  };

  Kind kind = Kind::Character;
  char32_t character = 0;
  Point point;
  std::string pasted;               ///< Up to `max_pasted_bytes` of it.
  std::optional<Point> pressed_at;  ///< For a click that was released elsewhere, at `point`.

  /// The character that was typed, with A to Z in lower case. Zero for another kind of key.
  [[nodiscard]] char32_t lowered() const {
    if (kind != Kind::Character) {
      return 0;
    }
    return character >= U'A' && character <= U'Z' ? character - U'A' + U'a' : character;
  }

  /// Letters match in either case.
  [[nodiscard]] bool is(char32_t lower_case) const {
    return kind == Kind::Character && lowered() == lower_case;
  }

  bool operator==(const Key&) const = default;
};

}  // namespace ttt::view
