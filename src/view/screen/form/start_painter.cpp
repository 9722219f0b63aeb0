#include "ttt/view/screen/start_painter.hpp"

#include <algorithm>

#include "ttt/text/utf8.hpp"
#include "ttt/view/screen/mark_art.hpp"
#include "ttt/view/screen/text_fit.hpp"
#include "ttt/view/screen/widgets.hpp"

namespace ttt::view {
namespace {

constexpr int max_form_width = 50;
constexpr int label_width = 12;
constexpr int footer_rows = 3;  // Two of help, and the keys.
constexpr Size banner_mark{7, 3};

/// Where the form stands. The top stays put as rows come and go, so that nothing jumps.
struct FormLayout {
  Rect rows;
  int first_row = 0;  ///< Those before it have scrolled away.
  int title_row = 0;
  bool banner = false;
};

FormLayout lay_out_form(const FormScene& scene, Size window) {
  constexpr int full_height = 24;
  const bool banner = window.height >= full_height;
  const int title_row = banner ? (window.height - full_height) / 2 + 5 : 0;
  // The offer to resume arrives a moment late, into a row that was kept free for it.
  const bool keeps_row_free = banner && scene.rows.front().field != Field::Resume;
  const int top = title_row + (window.height >= 16 ? 2 : 1) + (keeps_row_free ? 1 : 0);
  const int width = std::min(window.width, max_form_width);
  const int height =
      std::min(static_cast<int>(scene.rows.size()), window.height - top - footer_rows);
  return {{top, (window.width - width) / 2, width, height},
          std::max(0, static_cast<int>(scene.focus) + 1 - height),
          title_row,
          banner};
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

void paint_banner(Canvas& canvas, int top) {
  int left = (canvas.size.width - 3 * banner_mark.width) / 2;
  for (const Mark mark : {Mark::X, Mark::O, Mark::X}) {
    int y = top;
    for (const std::string& row : mark_art(mark, banner_mark, canvas.unicode)) {
      canvas.put({y++, left}, row, {tint_of(mark)});
    }
    left += banner_mark.width;
  }
}

std::vector<KeyHint> form_keys(const FormScene& scene) {
  if (scene.rows.size() == 1) {
    return {{"Enter", "go on"}, {"Ctrl-D", "quit"}};
  }
  const bool resumes = scene.rows.at(scene.focus).field == Field::Resume;
  return {{"Enter", resumes ? "resume" : "start"},
          {"Up/Down", "move", 1},
          {"Left/Right", "change", 2},
          {"Ctrl-D", "quit", 3}};
}

}  // namespace

void paint_form(Canvas& canvas, const FormScene& scene) {
  if (!canvas.size.holds(smallest_window)) {
    paint_too_small(canvas, smallest_window);
    return;
  }
  const FormLayout layout = lay_out_form(scene, canvas.size);
  const Rect& area = layout.rows;
  if (layout.banner) {
    paint_banner(canvas, layout.title_row - 4);
  }
  canvas.put_centred(layout.title_row, game_title());
  for (int line = 0; line < area.height; ++line) {
    const auto index = static_cast<std::size_t>(layout.first_row) + static_cast<std::size_t>(line);
    const FormRow& row = scene.rows.at(index);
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
  // A problem matters more than the keys, and may take their row.
  const int help_row = std::min(area.bottom() + 2, canvas.size.height - footer_rows);
  const int room = canvas.size.height - help_row;
  const int used =
      scene.problem.empty()
          ? paint_paragraph(canvas, help_row, room - 1, scene.rows.at(scene.focus).help)
          : paint_paragraph(canvas, help_row, room, scene.problem, bold);
  if (used < room) {
    paint_key_bar(canvas, form_keys(scene), 1);
  }
}

std::optional<FormHit> hit_test(const FormScene& scene, Size window, Point point) {
  const FormLayout layout = lay_out_form(scene, window);
  if (!layout.rows.contains(point)) {
    return std::nullopt;
  }
  const int row_number = layout.first_row + point.y - layout.rows.top;
  FormHit hit{static_cast<std::size_t>(row_number)};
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
