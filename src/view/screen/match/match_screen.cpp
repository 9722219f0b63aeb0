#include "view/screen/match/match_screen.hpp"

#include "controller/match/prompt.hpp"
#include "ttt/view/screen/match_keys.hpp"
#include "ttt/view/screen/match_painter.hpp"

namespace ttt::view {

Outcome MatchScreen::press(const Key& key, const Context& context) {
  ui.just_moved = last_change && context.time - *last_change < reaction_time;
  const auto command = view::press(ui, *context.state, key, context.window);
  if (!command) {
    return {};
  }
  return *command == Command{Verb::Quit} ? Request{ui.destination} : Request{*command};
}

std::optional<Request> MatchScreen::pending(const Context& context) {
  return next_undo(ui.retry, *context.state);
}

void MatchScreen::paint(Canvas& canvas, const Context& context) const {
  paint_match(canvas, ui, *context.state);
}

void MatchScreen::hear(const News& news, const Context& context) {
  if (const auto* warning = std::get_if<Warning>(&news)) {
    ui.warning = "Warning: " + warning->text + ".";
  } else if (const auto* effect = std::get_if<Effect>(&news)) {
    ui.scheme = scheme_for(context.state->match.terms.rules, ui.scheme);
    absorb(ui, *context.state, *effect);
    const auto* happened = std::get_if<Happened>(effect);
    if (happened != nullptr && !std::holds_alternative<LevelChange>(happened->action)) {
      last_change = context.time;
    }
  }
}

}  // namespace ttt::view
