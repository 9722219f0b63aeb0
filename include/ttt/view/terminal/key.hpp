#pragma once

#include <optional>
#include <string>

#include "ttt/view/terminal/geometry.hpp"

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
    /// A very slow link can cut this off the front of another key, so Esc must never destroy
    /// anything.
    Escape,
    Click,
    Paste,
    Home,
    End,
    PageUp,
    PageDown,
    Delete,
    Keypad,  ///< Another key that the keypad sends while NumLock is off.
  };

  Kind kind = Kind::Character;
  char32_t character = 0;
  Point point;
  std::string pasted;  ///< The text of a paste, up to `max_pasted_bytes`.
  /// Set for a click that was released somewhere else than it was pressed.
  std::optional<Point> pressed_at;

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

/// The key with this name in a `Control`: "q", "Esc" or "Ctrl-D". Empty if the name stands for
/// several keys.
[[nodiscard]] std::optional<Key> key_named(const std::string& name);
[[nodiscard]] bool is_named(const Key& key, const std::string& name);

}  // namespace ttt::view
