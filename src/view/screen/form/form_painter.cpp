#include "screen/form/form_screen.hpp"

#include <algorithm>

#include "screen/drawing/drawing.hpp"
#include "terminal/text_fit.hpp"
#include "ttt/text/utf8.hpp"

namespace ttt::view {
namespace {

constexpr int max_form_width = 42;
constexpr int label_width = 12;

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

void paint_text_value(Canvas& canvas, Point at, int width, const FormScene& scene,
                      std::size_t index) {
  const FormRow& row = scene.rows.at(index);
  const bool focused = index == scene.focus;
  Style style{.bold = true, .reverse = focused && scene.selected};
  if (row.field == Field::NameX || row.field == Field::NameO) {
    style.tint = row.field == Field::NameX ? Tint::X : Tint::O;
  }
  ++at.x;
  const Point end = canvas.put(
      at, focused && !scene.selected ? tail(row.text, width - 2) : shorten(row.text, width - 2),
      style);
  const Point after = canvas.put(end, row.text.empty() ? row.placeholder : "", faint);
  if (row.has_steps) {  // As with options, a click on the row goes forwards, and on "<" back.
    canvas.put({at.y, at.x - 1}, "<");
    canvas.put(after, ">");
    canvas.buttons.push_back({{at.y, at.x, width - 1, 1}, "", index, 1});
    canvas.buttons.push_back({{at.y, at.x - 1, 1, 1}, "", index, 0});
  }
  if (focused) {
    canvas.caret = end;
  }
}

/// The top stays put as rows come and go, so that nothing jumps. Returns the last line.
int paint_rows(Canvas& canvas, const FormScene& scene, int footer_rows) {
  const int top = title_row(canvas.size) + (canvas.size.height >= 16 ? 2 : 1);
  const int width = std::min(canvas.size.width, max_form_width);
  const int left = (canvas.size.width - width) / 2;
  const auto room = static_cast<std::size_t>(std::max(1, canvas.size.height - top - footer_rows));
  const std::size_t end = std::min(scene.rows.size(), std::max(room, scene.focus + 1));
  int y = top - 1;
  for (std::size_t index = end - std::min(end, room); index < end; ++index) {
    const FormRow& row = scene.rows[index];
    const bool focused = index == scene.focus;
    y += row.field == Field::Begin && end < room ? 2 : 1;  // An empty line sets the button apart.
    canvas.put({y, left}, (focused ? "> " : "  ") + row.label, {.bold = focused});
    canvas.buttons.push_back({{y, left, width, 1}, "", index});
    if (const Point value{y, left + label_width}; row.options.empty()) {
      paint_text_value(canvas, value, width - label_width, scene, index);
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
  const std::string& note = scene.problem.empty() ? scene.rows.at(scene.focus).help : scene.problem;
  // The footer holds the keys, and at least two rows for the note.
  const int footer_rows = 1 + std::max(2, static_cast<int>(wrap(note, canvas.size.width).size()));
  const int last_row = paint_rows(canvas, scene, footer_rows);
  const int y = std::max(last_row + 1, std::min(last_row + 2, canvas.size.height - footer_rows));
  paint_paragraph(canvas, y, canvas.size.height - 1 - y, note, {.bold = !scene.problem.empty()});
  paint_key_bar(canvas, scene.keys, 1);
}

std::optional<FormHit> hit_test(const FormScene& scene, Size window, Point point) {
  Canvas canvas{window};
  paint_form(canvas, scene);
  const auto hit = canvas.button_at(point);
  return hit && hit->key.empty() ? std::optional{FormHit{hit->row, hit->option}} : std::nullopt;
}

}  // namespace ttt::view
