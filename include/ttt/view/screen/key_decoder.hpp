#pragma once

#include <chrono>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ttt/text/utf8.hpp"
#include "ttt/view/screen/key.hpp"

namespace ttt::view {

struct MouseReport;

/// What a terminal sends besides the usual sequences and UTF-8.
struct KeyDialect {
  std::map<std::string, Key::Kind> sequences;

  /// Reads the locale's own character set, if it has one.
  std::function<text::Decoded(std::string_view)> decode_legacy;
  bool trusts_utf8 = true;  ///< A read that is valid UTF-8 is not also likely in that set.
};

/// Turns a terminal's bytes into keys, however a slow link has cut them up.
///
/// It swallows unknown sequences whole. It needs no timer: whether an unfinished sequence goes on
/// is settled when the next bytes arrive, by what they are and how late they come.
class KeyDecoder {
 public:
  using Time = std::chrono::steady_clock::time_point;

  KeyDecoder() = default;
  explicit KeyDecoder(const KeyDialect& dialect);

  /// While text is being typed, a letter after Esc and a pause is a letter.
  void expect_text(bool expects) { expects_text_ = expects; }

  /// Takes the bytes of one read.
  [[nodiscard]] std::vector<Key> feed(std::string_view bytes, Time now);

  /// Whether the last read showed that an Esc reported earlier was only the start of a sequence.
  [[nodiscard]] bool took_back_escape() const { return took_back_escape_; }

 private:
  enum class Mode { Ground, Escape, AfterAlt, Sequence, OldMouse, String, Paste };

  [[nodiscard]] bool is_continued_by(std::string_view bytes, Time now) const;
  void enter(Mode mode);
  void take(char byte);
  void take_plain(char byte);
  void take_after_escape(char byte);
  void take_in_sequence(char byte);
  void take_in_string(char byte);
  void take_in_paste(char byte);
  void take_mouse_button(const MouseReport& report);
  void finish_sequence();
  [[nodiscard]] std::optional<Key> in_dialect(const std::string& sequence) const;
  void abandon_sequence(char interruption);
  void emit(std::optional<Key> key);

  KeyDialect dialect_;
  bool has_eight_bit_sequences_ = false;
  bool expects_text_ = false;
  bool read_is_legacy_ = false;
  std::optional<Point> pressed_at_;
  Mode mode_ = Mode::Ground;
  std::string pending_;  ///< The unfinished character, or the sequence after its Esc.
  std::string late_;     ///< The part of the sequence that came in later reads than its start.
  bool in_later_read_ = false;
  bool after_return_ = false;
  bool escape_reported_ = false;  ///< The Esc that began the unfinished sequence.
  bool took_back_escape_ = false;
  std::string pasted_;
  Time last_read_;
  std::vector<Key> keys_;
};

}  // namespace ttt::view
