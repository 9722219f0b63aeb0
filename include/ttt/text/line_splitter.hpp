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

/// Cuts a stream into lines, whatever its line endings and however it arrives in pieces.
/// An over-long line is reported as soon as it passes the limit, and the rest of it is skipped.
class LineSplitter {
 public:
  /// What the splitter reports of an over-long line.
  enum class Keeps { Nothing, Start };

  LineSplitter() = default;
  explicit LineSplitter(Keeps keeps) : keeps_{keeps} {}

  void feed(std::string_view bytes);

  /// Ends the stream, so that a last line without a newline counts.
  void finish();

  [[nodiscard]] const Line* peek() const { return lines_.empty() ? nullptr : &lines_.front(); }
  std::optional<Line> take();

 private:
  Keeps keeps_ = Keeps::Nothing;
  std::string current_;
  bool skipping_ = false;
  bool after_return_ = false;
  std::deque<Line> lines_;
};

}  // namespace ttt::text
