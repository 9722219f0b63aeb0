#pragma once

#include <cstddef>
#include <deque>
#include <optional>
#include <string>
#include <string_view>

namespace ttt::text {

inline constexpr std::size_t max_line_bytes = 4096;

struct Line {
  std::string text;
  bool too_long = false;  ///< The text is then empty, unless the splitter keeps its start.

  bool operator==(const Line&) const = default;
};

/// Cuts a stream into UTF-8 lines, whatever its line endings and however it arrives in pieces.
/// A byte-order mark selects UTF-16, which Windows editors and PowerShell write.
/// An over-long line is reported as soon as it passes the limit, and the rest of it is skipped.
class LineSplitter {
 public:
  /// What it reports of an over-long line.
  enum class Keeps { Nothing, Start };

  LineSplitter() = default;
  explicit LineSplitter(std::size_t longest_line) : longest_line_{longest_line} {}
  explicit LineSplitter(Keeps keeps) : keeps_{keeps} {}

  void feed(std::string_view bytes);

  /// Ends the stream, so that a last line without a newline counts.
  void finish();

  [[nodiscard]] const Line* peek() const { return lines_.empty() ? nullptr : &lines_.front(); }
  std::optional<Line> take();

 private:
  enum class Encoding { Undecided, Utf8, Utf16Little, Utf16Big };

  bool take_whole_line(std::string_view& bytes);
  void decide_encoding();
  void add_utf16(char byte);
  void add(char byte);

  std::size_t longest_line_ = max_line_bytes;
  Keeps keeps_ = Keeps::Nothing;
  Encoding encoding_ = Encoding::Undecided;
  std::string held_;  ///< Part of a byte-order mark or of a UTF-16 character.
  std::string current_;
  bool skipping_ = false;
  bool after_return_ = false;
  std::deque<Line> lines_;
};

}  // namespace ttt::text
