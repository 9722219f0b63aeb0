#include "ttt/view/screen/start_screen.hpp"

#include <algorithm>
#include <utility>

#include "ttt/text/strings.hpp"
#include "ttt/text/utf8.hpp"
#include "ttt/view/screen/start_painter.hpp"

namespace ttt::view {
namespace {

using Kind = Key::Kind;

/// Longer than any valid answer, so that too long a one is refused rather than cut.
constexpr std::size_t max_text = 2 * Name::max_characters;

std::u32string first_line(std::string_view pasted) {
  pasted = text::trim(pasted);
  return text::decode(text::printable(pasted.substr(0, pasted.find_first_of("\r\n"))));
}

}  // namespace

StartScreen::StartScreen(Plan plan, const Lobby& lobby)
    : form_{std::move(plan), lobby}, problem_{text::as_sentence(lobby.problem)} {
  focus(form_.first_question());
}

void StartScreen::offer_saved_match() {
  form_.look_for_saved_match();
  focus(form_.first_question());
}

void StartScreen::press(const Key& key, Size window) {
  const std::vector<FormRow> rows = form_.rows();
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
    submit(row.field);
  } else if (key.kind == Kind::Down || key.kind == Kind::Tab) {
    focus((focus_ + 1) % rows.size());
  } else if (key.kind == Kind::Up || key.kind == Kind::BackTab) {
    focus((focus_ + rows.size() - 1) % rows.size());
  } else if (key.kind == Kind::Left || key.kind == Kind::Right || (!is_text && key.is(U' '))) {
    step(row, key.kind == Kind::Left ? -1 : 1);
  } else if (key.kind == Kind::Click) {
    click(key.point, window);
  } else if (is_text) {
    edit(row, key);
  } else {
    const auto named = std::ranges::find_if(row.options, [&](const std::string& option) {
      return key.is(text::decode(text::fold(option) + " ").front());
    });
    if (named != row.options.end()) {
      form_.choose(row.field, static_cast<std::size_t>(named - row.options.begin()));
    }
  }
}

void StartScreen::paint(Canvas& canvas) const {
  paint_form(canvas, {form_.rows(), focus_, selected_, problem_});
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
    text += first_line(key.pasted);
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
  } else if (const std::size_t count = row.options.size(); count > 0) {
    form_.choose(row.field, (row.chosen + (by < 0 ? count - 1 : 1)) % count);
  } else {
    selected_ = false;
  }
}

void StartScreen::click(Point point, Size window) {
  const FormScene scene{form_.rows(), focus_};
  const auto hit = hit_test(scene, window, point);
  if (!hit) {
    return;
  }
  focus(hit->row);
  const Field field = scene.rows.at(hit->row).field;
  if (field == Field::Resume) {
    submit(field);
  } else if (hit->option) {
    form_.choose(field, *hit->option);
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
