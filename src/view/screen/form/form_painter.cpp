#include "ttt/view/screen/start_painter.hpp"

#include <algorithm>

#include "ttt/text/utf8.hpp"
#include "ttt/view/screen/text_fit.hpp"
#include "view/screen/drawing/drawing.hpp"

namespace ttt::view {
namespace {

constexpr int max_form_width = 42;
constexpr int label_width = 12;
constexpr int footer_rows = 3;  // Two of help, and the keys.

/// Where the form stands. The top stays put as rows come and go, so that nothing jumps.
struct FormLayout {
  Rect rows;
  int first_row = 0;     ///< Those before it have scrolled away.
  bool has_gap = false;  ///< An empty line sets the start button apart.
};

FormLayout lay_out_form(const FormScene& scene, Size window) {
  const int top = title_row(window) + (window.height >= 16 ? 2 : 1);
  const int width = std::min(window.width, max_form_width);
  const int count = static_cast<int>(scene.rows.size());
  const int room = window.height - top - footer_rows;
  const bool has_gap = scene.rows.back().field == Field::Begin && count < room;
  const int height = std::min(count + (has_gap ? 1 : 0), room);
  return {{top, (window.width - width) / 2, width, height},
          std::max(0, static_cast<int>(scene.focus) + 1 - height),
          has_gap};
}

std::optional<std::size_t> row_on(const FormLayout& layout, int line) {
  const int lines_after = layout.rows.height - 1 - line;
  if (layout.has_gap && lines_after == 1) {
    return std::nullopt;
  }
  return layout.first_row + line - (layout.has_gap && lines_after == 0 ? 1 : 0);
}

/// Each option has a column of brackets on either side. False if they do not all fit.
bool shows_all_options(const FormRow& row, int width) {
  for (const std::string& option : row.options) {
    width -= width_of(option) + 2;
  }
  return width >= 0;
}

Phrase options_phrase(const FormRow& row, int width, bool focused) {
  const Style chosen{.bold = true, .reverse = focused};
  const std::string& choice = row.options.at(row.chosen);
  if (row.options.size() == 1) {
    return {{" "}, {shorten(choice, width - 2), chosen}};
  }
  if (!shows_all_options(row, width)) {
    return {{"<"}, {shorten(choice, width - 2), chosen}, {">"}};
  }
  Phrase phrase;
  for (const std::string& option : row.options) {
    phrase.push_back(&option == &choice ? Span{"[" + option + "]", chosen}
                                        : Span{" " + option + " "});
  }
  return phrase;
}

/// The end of a long text, since that is where the typing goes.
std::string tail(const std::string& text, int width) {
  std::u32string characters = drawable(text);
  while (width_of(text::encode(characters)) > width) {
    characters.erase(0, 1);
  }
  return text::encode(characters);
}

void paint_text_value(Canvas& canvas, Point at, int width, const FormRow& row,
                      const FormScene& scene, bool focused) {
  Style style{.bold = true, .reverse = focused && scene.selected};
  if (row.field == Field::NameX || row.field == Field::NameO) {
    style.tint = row.field == Field::NameX ? Tint::X : Tint::O;
  }
  ++at.x;
  const Point end = canvas.put(
      at, focused && !scene.selected ? tail(row.text, width - 2) : shorten(row.text, width - 2),
      style);
  if (row.text.empty()) {
    canvas.put(at, row.placeholder, faint);
  }
  if (focused) {
    canvas.caret = end;
  }
}

}  // namespace

void paint_form(Canvas& canvas, const FormScene& scene) {
  if (!canvas.size.holds(smallest_window)) {
    paint_too_small(canvas, smallest_window);
    return;
  }
  const FormLayout layout = lay_out_form(scene, canvas.size);
  const Rect& area = layout.rows;
  paint_masthead(canvas, scene.title);
  for (int line = 0; line < area.height; ++line) {
    const auto index = row_on(layout, line);
    if (!index) {
      continue;
    }
    const FormRow& row = scene.rows.at(*index);
    const bool focused = index == scene.focus;
    const Point value{area.top + line, area.left + label_width};
    canvas.put({value.y, area.left}, (focused ? "> " : "  ") + row.label, {.bold = focused});
    if (row.options.empty()) {
      paint_text_value(canvas, value, area.width - label_width, row, scene, focused);
    } else {
      canvas.put(value, options_phrase(row, area.width - label_width, focused));
    }
  }
  const auto hidden_below = std::ssize(scene.rows) - layout.first_row - area.height;
  if (hidden_below > 0) {
    canvas.put({area.bottom(), area.right()}, canvas.glyph("↓", "v"));
  }
  const int help_row = std::min(area.bottom() + 2, canvas.size.height - footer_rows);
  const int room = canvas.size.height - 1 - help_row;
  const std::string& help = scene.rows.at(scene.focus).help;
  const std::string& note = scene.problem.empty() ? help : scene.problem;
  if (std::ssize(wrap(note, canvas.size.width)) <= room) {
    paint_paragraph(canvas, help_row, room, note, {.bold = !scene.problem.empty()});
    paint_key_bar(canvas, scene.keys, 1);
  } else if (scene.problem.empty()) {
    paint_paragraph(canvas, help_row, room + 1, help);
  } else {
    paint_footnote(canvas, scene.problem);
  }
}

std::optional<FormHit> hit_test(const FormScene& scene, Size window, Point point) {
  const FormLayout layout = lay_out_form(scene, window);
  const auto index =
      layout.rows.contains(point) ? row_on(layout, point.y - layout.rows.top) : std::nullopt;
  if (!index) {
    return std::nullopt;
  }
  FormHit hit{*index};
  const FormRow& row = scene.rows.at(hit.row);
  int x = point.x - layout.rows.left - label_width;
  if (x >= 0 && !shows_all_options(row, layout.rows.width - label_width)) {
    const std::size_t count = row.options.size();
    hit.option = (row.chosen + (x == 0 ? count - 1 : 1)) % count;
  }
  for (std::size_t option = 0; option < row.options.size() && x >= 0 && !hit.option; ++option) {
    x -= width_of(row.options[option]) + 2;
    hit.option = x < 0 ? std::optional{option} : std::nullopt;
  }
  return hit;
}

}  // namespace ttt::view
