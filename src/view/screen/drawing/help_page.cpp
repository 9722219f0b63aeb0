#include "screen/drawing/drawing.hpp"

#include <algorithm>
#include <iterator>

namespace ttt::view {
namespace {

constexpr int max_help_width = 64;
constexpr int key_column_width = 11;

/// With an empty line after it, if there is a picture at all.
std::vector<Phrase> coloured(std::string_view picture) {
  std::vector<Phrase> lines(picture.empty() ? 0 : 1);
  for (const char dot : picture) {
    if (dot == '\n') {
      lines.emplace_back();
    } else {
      const Style mark{tint_of(dot == 'X' ? Mark::X : Mark::O), true};
      lines.back().push_back({{dot}, dot == 'X' || dot == 'O' ? mark : Style{}});
    }
  }
  return lines;
}

int help_width(Size window) {
  return std::clamp(window.width, smallest_window.width, max_help_width);
}

std::vector<Phrase> help_lines(const HelpPage& page, const Controls& controls, Size window) {
  std::vector<Phrase> lines{{{page.title, bold}}, {}};
  const auto add_paragraph = [&](const std::string& text) {
    for (const std::string& line : wrap(text, help_width(window))) {
      lines.push_back({{line}});
    }
  };
  add_paragraph(std::string{text::trim(page.text)} + "\n\n");
  std::ranges::copy(coloured(page.picture), std::back_inserter(lines));
  Controls keys = controls;
  keys.push_back({.key = "Ctrl-L", .help = "Redraw the screen."});
  for (Control& hint : keys) {
    for (const std::string& line : wrap(hint.help, help_width(window) - key_column_width)) {
      hint.key.resize(key_column_width, ' ');
      lines.push_back({{std::exchange(hint.key, ""), bold}, {line}});
    }
  }
  add_paragraph(page.names_manual ? "\nThe manual has more: man ttt" : "");
  return lines;
}

}  // namespace

void paint_help(Canvas& canvas, const HelpPage& page, const Controls& controls, int first_line) {
  const std::vector<Phrase> lines = help_lines(page, controls, canvas.size);
  const int rows = canvas.size.height - 1;
  const int spare_rows = rows - static_cast<int>(lines.size());
  int y = spare_rows >= 0 ? spare_rows / 2 : std::max(-first_line, spare_rows);
  for (const Phrase& line : lines) {
    const int left = std::max(0, (canvas.size.width - help_width(canvas.size)) / 2);
    if (y < rows && line.size() == 2 && line.front().style == bold) {
      add_key_buttons(canvas, {y, left, width_of(line), 1},
                      std::string{text::trim(line.front().text)});
    }
    if (y < rows) {
      canvas.put({y++, left}, line);
    }
  }
  if (spare_rows >= 0) {
    paint_key_bar(canvas, {{"Any key", "back"}}, 1);
  } else {
    paint_key_bar(canvas, {{"Up/Down", "scroll"}, {"Esc", "back"}}, 1);
  }
}

std::optional<int> press_in_help(const HelpPage& page, const Controls& controls, int first_line,
                                 const Key& key, Size window) {
  const int hidden =
      static_cast<int>(help_lines(page, controls, window).size()) - (window.height - 1);
  const int step = (key.kind == Key::Kind::Down ? 1 : 0) - (key.kind == Key::Kind::Up ? 1 : 0);
  const bool is_arrow = step != 0 || key.kind == Key::Kind::Left || key.kind == Key::Kind::Right;
  return is_arrow && hidden > 0 ? std::optional{std::clamp(first_line + step, 0, hidden)}
                                : std::nullopt;
}

}  // namespace ttt::view
