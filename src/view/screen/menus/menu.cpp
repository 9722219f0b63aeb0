#include "screen/screen.hpp"

#include <algorithm>
#include <memory>

#include "screen/drawing/drawing.hpp"
#include "terminal/text_fit.hpp"

namespace ttt::view {
namespace {

struct MenuLine {
  std::size_t item = 0;
  std::string label;  ///< Empty where an item's detail runs on.
  std::string detail;
  std::string note;
};

/// Details stand beside their labels in a wide window, and under them in a narrow one.
std::vector<MenuLine> lines_of(const Menu& menu, bool wide, int width, int detail_width,
                               int height) {
  std::vector<MenuLine> lines;
  const auto reach = static_cast<std::size_t>(height);  // No item further off can be in sight.
  for (std::size_t index = menu.selected - std::min(menu.selected, reach);
       index < std::min(menu.items.size(), menu.selected + reach); ++index) {
    const MenuItem& item = menu.items[index];
    const bool has_room =
        wide || (!item.needs_detail && width_of(item.label + item.note) + 6 <= width);
    lines.push_back({index, item.label, "", has_room ? item.note : ""});
    const bool on_same_line = wide && width_of(item.label) + 5 <= menu.label_width;
    std::vector<std::string> parts{wide || item.needs_detail ? item.detail : "",
                                   has_room ? "" : unbroken(item.note)};
    std::erase(parts, "");
    const std::vector<std::string> details = wrap(text::join(parts, ", "), detail_width);
    for (const std::string& detail : details) {
      if (!on_same_line || &detail != &details.front()) {
        lines.push_back({index});
      }
      lines.back().detail = detail;
    }
  }
  return lines;
}

/// The lines of the message, or else of the footer, which takes no more than a quarter of the rows.
std::string words_under(const Menu& menu, Size window) {
  std::string words;
  for (const std::string& line : menu.footer) {
    const bool fits = std::ssize(wrap(words + line, window.width)) <= window.height / 4;
    words += fits ? line + "\n" : "";
  }
  return menu.message.empty() ? words : menu.message;
}

void paint_label(Canvas& canvas, Point at, const MenuItem& item, bool is_selected) {
  at = canvas.put(at, is_selected ? "> " : "  ");
  at = canvas.put(at, " " + shorten(item.label, canvas.size.width - at.x - 2) + " ",
                  {.reverse = is_selected});
  canvas.put(at, item.is_ticked ? tick(canvas) : "", {Tint::Win, true});
}

/// The head, and as many items as fit, with the selected one among them. Returns the row after the
/// last.
int paint_items(Canvas& canvas, const Menu& menu) {
  const Size window = canvas.size;
  if (!menu.paint_head) {
    paint_masthead(canvas, menu.title);
  }
  const int head_row = menu.paint_head ? menu.paint_head(canvas) : title_row(window);
  const int both_columns = menu.label_width + menu.detail_width;
  const bool wide = window.width >= std::max(both_columns + 2, 66);
  const int width = wide ? both_columns : std::min(menu.narrow_width, window.width);
  const int left = (window.width - width) / 2;
  const int detail_column = wide ? menu.label_width : 5;
  const int detail_width = window.width - left - detail_column - 1;
  std::vector<MenuLine> lines =
      lines_of(menu, wide, width, std::min(detail_width, 60), window.height);
  const auto first_line_of = [&](std::size_t item) {
    return static_cast<int>(std::ranges::lower_bound(lines, item, {}, &MenuLine::item) -
                            lines.begin());
  };
  const std::size_t late_items = menu.late_items.value_or(0);
  const bool tall = window.height >= 16;
  if (window.height >= 23 && late_items > 0) {
    const int gap = first_line_of(late_items);
    lines.insert(lines.begin() + gap, {late_items - 1});
  }
  // Where there is room, a list that grows scrolls rather than moves up under the pointer.
  const int gap_under_title = tall && !menu.late_items ? 1 : 0;
  const int first_row = head_row + 1 + gap_under_title;
  const int message_rows = static_cast<int>(wrap(words_under(menu, window), window.width).size());
  const int end_row = std::max(first_row + 1, window.height - message_rows - (tall ? 2 : 1));
  const int height = std::min(static_cast<int>(lines.size()), end_row - first_row);
  const int rows_for_late_items = tall ? 4 : 3;
  const int kept_free = menu.late_items ? rows_for_late_items : 1 - gap_under_title;
  const int top =
      std::clamp(first_row + kept_free - first_line_of(late_items), first_row, end_row - height);
  const int hidden =
      std::clamp(first_line_of(menu.selected + 1) - height, 0, first_line_of(menu.selected));
  int y = top;
  for (const MenuLine& line :
       std::vector(lines.begin() + hidden, lines.begin() + hidden + height)) {
    const MenuItem& item = menu.items[line.item];
    if (!line.label.empty()) {
      paint_label(canvas, {y, left}, item, line.item == menu.selected);
      canvas.put({y, left + width - width_of(line.note)}, line.note);
    }
    canvas.buttons.push_back(
        {{y, left, (line.label + line.detail).empty() ? 0 : width, 1}, "", line.item});
    canvas.put({y++, left + detail_column}, line.detail, item.needs_detail ? Style{} : faint);
  }
  canvas.put({y - 1, left}, hidden + height < std::ssize(lines) ? canvas.glyph("↓", "v") : "");
  return y;
}

void paint_menu(Canvas& canvas, const Menu& menu, const Controls& keys) {
  if (!canvas.size.holds(smallest_window)) {
    paint_too_small(canvas, smallest_window);
    return;
  }
  const int y = paint_items(canvas, menu) + (canvas.size.height >= 16 ? 1 : 0);
  paint_paragraph(canvas, y, canvas.size.height - 1 - y, words_under(menu, canvas.size),
                  {.bold = !menu.message.empty()});
  paint_key_bar(canvas, keys, 1);
}

Select press_in_menu(const Menu& menu, const Key& key, Size window) {
  const std::size_t now = menu.selected;
  if (const auto row =
          row_after(key, now, menu.items.size(), static_cast<std::size_t>(window.height / 3))) {
    return {*row};
  }
  if (key.kind == Kind::Click && key.pressed_at.value_or(key.point).y == key.point.y) {
    Canvas canvas{window};
    paint_items(canvas, menu);
    const auto hit = canvas.button_at(key.point);
    const bool is_item = hit && !hit->option;
    return {is_item ? hit->row : now, is_item};
  }
  return {now, key.kind == Kind::Enter};
}

}  // namespace

std::optional<std::size_t> row_after(const Key& key, std::size_t now, std::size_t count,
                                     std::size_t page) {
  if (key.kind == Kind::Down || key.kind == Kind::Tab) {
    return (now + 1) % count;
  }
  if (key.kind == Kind::Up || key.kind == Kind::BackTab) {
    return (now + count - 1) % count;
  }
  if (key.kind == Kind::Home || key.kind == Kind::End) {
    return key.kind == Kind::Home ? 0 : count - 1;
  }
  if (key.kind == Kind::PageUp || key.kind == Kind::PageDown) {
    return key.kind == Kind::PageUp ? now - std::min(page, now) : std::min(now + page, count - 1);
  }
  return std::nullopt;
}

Screen menu_screen(Menu menu, const std::string& help, Controls controls, const Context& context) {
  if (menu.items.size() > 1) {
    controls.insert(controls.begin(),
                    {{"Up/Down", "choose", 5, "Choose a row. A click chooses one too."},
                     {.key = "PgUp/PgDn", .help = "Go further at a time."},
                     {.key = "Home/End", .help = "Go to the first row, or the last."}});
  }
  menu.message = context.problem.empty() ? menu.message : context.problem;
  const auto shown = std::make_shared<const Menu>(std::move(menu));
  const auto paint = [shown](Canvas& canvas, const Controls& keys) {
    paint_menu(canvas, *shown, keys);
  };
  const auto press = [shown](const Key& key, Size window) {
    return window.holds(smallest_window) ? Pressed{press_in_menu(*shown, key, window)}
                                         : std::nullopt;
  };
  return {{shown->title, help}, std::move(controls), paint, press};
}

Screen notice_screen(HelpPage help, const std::string& text, Controls controls) {
  return {std::move(help), std::move(controls), [text](Canvas& canvas, const Controls& keys) {
            paint_notice(canvas, text);
            paint_key_bar(canvas, keys, 1);
          }};
}

}  // namespace ttt::view
