#include "ttt/view/screen/match_ui.hpp"

#include "controller/match/prompt.hpp"
#include "ttt/model/visit.hpp"
#include "view/games/games.hpp"
#include "view/screen/drawing/drawing.hpp"
#include "view/screen/match/match.hpp"
#include "view/wording/coach.hpp"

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
  ui.feat.clear();
  const auto* move = std::get_if<Move>(&action);
  ui.focus = move != nullptr ? std::optional{move->cell} : std::nullopt;
  if (std::holds_alternative<Undo>(action) && !state.match.round.undone().empty()) {
    ui.message = {undo_line(state.match, ui.scheme)};
  } else if (std::holds_alternative<NextRound>(action)) {
    ui.cursor = state.match.terms.rules.centre();
  } else if (move != nullptr) {
    ui.message = {sequel_line(state.match, ui.scheme).value_or("")};
  }
}

}  // namespace

MatchUi opening_ui(const State& state, Scheme scheme) {
  const Match& match = state.match;
  const Rules& rules = match.terms.rules;
  MatchUi ui{
      .scheme = scheme, .cursor = cursor_on(match.round.board(), rules.centre()), .is_fresh = true};
  if (needs_explaining(rules)) {
    ui.message = {description_of(rules)};
    return ui;
  }
  if (has_begun(match)) {
    return ui;
  }
  for (const Mark mark : both_marks) {
    if ((!state.room || plays_here(state, mark)) && !absence_line(state)) {
      const auto [greeting, seat] = welcome_parts(with_fitted_names(match), mark);
      ui.message.text.append(greeting).append(" ").append(unbroken(seat)).append("\n");
    }
  }
  return ui;
}

std::optional<Layout> layout_of(const MatchUi& ui, const State& state, Size window) {
  const Rules& rules = state.match.terms.rules;
  const auto layout = lay_out(rules, ui.scheme, window);
  return layout ? std::optional{scrolled(*layout, rules, ui.corner, ui.focus.value_or(ui.cursor))}
                : std::nullopt;
}

bool is_column_key(const MatchUi& ui, const State& state, char32_t key) {
  const Rules& rules = state.match.terms.rules;
  return ui.scheme == Scheme::Letter && is_large(rules) && !state.match.round.is_over() &&
         has_player_here(state) && key >= U'a' &&
         key < U'a' + static_cast<char32_t>(rules.columns());
}

void absorb(MatchUi& ui, const State& state, const Effect& effect) {
  if (std::holds_alternative<AnswerGuest>(effect) || std::holds_alternative<AskHost>(effect)) {
    return;
  }
  ui.is_fresh = false;
  ui.lit.clear();
  ui.retry = ends_retry(effect) ? std::nullopt : ui.retry;
  State named = state;
  named.match = with_fitted_names(state.match);
  ui.message = {news_line(named, effect).value_or("")};
  visit_cases(
      effect, [&](const Happened& happened) { absorb_action(ui, named, happened.action); },
      [&](const Refused& refused) {
        ui.message = {refusal_line(named, refused, ui.scheme), bold};
        if (state.warned_of && refused.refusal == Refusal::Risky) {
          ui.lit = winning_moves(*state.match.round.board().play(*state.warned_of));
        }
      },
      [&](const Hint& hint) {
        ui.message = {hint_line(name_of(named.match, other(state.match.round.board().turn())), hint,
                                ui.scheme, state.match.terms.rules)};
        ui.lit = hint.cells;
        ui.cursor = hint.cell;
        ui.focus.reset();
        ui.typed.clear();
      },
      [&](const Review& review) {
        if (review.moves.empty()) {
          ui.message = {review_summary(state.match, review)};
        } else {
          ui.mode = Reviewing{review,
                              worst_move(state.match.round, review, sides_here(state)).value_or(0)};
        }
      },
      [&](const Replaced&) {
        match_changed(ui, state);
        ui.cursor = state.match.terms.rules.centre();
      },
      [](const auto&) {});
  ui.cursor = cursor_on(state.match.round.board(), ui.cursor);
}

}  // namespace ttt::view
