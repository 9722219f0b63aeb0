// A match's screen for a caller that keeps its help, its keys and its retry in a `MatchUi`.

#include "view/screen/match/match.hpp"

#include "ttt/view/screen/match_help.hpp"
#include "ttt/view/screen/match_keys.hpp"
#include "ttt/view/screen/match_painter.hpp"

namespace ttt::view {
namespace {

HelpPage match_help(const MatchUi& ui, const State& state) {
  HelpPage page = game_help(state.match.terms.rules);
  page.keys = hints_of(match_controls(ui, state));
  return page;
}

}  // namespace

std::vector<KeyHint> key_hints(const MatchUi& ui, const State& state) {
  Keys hints = ui.keys.value_or(hints_of(match_controls(ui, state)));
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
  const Pressed input = press_in_match(ui, state, pressed, window);
  const auto event = input ? event_for(playing, *input) : std::nullopt;
  ui.retry = playing.retry;
  ui.destination = playing.destination.value();
  return event ? std::optional{std::get<Entered>(*event).command} : std::nullopt;
}

}  // namespace ttt::view
