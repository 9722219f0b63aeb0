#include "ttt/view/screen/match_ui.hpp"

#include "ttt/model/visit.hpp"
#include "ttt/view/advice_wording.hpp"
#include "ttt/view/screen/text_fit.hpp"
#include "ttt/view/wording.hpp"

namespace ttt::view {
namespace {

/// A question or a review was about the match as it stood before.
void match_changed(MatchUi& ui, const State& state) {
  const bool round_over = state.match.round.is_over();
  const auto* confirming = std::get_if<Confirming>(&ui.mode);
  if (std::holds_alternative<Reviewing>(ui.mode) ||
      (confirming != nullptr && confirming->verb == Verb::Resign && round_over)) {
    ui.mode = Playing{};
  }
  if (round_over) {
    ui.typed.clear();
  }
}

void absorb_action(MatchUi& ui, const State& state, const Action& action) {
  match_changed(ui, state);
  if (std::holds_alternative<Undo>(action) && !state.match.round.undone().empty()) {
    ui.message = {undo_line(state.match, ui.scheme)};
  } else if (std::holds_alternative<NextRound>(action)) {
    ui.cursor = state.match.terms.rules.centre();
  }
}

void absorb_review(MatchUi& ui, const State& state, const Review& review) {
  if (review.moves.empty()) {
    ui.message = {review_summary(state.match, review)};
  } else {
    ui.mode = Reviewing{review, review.decisive.value_or(0)};
  }
}

}  // namespace

MatchUi opening_ui(const State& state, Scheme scheme) {
  const Match match = with_short_names(state).match;
  MatchUi ui{.scheme = scheme, .cursor = match.terms.rules.centre()};
  for (const Mark mark : both_marks) {
    if ((!state.room || plays_here(state, mark)) && !absence_line(state)) {
      ui.message.text += welcome_line(match, mark) + "\n";
    }
  }
  return ui;
}

void absorb(MatchUi& ui, const State& state, const Effect& effect) {
  if (std::holds_alternative<AnswerGuest>(effect) || std::holds_alternative<AskHost>(effect)) {
    return;
  }
  const State shown = with_short_names(state);
  ui.message = {news_line(shown, effect).value_or("")};
  visit_cases(
      effect, [&](const Happened& happened) { absorb_action(ui, shown, happened.action); },
      [&](const Refused& refused) {
        ui.message = {refusal_line(shown, refused, ui.scheme), bold};
      },
      [&](const Hint& hint) {
        ui.message = {hint_line(hint, ui.scheme, shown.match.terms.rules)};
        ui.cursor = hint.cell;
        ui.typed.clear();
      },
      [&](const Review& review) { absorb_review(ui, shown, review); },
      [&](const Replaced&) {
        match_changed(ui, shown);
        ui.cursor = shown.match.terms.rules.centre();
      },
      [](const auto&) {});
}

State with_short_names(State state, int width) {
  for (const Mark mark : both_marks) {
    Name& name = state.match.seats[mark].name;
    if (const auto shorter = Name::parse(shorten(name.text(), width))) {
      name = *shorter;
    }
  }
  return state;
}

}  // namespace ttt::view
