#include "screen/form/form_screen.hpp"
#include "ttt/text/utf8.hpp"

namespace ttt::view {
namespace {

/// Longer than any valid answer, so that too long a one is refused rather than cut.
constexpr std::size_t max_text = 2 * Name::max_characters;

std::u32string first_line(std::string_view pasted) {
  pasted = text::trim(pasted);
  return text::decode(text::printable(pasted.substr(0, pasted.find_first_of("\r\n"))));
}

bool holds_name(const FormRow& row) {
  return row.field == Field::NameX || row.field == Field::NameO || row.field == Field::OwnName ||
         row.field == Field::Invited;
}

bool has_next_name(const FormScene& scene) {
  return holds_name(scene.rows.at(scene.focus)) && scene.focus + 1 < scene.rows.size() &&
         holds_name(scene.rows.at(scene.focus + 1));
}

/// The option after the chosen one that starts with the key's letter. "8 (hard)" has two starts.
std::optional<std::size_t> option_for(const FormRow& row, const Key& key) {
  const auto starts = [&](std::string_view words) {
    return !words.empty() && key.is(text::decode(text::fold(words) + " ").front());
  };
  for (std::size_t step = 1; step < row.options.size(); ++step) {
    const std::size_t option = (row.chosen + step) % row.options.size();
    const auto [first, rest] = text::split_word(row.options[option]);
    if (starts(first) || (rest.starts_with('(') && starts(rest.substr(1)))) {
      return option;
    }
  }
  return std::nullopt;
}

Pressed edit_text(const FormRow& row, bool selected, const Key& key) {
  std::u32string text = selected ? U"" : text::decode(row.text);
  if (key.kind == Kind::Character) {
    text += key.character;
  } else if (key.kind == Kind::Paste) {
    text += first_line(key.pasted);
  } else if (key.kind == Kind::Backspace) {
    text.resize(text.empty() ? 0 : text.size() - 1);
  } else if (key.kind == Kind::Control && key.character == U'U') {
    text.clear();
  } else {
    return std::nullopt;
  }
  return Write{row.field, text::encode(text.substr(0, max_text))};
}

bool opens(const FormRow& row) { return row.field == Field::More; }

Event step_row(const FormRow& row, const Settings& settings, int by) {
  if (row.has_steps) {
    return Write{row.field, setting_for(row.field)->step(settings, by), true};
  }
  const std::size_t count = row.options.size();
  return count > 1 ? Event{Choose{row.field, (row.chosen + (by < 0 ? count - 1 : 1)) % count}}
                   : Focus{row.field, count > 0};
}

Pressed click_in_form(const FormScene& scene, const Settings& settings, Point point, Size window) {
  const auto hit = hit_test(scene, window, point);
  if (!hit) {
    return std::nullopt;
  }
  const FormRow& row = scene.rows.at(hit->row);
  if (row.field == Field::Begin) {
    return Submit{};
  }
  if (row.has_steps && hit->option) {
    return step_row(row, settings, hit->option == 0U ? -1 : 1);
  }
  return hit->option || opens(row) ? Event{Choose{row.field, hit->option.value_or(0)}}
                                   : Focus{row.field};
}

}  // namespace

Controls form_controls(const FormScene& scene) {
  const FormRow& row = scene.rows.at(scene.focus);
  Controls controls{{"Enter", "start", 0, "Start with these answers."}};
  if (opens(row) || has_next_name(scene) || scene.rows.size() == 1) {
    controls = {
        {"Enter", opens(row) ? "open" : "next", 0, opens(row) ? "Open this row." : "Go on."}};
  }
  if (scene.rows.size() > 1) {
    controls.push_back({"Up/Down", "move", 3, "Go to another row. A click does too."});
  }
  if (row.options.size() > 1 || row.has_steps) {
    controls.push_back({"Left/Right", "change", 1, "Change the answer."});
  } else if (row.options.empty()) {
    controls.push_back({.key = "Left/Right", .help = "Keep the text, so that typing adds to it."});
  }
  if (row.options.empty()) {
    controls.push_back({.key = "Ctrl-U", .help = "Empty the row."});
  }
  return controls;
}

Pressed press_in_form(const FormScene& scene, const Settings& settings, const Key& key,
                      Size window) {
  const std::vector<FormRow>& rows = scene.rows;
  const FormRow& row = rows.at(scene.focus);
  const bool is_text = row.options.empty();
  if (!window.holds(smallest_window)) {
    return std::nullopt;
  }
  if (key.kind == Kind::Down || key.kind == Kind::Tab ||
      (key.kind == Kind::Enter && has_next_name(scene))) {
    return Focus{rows[(scene.focus + 1) % rows.size()].field};
  }
  if (key.kind == Kind::Up || key.kind == Kind::BackTab) {
    return Focus{rows[(scene.focus + rows.size() - 1) % rows.size()].field};
  }
  if (key.kind == Kind::Enter) {
    return opens(row) ? Event{Choose{row.field}} : Submit{};
  }
  if (key.kind == Kind::Left || key.kind == Kind::Right || (!is_text && key.is(U' '))) {
    return step_row(row, settings, key.kind == Kind::Left ? -1 : 1);
  }
  if (key.kind == Kind::Click && key.pressed_at.value_or(key.point).y == key.point.y) {
    return click_in_form(scene, settings, key.point, window);
  }
  if (const auto option = option_for(row, key)) {
    return Choose{row.field, *option};
  }
  return is_text ? edit_text(row, scene.selected, key) : std::nullopt;
}

}  // namespace ttt::view
