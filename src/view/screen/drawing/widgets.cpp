#include "screen/drawing/drawing.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace ttt::view {
namespace {

Phrase key_row(std::span<const Control> hints, int window_width) {
  const std::string gap = window_width < 60 ? "  " : "   ";
  Phrase row;
  for (const Control& hint : hints) {
    row.push_back({hint.key, bold});
    row.push_back({" " + hint.label + (&hint == &hints.back() ? "" : gap)});
  }
  return row;
}

/// One row if that is enough, else two that are as even as may be.
std::vector<Phrase> key_rows(std::span<const Control> hints, int width, int rows) {
  std::vector<Phrase> best{key_row(hints, width)};
  int widest = width_of(best.front());
  const bool split = rows > 1 && widest > width;
  for (std::size_t at = 1; split && at < hints.size(); ++at) {
    const Phrase upper = key_row(hints.first(at), width);
    const Phrase lower = key_row(hints.subspan(at), width);
    if (const int wider = std::max(width_of(upper), width_of(lower)); wider < widest) {
      widest = wider;
      best = {upper, lower};
    }
  }
  return widest <= width ? best : std::vector<Phrase>{};
}

/// Drops the keys that matter least until the rest fit, and ends on the row `last`.
void put_keys(Canvas& canvas, Controls hints, int rows, int last) {
  const int width = canvas.size.width - (canvas.size.width > 40 ? 2 : 0);
  std::erase_if(hints, [](const Control& hint) { return hint.label.empty(); });
  std::vector<Phrase> lines;
  while (!hints.empty() && (lines = key_rows(hints, width, rows)).empty()) {
    hints.erase(std::ranges::max_element(hints, {}, &Control::priority));
  }
  for (int y = last - static_cast<int>(lines.size()); const Phrase& row : lines) {
    int x = canvas.put_centred(++y, row).x - width_of(row);
    for (std::size_t at = 0; at < row.size(); at += 2) {
      const int button = width_of(row[at].text + row[at + 1].text);
      add_key_buttons(canvas, {y, std::exchange(x, x + button), button, 1}, row[at].text);
    }
  }
}

}  // namespace

void add_key_buttons(Canvas& canvas, Rect area, const std::string& keys) {
  const std::size_t slash = keys.find('/');
  canvas.buttons.push_back({area, keys.substr(slash + 1)});
  if (slash != std::string::npos) {
    area.width = static_cast<int>(slash);
    canvas.buttons.push_back({area, keys.substr(0, slash)});
  }
}

void paint_key_bar(Canvas& canvas, Controls hints, int rows) {
  put_keys(canvas, std::move(hints), rows, canvas.size.height - 1);
}

void paint_key_row(Canvas& canvas, Controls hints, int y) {
  put_keys(canvas, std::move(hints), 1, y);
}

std::vector<std::string> fitted_lines(Canvas& canvas, const std::string& text, Size room) {
  std::vector<std::string> lines = wrap(text, room.width);
  if (std::ssize(lines) > room.height) {
    const std::string more = " (? more)";
    lines.resize(static_cast<std::size_t>(std::max(0, room.height)));
    if (!lines.empty()) {
      const auto start = wrap(lines.back(), room.width - width_of(more));
      lines.back() = (start.empty() ? "" : start.front()) + more;
    }
    canvas.cut_text = text;
  }
  return lines;
}

int paint_paragraph(Canvas& canvas, int top, int max_rows, const std::string& text, Style style) {
  int rows = 0;
  for (const std::string& line : fitted_lines(canvas, text, {canvas.size.width, max_rows})) {
    canvas.put_centred(top + rows++, {{line, style}});
  }
  return rows;
}

void clear_rows(Canvas& canvas, int top, int count) {
  const auto is_cleared = [&](int y) { return y >= top && y < top + count; };
  std::erase_if(canvas.runs, [&](const Canvas::Run& it) { return is_cleared(it.at.y); });
  std::erase_if(canvas.buttons, [&](const Canvas::Button& it) { return is_cleared(it.area.top); });
  if (canvas.caret && is_cleared(canvas.caret->y)) {
    canvas.caret.reset();
  }
}

void paint_notice(Canvas& canvas, const std::string& text) {
  const auto rows = static_cast<int>(wrap(text, canvas.size.width).size());
  paint_paragraph(canvas, std::max(0, (canvas.size.height - rows) / 2), rows, text);
}

void paint_too_small(Canvas& canvas, Size needed) {
  const std::string size = text::format("{}x{}", needed.width, needed.height);
  const std::string sentence = text::format("The window is too small.\nIt needs {}.", size);
  const bool fits = std::ssize(wrap(sentence, canvas.size.width)) <= canvas.size.height;
  paint_notice(canvas, fits ? sentence : size + " needed");
}

Phrase game_title() { return {{"TIC-TAC-TOE", bold}}; }

}  // namespace ttt::view
