#include "ttt/app/session.hpp"

#include <utility>

#include "ttt/controller/controller.hpp"

namespace ttt::app {
namespace {

std::chrono::milliseconds pace_for(const Match& match, const Console& console) {
  const bool spectacle = is_computer(match, Mark::X) && is_computer(match, Mark::O);
  return std::chrono::milliseconds{spectacle && console.is_full_screen() ? 500 : 0};
}

}  // namespace

Session::Session(Setup setup, Console& console)
    : setup_{std::move(setup)}, console_{console}, thinker_{pace_for(state().match, console)} {}

void Session::run(Scheme scheme) {
  view::View& view = console_.view();
  view.open(state(), scheme);
  for (const std::string& warning : setup_.warnings) {
    view.warn(warning);
  }
  pass_on_warning();
  view.present(state());
  while (!state().ended) {
    thinker_.follow(state());
    if (const auto event = next_event()) {
      dispatch(*event);
    } else {
      view.present(state());
      sleep();
    }
  }
}

/// The view goes first, so that a script's lines are taken at the same points on every run.
std::optional<Event> Session::next_event() {
  if (const auto command = console_.view().next_command(state())) {
    return Entered{*command};
  }
  if (auto found = thinker_.take()) {
    return *std::move(found);
  }
  return setup_.link ? setup_.link->next_event(state()) : std::nullopt;
}

/// Nothing is shown, here or elsewhere, until it is in the record.
void Session::dispatch(const Event& event) {
  Transition next = update(std::move(setup_.state), event);
  setup_.state = std::move(next.state);
  record(next.effects);
  if (setup_.link) {
    for (const Effect& effect : next.effects) {
      setup_.link->publish(state(), effect);
    }
  }
  for (const Effect& effect : next.effects) {
    console_.view().tell(state(), effect);
  }
  pass_on_warning();
}

void Session::record(const std::vector<Effect>& effects) {
  std::vector<Action> actions;
  for (const Effect& effect : effects) {
    if (const auto* happened = std::get_if<Happened>(&effect)) {
      actions.push_back(happened->action);
    } else if (std::holds_alternative<Left>(effect) && state().room) {
      setup_.recorder.write_closed();
    }
  }
  setup_.recorder.write(actions);
}

void Session::pass_on_warning() {
  if (const auto warning = setup_.recorder.take_warning()) {
    console_.view().warn(*warning);
  }
}

void Session::sleep() {
  room::Link* link = setup_.link.get();
  std::vector<pollfd> watched = link != nullptr ? link->interests() : std::vector<pollfd>{};
  watched.push_back({thinker_.descriptor(), POLLIN, 0});
  console_.wait(watched, link != nullptr ? link->timeout() : std::nullopt);
  if (link != nullptr) {
    link->transfer(watched);
  }
}

std::optional<std::string> Session::way_back() const {
  const bool kept = setup_.recorder.path() ||
                    (plays_here(state(), guest_mark) && state().room && has_begun(state().match));
  return kept && is_unfinished(state().match) ? std::optional{setup_.way_back} : std::nullopt;
}

}  // namespace ttt::app
