#include "screen/match/match_ui.hpp"

#include <iterator>

#include "screen/drawing/drawing.hpp"
#include "screen/match/match.hpp"
#include "ttt/controller/match/prompt.hpp"
#include "ttt/model/lesson.hpp"
#include "ttt/view/games/games.hpp"
#include "ttt/view/wording/coach.hpp"
#include "ttt/view/wording/ladder.hpp"

namespace ttt::view {
namespace {

void absorb_action(MatchUi& ui, const State& state, const Action& action) {
  ui.first_time_note.clear();
  const auto* move = std::get_if<Move>(&action);
  ui.focus = move != nullptr ? std::optional{move->cell} : std::nullopt;
  if (std::holds_alternative<Undo>(action) && !state.match.round.undone().empty()) {
    ui.message = {undo_line(state.match, ui.scheme)};
    ui.typed.clear();
  } else if (std::holds_alternative<NextRound>(action)) {
    ui.cursor = state.match.terms.rules.centre();
    ui.typed.clear();
  } else if (move != nullptr) {
    ui.message = {
        helped_line(state.match).value_or(sequel_line(state.match, ui.scheme).value_or(""))};
  }
}

std::vector<Segment> lines_left_open(const Board& board) {
  std::vector<Segment> lines;
  std::ranges::transform(winning_moves(board), std::back_inserter(lines),
                         [&](Cell cell) { return last_line(board, cell); });
  return lines;
}

/// A move that loses like any other gets no star. The way back is offered instead.
void absorb_hint(MatchUi& ui, const State& state, const Hint& hint) {
  const Board& board = state.match.round.board();
  const Fact& fact = hint.line.front();
  ui.message = {hint_line(state.match, hint, ui.scheme)};
  ui.advice = advice_to_play(fact, board.turn());
  if (const std::size_t crux = crux_of(hint.line); fact.lines.empty() && crux <= 2) {
    ui.advice.lines = hint.line[crux].lines;  // A quiet move shows the threat that it prepares.
  }
  if (hint.value == Value::Loss) {
    ui.advice = {.side = board.turn(), .lines = lines_left_open(*board.play(fact.move))};
  }
  if (hint.turning_point && is_available(state, Verb::Undo)) {
    ui.retry = Retry::of(state.match, *hint.turning_point);
    ui.message.text += " Press Space to try again from there.";
  }
  ui.cursor = fact.move;
  ui.focus.reset();
  ui.typed.clear();
}

void replace_message(MatchUi& ui, State state, const Effect& effect) {
  state.match = with_fitted_names(state.match);
  const Board& board = state.match.round.board();
  ui.scheme = scheme_for(board.rules(), ui.scheme);
  ui.is_fresh = false;
  ui.advice = {};
  ui.retry.reset();
  ui.message = {news_line(state, effect).value_or("")};
  if (const auto* happened = std::get_if<Happened>(&effect)) {
    absorb_action(ui, state, happened->action);
  } else if (const auto* refused = std::get_if<Refused>(&effect)) {
    ui.message = {refusal_line(state.match, *refused, ui.scheme), bold};
  } else if (const auto* warned = std::get_if<Warned>(&effect)) {
    ui.message = {warning_line(board, warned->cell, ui.scheme), bold};
    ui.advice = {.side = board.turn(), .lines = lines_left_open(*board.play(warned->cell))};
  } else if (const auto* hint = std::get_if<Hint>(&effect)) {
    absorb_hint(ui, state, *hint);
  } else if (std::holds_alternative<Replaced>(effect)) {
    ui.typed.clear();
    ui.cursor = board.rules().centre();
  }
  ui.cursor = cursor_on(board, ui.cursor);
}

}  // namespace

MatchUi opening_ui(const State& state, Scheme scheme) {
  const Match& match = state.match;
  const Rules& rules = match.terms.rules;
  MatchUi ui{{.scheme = scheme,
              .cursor = cursor_on(match.round.board(), rules.centre()),
              .is_fresh = true}};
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

std::optional<Layout> layout_of(const BoardUi& ui, const Rules& rules, Size window) {
  const auto layout = lay_out(rules, ui.scheme, window);
  return layout ? std::optional{scrolled(*layout, rules, ui.corner, ui.focus.value_or(ui.cursor))}
                : std::nullopt;
}

bool is_column_key(const BoardUi& ui, const State& state, const std::string& key) {
  const Rules& rules = state.match.terms.rules;
  return ui.scheme == Scheme::Letter && is_large(rules) && !state.match.round.is_over() &&
         has_player_here(state) && key.size() == 1 && key[0] >= 'a' &&
         key[0] < 'a' + rules.columns();
}

void absorb(MatchUi& ui, const State& state, const Effect& effect) {
  if (const auto* board = std::get_if<NewBoard>(&effect)) {
    auto draft = std::move(ui.draft);  // It outlasts a change of game.
    ui = opening_ui(state, board->scheme);
    ui.draft = std::move(draft);
  } else if (const auto* warning = std::get_if<Warning>(&effect)) {
    ui.warning = text::format("Warning: {}.", warning->text);
  } else if (const auto* climbed = std::get_if<Climbed>(&effect)) {
    ui.first_time_note = first_time_line(climbed->step);
  } else if (const auto* said = std::get_if<Said>(&effect)) {
    ui.message = is_heard(state, *said) ? Span{} : ui.message;  // The two may share a row.
    ui.has_unseen_talk = is_heard(state, *said);
  } else if (!std::holds_alternative<AnswerGuest>(effect) &&
             !std::holds_alternative<ClockReading>(effect) &&
             !std::holds_alternative<AskHost>(effect)) {
    replace_message(ui, state, effect);
  }
}

}  // namespace ttt::view
