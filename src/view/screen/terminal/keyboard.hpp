#pragma once

#include <deque>
#include <optional>

#include "ttt/view/screen/key_decoder.hpp"

namespace ttt::view {

using Time = KeyDecoder::Time;

struct Keystroke {
  std::optional<Key>
      key;  ///< Empty takes back the Esc before it, which began a sequence after all.
  Time time;
};

/// The keys that wait for a screen.
///
/// A slow link can cut an arrow key after its first byte, which is Esc. So Esc is held back for a
/// moment, and if the rest comes later still, it is taken back.
class Keyboard {
 public:
  explicit Keyboard(KeyDialect dialect);

  /// Returns a key that is for the terminal rather than a screen: Ctrl-L, or one for a signal.
  std::optional<Key> feed(std::string_view bytes, Time now, bool expects_text);

  std::optional<Keystroke> take(Time now);
  [[nodiscard]] bool holds(bool (*is_wanted)(const Key&)) const;
  void clear() { waiting_.clear(); }

  /// Until a held Esc is due.
  [[nodiscard]] std::optional<std::chrono::milliseconds> wake_after(Time now) const;

 private:
  [[nodiscard]] bool ends_with_escape() const;

  KeyDecoder decoder_;
  std::deque<Keystroke> waiting_;
};

/// The signal that the terminal driver would send for a key, were it not in raw mode.
[[nodiscard]] std::optional<int> signal_for(const Key& key);

}  // namespace ttt::view
