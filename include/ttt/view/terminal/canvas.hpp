#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ttt/model/mark.hpp"
#include "ttt/view/terminal/geometry.hpp"

namespace ttt::view {

enum class Tint { Plain, X, O, Faint, Win, Danger };

struct Style {
  Tint tint = Tint::Plain;
  bool bold = false;
  bool reverse = false;
  bool underline = false;

  bool operator==(const Style&) const = default;
};

inline constexpr Style bold{.bold = true};
inline constexpr Style faint{.tint = Tint::Faint};

[[nodiscard]] constexpr Tint tint_of(Mark mark) { return mark == Mark::X ? Tint::X : Tint::O; }

struct Span {
  std::string text;
  Style style;
};

/// Spans that follow each other on a line.
using Phrase = std::vector<Span>;

[[nodiscard]] int width_of(const Phrase& phrase);

/// One frame, as plain data for the terminal to show. Later runs cover earlier ones.
struct Canvas {
  struct Run {
    Point at;
    Span span;
  };

  /// What a click hits: a key in the key bar, or else a row of a list or one of that row's options.
  struct Button {
    Rect area;
    std::string key;
    std::size_t row = 0;
    std::optional<std::size_t> option;
  };

  Size size;
  bool unicode = true;
  std::vector<Run> runs;
  std::optional<Point> caret;
  bool colour = false;
  bool half_blocks = true;  ///< Whether a terminal that has Unicode also draws half blocks.
  std::vector<Button> buttons;
  std::string to_copy;   ///< Text to put on the clipboard.
  std::string cut_text;  ///< A message that had no room. The help page then starts with it.

  /// Picks the form of a symbol that this terminal can show.
  [[nodiscard]] std::string glyph(const char* fancy, const char* ascii) const {
    return unicode ? fancy : ascii;
  }

  /// The same for a symbol that the Linux console lacks too.
  [[nodiscard]] std::string rare_glyph(const char* fancy, const char* ascii) const {
    return unicode && half_blocks ? fancy : ascii;
  }

  /// Each returns the place just after what it wrote. What falls outside is cut off.
  Point put(Point at, const std::string& text, Style style = {});
  Point put(Point at, const Phrase& phrase);
  Point put_centred(int y, const Phrase& phrase);

  [[nodiscard]] std::optional<Button> button_at(Point point) const;
};

}  // namespace ttt::view
