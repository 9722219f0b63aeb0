// A match's screen for a caller that keeps its help, its keys and its retry in a `MatchUi`.

#include "view/screen/match/match.hpp"

#include "controller/match/prompt.hpp"
#include "ttt/view/screen/match_help.hpp"
#include "ttt/view/screen/match_keys.hpp"
#include "ttt/view/screen/match_painter.hpp"
#include "view/screen/study/study.hpp"

namespace ttt::view {
namespace {

std::vector<Control> controls_in(const MatchUi& ui, const State& state) {
  if (!std::holds_alternative<Reviewing>(ui.mode)) {
    return match_controls(ui, state);
  }
  std::vector<Control> controls{{"Arrows", "step", 1, "Step through the moves."},
                                {"Esc", "close", 0, "Close the review."}};
  if (is_available(state, Verb::Undo)) {
    controls.push_back({"t", "try again", 2, "Go back, and play this move again."});
  }
  return controls;
}

Pressed press_in_review(MatchUi& ui, const State& state, const Key& key, Size window) {
  std::size_t& move = std::get<Reviewing>(ui.mode).move;
  const std::size_t last = state.match.round.moves().size() - 1;
  if (const auto direction = direction_of(key, true)) {
    move = direction->rows + direction->columns > 0 ? std::min(move + 1, last)
                                                    : std::max<std::size_t>(move, 1) - 1;
  } else if (key.kind == Kind::Home || key.kind == Kind::End) {
    move = key.kind == Kind::Home ? 0 : last;
  } else if (key.is(U't') && is_available(state, Verb::Undo)) {
    const Retry retry = Retry::of(state.match, move);
    ui.mode = Playing{};
    return retry;
  } else if (const bool goes_on = key.is(U'y') || key.is(U'n') || key.is(U'm');
             goes_on || key.kind == Kind::Enter || key.kind == Kind::Escape || key.is(U'v') ||
             key.is(U'q')) {
    ui.mode = Playing{};
    return goes_on ? press_in_match(ui, state, key, window) : std::nullopt;
  }
  return std::nullopt;
}

HelpPage match_help(const MatchUi& ui, const State& state) {
  HelpPage page = game_help(state.match.terms.rules);
  page.keys = hints_of(controls_in(ui, state));
  return page;
}

}  // namespace

std::vector<KeyHint> key_hints(const MatchUi& ui, const State& state) {
  Keys hints = ui.keys.value_or(hints_of(controls_in(ui, state)));
  std::erase_if(hints, [](const KeyHint& hint) { return hint.meaning.empty(); });
  return hints;
}

int hidden_help_lines(const MatchUi& ui, const State& state, Size window) {
  return hidden_lines(match_help(ui, state), window);
}

void paint_help(Canvas& canvas, const MatchUi& ui, const State& state, int first_line) {
  paint_help(canvas, match_help(ui, state), first_line);
}

State with_short_names(State state, int width) {
  for (const Mark mark : both_marks) {
    const auto shorter = Name::parse(shorten(legible_name(state.match, mark), width));
    state.match.seats[mark].name = shorter ? *shorter : state.match.seats[mark].name;
  }
  return state;
}

void paint_match(Canvas& canvas, const MatchUi& ui, const State& state) {
  if (const auto* reviewing = std::get_if<Reviewing>(&ui.mode)) {
    Study study = begin_study(state.match, sides_here(state), ui.scheme);
    study.game.judgement.review = reviewing->review;
    paint_study(canvas, {}, update(study, ShowPosition{reviewing->move + 1}), key_hints(ui, state));
    return;
  }
  const auto* help = std::get_if<ReadingHelp>(&ui.mode);
  help != nullptr ? paint_help(canvas, ui, state, help->first_line)
                  : paint_play(canvas, ui, state, key_hints(ui, state));
}

std::optional<Command> press(MatchUi& ui, const State& state, const Key& pressed, Size window) {
  if (const auto* help = std::get_if<ReadingHelp>(&ui.mode); help != nullptr || pressed.is(U'?')) {
    const auto line = help != nullptr
                          ? press_in_help(match_help(ui, state), help->first_line, pressed, window)
                          : 0;
    ui.mode = line ? decltype(ui.mode){ReadingHelp{*line}} : Playing{};
    return std::nullopt;
  }
  nav::Playing playing{.state = state, .retry = ui.retry, .destination = ui.destination};
  const Pressed input =
      (std::holds_alternative<Reviewing>(ui.mode) ? press_in_review : press_in_match)(
          ui, state, pressed, window);
  const auto event = input ? event_for(playing, *input) : std::nullopt;
  ui.retry = playing.retry;
  ui.destination = playing.destination.value();
  return event ? std::optional{std::get<Entered>(*event).command} : std::nullopt;
}

}  // namespace ttt::view
