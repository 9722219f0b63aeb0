#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ttt/text/charset.hpp"
#include "ttt/view/terminal/key.hpp"

namespace ttt::view {

struct MouseReport;

using Time = std::chrono::steady_clock::time_point;

/// Nobody presses Esc and then another key this fast, so the two are one key with Alt.
inline constexpr std::chrono::milliseconds alt_key_patience{50};

/// Makes keys of the bytes that curses passes on, which are text and whatever curses cannot read.
///
/// Left alone, those would be typed as cells: a sequence that curses does not know, a key that a
/// slow link has cut in two, a paste or a mouse report. No timer is needed. Whether an unfinished
/// sequence goes on is settled when the next bytes arrive, by what they are and how late they come.
class KeyDecoder {
 public:
  explicit KeyDecoder(const std::string& charset = text::utf8)
      : charset_{charset}, typed_{charset, text::utf8} {}

  /// While text is being typed, a letter after Esc and a pause is a letter.
  void expect_text(bool expects) { expects_text_ = expects; }

  /// Takes the bytes of one read.
  [[nodiscard]] std::vector<Key> feed(std::string_view bytes, Time now);

  /// Takes bytes that more may follow at once, and keeps their keys for the next `feed`. An Esc at
  /// their end is then no key if what follows makes it the start of a paste or a click.
  void hold(std::string_view bytes, Time now);

  /// Takes a key that curses has recognised.
  [[nodiscard]] std::vector<Key> feed(const Key& key);

 private:
  enum class Mode { Ground, Escape, AfterAlt, Sequence, OldMouse, String, Paste };

  [[nodiscard]] bool is_continued_by(std::string_view bytes, Time now) const;
  void emit_held_escape();
  void enter(Mode mode);
  void take(char byte);
  void take_plain(char byte);
  void take_after_escape(char byte);
  void take_in_sequence(char byte);
  void take_in_string(char byte);
  void take_in_paste(char byte);
  void take_mouse_button(const MouseReport& report);
  void finish_sequence();
  void abandon_sequence(char interruption);
  void emit(std::optional<Key> key);

  std::string charset_;
  text::Converter typed_;
  bool expects_text_ = false;
  std::optional<Point> pressed_at_;
  Mode mode_ = Mode::Ground;
  std::string pending_;  ///< The unfinished character, or the sequence after its Esc.
  std::string late_;     ///< The part of the sequence that came in later reads than its start.
  bool in_later_read_ = false;
  bool holds_escape_ = false;
  bool after_return_ = false;
  std::string pasted_;
  Time last_read_;
  std::vector<Key> keys_;
};

}  // namespace ttt::view
