#include "ttt/view/screen/start_screen.hpp"

#include <algorithm>
#include <utility>

#include "os/locale.hpp"
#include "ttt/text/strings.hpp"
#include "ttt/text/utf8.hpp"

namespace ttt::view {
namespace {

using Kind = Key::Kind;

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

std::vector<KeyHint> form_keys(const FormScene& scene, Topic topic) {
  const FormRow& row = scene.rows.at(scene.focus);
  if (row.field == Field::Visitor) {
    return {{"Enter", "go on"}, {"Ctrl-D", "quit"}};
  }
  std::vector<KeyHint> keys{{"Enter", has_next_name(scene) ? "next" : "start"},
                            {"Up/Down", "move", 3}};
  if (row.field == Field::More || row.field == Field::Resume) {
    keys.front().meaning = "open";
  }
  if (row.options.size() > 1 || row.field == Field::Size || row.field == Field::BestOf ||
      row.field == Field::Rounds) {
    keys.push_back({"Left/Right", "change", 1});
  }
  keys.push_back(topic == Topic::Everything ? KeyHint{"Ctrl-D", "quit", 2}
                                            : KeyHint{"Esc", "back", 2});
  return keys;
}

/// The option after the chosen one that starts with the key's letter. "8 hard" has two starts.
std::optional<std::size_t> option_for(const FormRow& row, const Key& key) {
  const auto starts = [&](std::string_view words) {
    return !words.empty() && key.is(text::decode(text::fold(words) + " ").front());
  };
  for (std::size_t step = 1; step < row.options.size(); ++step) {
    const std::size_t option = (row.chosen + step) % row.options.size();
    const auto [first, rest] = text::split_word(row.options[option]);
    if (starts(first) || (text::is_digits(first) && starts(rest))) {
      return option;
    }
  }
  return std::nullopt;
}

/// Best-of matches step through the odd numbers, which are the usual ones.
std::string stepped_length(const FormRow& row, int by) {
  const int now =
      std::min(text::parse_number<int>(text::fold(row.text)).value_or(0), Terms::max_rounds);
  const bool best_of = row.field == Field::BestOf;
  const int next = best_of ? (now | 1) + 2 * by : now + by;
  return next < (best_of ? 3 : 1) ? "" : std::to_string(next);
}

}  // namespace

StartScreen::StartScreen(StartForm form) : form_{std::move(form)} { focus(form_.first_question()); }

StartScreen::StartScreen(Plan plan, const Lobby& lobby)
    : StartScreen{StartForm{std::move(plan), lobby}} {
  reopen(lobby.problem);
}

void StartScreen::reopen(const std::string& cause) {
  problem_ = text::as_sentence(cause);
  done_ = false;
  plan_.reset();
}

void StartScreen::offer_saved_match() {
  form_.look_for_saved_match();
  focus(form_.first_question());
}

void StartScreen::press(const Key& key, Size window) {
  const FormScene shown = scene();
  const std::vector<FormRow>& rows = shown.rows;
  const FormRow& row = rows.at(focus_);
  const bool is_text = row.options.empty();
  if ((key.kind == Kind::Control && key.character == U'D') || (!is_text && key.is(U'q'))) {
    done_ = true;
  }
  if (done_ || !window.holds(smallest_window) || key.kind == Kind::Escape) {
    return;
  }
  problem_.clear();
  if (key.kind == Kind::Enter) {
    enter(shown);
  } else if (key.kind == Kind::Down || key.kind == Kind::Tab) {
    focus((focus_ + 1) % rows.size());
  } else if (key.kind == Kind::Up || key.kind == Kind::BackTab) {
    focus((focus_ + rows.size() - 1) % rows.size());
  } else if (key.kind == Kind::Left || key.kind == Kind::Right || (!is_text && key.is(U' '))) {
    step(row, key.kind == Kind::Left ? -1 : 1);
  } else if (key.kind == Kind::Click && key.pressed_at.value_or(key.point).y == key.point.y) {
    click(key.point, window);
  } else if (is_text) {
    edit(row, key);
  } else if (const auto option = option_for(row, key)) {
    choose(row.field, *option);
  }
}

FormScene StartScreen::scene() const {
  FormScene shown{form_.rows(), focus_, selected_, problem_, form_.title()};
  shown.keys = form_keys(shown, form_.topic());
  return shown;
}

bool StartScreen::takes_text() const { return form_.rows().at(focus_).options.empty(); }

void StartScreen::paint(Canvas& canvas) const { paint_form(canvas, scene()); }

void StartScreen::enter(const FormScene& shown) {
  const Field field = shown.rows.at(shown.focus).field;
  if (has_next_name(shown)) {
    focus(focus_ + 1);
  } else if (field == Field::More) {
    form_.choose(field, 0);
  } else {
    submit(field);
  }
}

/// A choice can add or remove rows above its own.
void StartScreen::choose(Field field, std::size_t option) {
  form_.choose(field, option);
  if (field != Field::More) {
    focus(field);
  }
}

void StartScreen::focus(std::size_t row) {
  focus_ = row;
  selected_ = true;
}

void StartScreen::focus(Field field) {
  const std::vector<FormRow> rows = form_.rows();
  focus(static_cast<std::size_t>(std::ranges::find(rows, field, &FormRow::field) - rows.begin()));
}

void StartScreen::edit(const FormRow& row, const Key& key) {
  std::u32string text = selected_ ? U"" : text::decode(row.text);
  if (key.kind == Kind::Character) {
    text += key.character;
  } else if (key.kind == Kind::Paste) {
    text += first_line(os::from_locale(key.pasted));
  } else if (key.kind == Kind::Backspace) {
    text.resize(text.empty() ? 0 : text.size() - 1);
  } else if (key.kind == Kind::Control && key.character == U'U') {
    text.clear();
  } else {
    return;
  }
  selected_ = false;
  form_.write(row.field, text::encode(text.substr(0, max_text)));
}

void StartScreen::step(const FormRow& row, int by) {
  if (row.field == Field::Size) {
    const int side = std::min(parse_size(row.text).value_or(BoardSize{}).rows, Rules::max_side);
    const int next = std::clamp(side + by, Rules::min_side, Rules::max_side);
    form_.write(row.field, to_string(BoardSize{next, next}));
    selected_ = true;
  } else if (row.field == Field::BestOf || row.field == Field::Rounds) {
    form_.write(row.field, stepped_length(row, by));
    selected_ = true;
  } else if (const std::size_t count = row.options.size(); count > 0) {
    choose(row.field, (row.chosen + (by < 0 ? count - 1 : 1)) % count);
  } else {
    selected_ = false;
  }
}

void StartScreen::click(Point point, Size window) {
  const FormScene shown = scene();
  const auto hit = hit_test(shown, window, point);
  if (!hit) {
    return;
  }
  focus(hit->row);
  const FormRow& row = shown.rows.at(hit->row);
  if (row.options.size() == 1 && row.field != Field::OpenRoom) {
    enter(scene());
  } else if (hit->option) {
    choose(row.field, *hit->option);
  }
}

void StartScreen::submit(Field field) {
  const auto outcome = form_.submit(field);
  if (!outcome) {
    focus(outcome.error().field);
    selected_ = false;
    problem_ = text::as_sentence(outcome.error().cause);
  } else if (*outcome) {
    plan_ = *outcome;
    done_ = true;
  } else if (field == Field::Visitor) {
    focus(form_.first_question());
  }
}

}  // namespace ttt::view
