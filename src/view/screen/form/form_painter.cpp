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

/// One sign for each option, at the right of the row: a tick, or else its number.
void paint_ticks(Canvas& canvas, Point at, int width, const FormRow& row, std::size_t index) {
  const int needed = 2 * static_cast<int>(row.options.size());
  if (row.ticked.empty() || width < needed + width_of(row.options.at(row.chosen)) + 3) {
    return;
  }
  at.x += width - needed;
  for (std::size_t option = 0; option < row.options.size(); ++option, at.x += 2) {
    const bool is_ticked = std::ranges::count(row.ticked, option) > 0;
    const Style other = option == row.chosen ? bold : faint;
    canvas.put(at, is_ticked ? tick(canvas) : std::to_string(option + 1),
               is_ticked ? Style{Tint::Win, true} : other);
    canvas.buttons.push_back({{at.y, at.x, 2, 1}, "", index, option});
  }
}

/// All of them in a line, or where they do not fit the chosen one, between arrows.
void paint_options(Canvas& canvas, Point at, int width, const FormScene& scene, std::size_t index) {
  const FormRow& row = scene.rows.at(index);
  const std::size_t count = row.options.size();
  const Style chosen{.bold = true, .reverse = index == scene.focus};
  if (count == 1 || width_of(text::join(row.options, "  ")) + 2 > width) {
    canvas.put(at, {{count == 1 ? " " : "<"},
                    {shorten(row.options.at(row.chosen), width - 2), chosen},
                    {count == 1 ? "" : ">"}});
    canvas.buttons.push_back({{at.y, at.x, width, 1}, "", index, (row.chosen + 1) % count});
    canvas.buttons.push_back({{at.y, at.x, 1, 1}, "", index, (row.chosen + count - 1) % count});
    paint_ticks(canvas, at, width, row, index);
    return;
  }
  for (std::size_t option = 0; option < count; ++option) {
    const std::string& text = row.options[option];
    canvas.buttons.push_back({{at.y, at.x, width_of(text) + 2, 1}, "", index, option});
    at = option == row.chosen ? canvas.put(at, "[" + text + "]", chosen)
                              : canvas.put(at, " " + text + " ");
  }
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

/// The top stays put as rows come and go, so that nothing jumps. Returns the last line.
int paint_rows(Canvas& canvas, const FormScene& scene) {
  const int top = title_row(canvas.size) + (canvas.size.height >= 16 ? 2 : 1);
  const int width = std::min(canvas.size.width, max_form_width);
  const int left = (canvas.size.width - width) / 2;
  const auto room = static_cast<std::size_t>(canvas.size.height - top - footer_rows);
  const std::size_t end = std::min(scene.rows.size(), std::max(room, scene.focus + 1));
  int y = top - 1;
  for (std::size_t index = end - std::min(end, room); index < end; ++index) {
    const FormRow& row = scene.rows[index];
    const bool focused = index == scene.focus;
    y += row.field == Field::Begin && end < room ? 2 : 1;  // An empty line sets the button apart.
    canvas.put({y, left}, (focused ? "> " : "  ") + row.label, {.bold = focused});
    canvas.buttons.push_back({{y, left, width, 1}, "", index});
    if (const Point value{y, left + label_width}; row.options.empty()) {
      paint_text_value(canvas, value, width - label_width, row, scene, focused);
    } else {
      paint_options(canvas, value, width - label_width, scene, index);
    }
  }
  canvas.put({y, left + width - 1}, end < scene.rows.size() ? canvas.glyph("↓", "v") : "");
  return y;
}

}  // namespace

void paint_form(Canvas& canvas, const FormScene& scene) {
  if (!canvas.size.holds(smallest_window)) {
    paint_too_small(canvas, smallest_window);
    return;
  }
  paint_masthead(canvas, scene.title);
  const int help_row = std::min(paint_rows(canvas, scene) + 2, canvas.size.height - footer_rows);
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
  Canvas canvas{window};
  paint_form(canvas, scene);
  const auto hit = canvas.button_at(point);
  return hit && hit->key.empty() ? std::optional{FormHit{hit->row, hit->option}} : std::nullopt;
}

}  // namespace ttt::view
