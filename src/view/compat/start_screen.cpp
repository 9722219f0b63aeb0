#include "ttt/view/screen/start_screen.hpp"

#include "ttt/model/visit.hpp"
#include "view/screen/form/form_screen.hpp"

namespace ttt::view {

StartScreen::StartScreen(StartForm form) : form_{std::move(form)}, focus_{form_.first_question()} {}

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

void StartScreen::focus(Field field) {
  focus_ = field;
  selected_ = true;
}

FormScene StartScreen::scene() const {
  FormScene shown{form_.rows(), 0, selected_, problem_, form_.title()};
  const auto row = std::ranges::find(shown.rows, focus_, &FormRow::field);
  shown.focus = static_cast<std::size_t>(row - shown.rows.begin()) % shown.rows.size();
  shown.keys = hints_of(form_controls(shown));
  return shown;
}

bool StartScreen::takes_text() const { return scene().rows.at(scene().focus).options.empty(); }

void StartScreen::paint(Canvas& canvas) const { paint_form(canvas, scene()); }

void StartScreen::press(const Key& key, Size window) {
  done_ = done_ || key == Key{Key::Kind::Control, U'D'} || (!takes_text() && key.is(U'q'));
  const auto edit = done_ ? std::nullopt : press_in_form(scene(), form_.answers_.plan, key, window);
  if (!edit) {
    return;
  }
  problem_.clear();
  visit_cases(
      *edit,
      [&](const Focus& it) {
        std::tie(focus_, selected_) = std::pair{it.field, it.selects};
      },
      [&](const Choose& it) {
        focus(it.field);
        it.field == Field::Resume ? submit(it.field) : form_.choose(it.field, it.choice);
      },
      [&](const Write& it) {
        form_.write(it.field, it.text);
        selected_ = it.selects;
      },
      [&](Submit) { submit(focus_); });
}

void StartScreen::submit(Field field) {
  const auto outcome = form_.submit(field);
  if (!outcome) {
    std::tie(focus_, selected_) = std::pair{outcome.error().field, false};
    problem_ = text::as_sentence(outcome.error().cause);
  } else if (*outcome) {
    plan_ = *outcome;
    done_ = true;
  } else if (field == Field::Visitor) {
    focus(form_.first_question());
  }
}

}  // namespace ttt::view
