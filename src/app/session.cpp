#include "ttt/app/session.hpp"

#include <algorithm>
#include <utility>

#include "os/deadline.hpp"
#include "ttt/controller/controller.hpp"
#include "view/dialog.hpp"
#include "view/wording/wording.hpp"

namespace ttt::app {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::chrono::milliseconds time_to_reconnect{600};

/// A reply that lands with the player's own mark is missed. Someone who only watches two
/// computers can speed them up with a short thinking time.
std::chrono::milliseconds pace_for(const State& state, const Console& console) {
  const std::chrono::milliseconds pace{console.is_full_screen() ? 500 : 0};
  return has_player_here(state) ? pace : std::min(pace, state.match.computer.think);
}

}  // namespace

Session::Session(Setup setup, Console& console)
    : setup_{std::move(setup)}, console_{console}, thinker_{pace_for(state(), console)} {
  if (own_seat(state()) == host_mark && is_complete(state().match) && !console.is_full_screen()) {
    lingers_until_ = Clock::now() + time_to_reconnect;
  }
}

void Session::open(Scheme scheme) {
  view::View& view = console_.view();
  view.open(state(), scheme);
  for (const std::string& warning : setup_.warnings) {
    view.warn(warning);
  }
  pass_on_warning();
  view.present(state());
}

bool Session::step() {
  thinker_.follow(state());
  describe_link();
  const auto event = next_event();
  if (event) {
    dispatch(*event);
  }
  return event.has_value();
}

void Session::run(Scheme scheme) {
  open(scheme);
  while (!state().ended) {
    if (!step()) {
      sleep();
    }
  }
}

/// The view goes first, so that a script's lines are taken at the same points on every run.
std::optional<Event> Session::next_event() {
  if (lingers_until_ && Clock::now() >= *lingers_until_) {
    lingers_until_.reset();
  }
  if (const auto command = lingers_until_ ? std::nullopt : console_.view().next_command(state())) {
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
    if (const auto news = state().ended ? view::news_line(state(), effect) : std::nullopt) {
      last_news_ = *news + "\n" + view::standing_lines(state().match);
    }
  }
  const auto is_action = [](const Effect& it) { return std::holds_alternative<Happened>(it); };
  if (state().match.round.is_over() && std::ranges::any_of(next.effects, is_action)) {
    setup_.recorder.secure();
  }
  pass_on_warning();
}

void Session::leave() {
  if (state().room && !state().ended && is_complete(state().match)) {
    setup_.recorder.write_closed();  // Its result has been seen.
  }
  setup_.recorder.secure();
}

void Session::describe_link() {
  if (setup_.link && setup_.state.room) {
    setup_.link->describe(*setup_.state.room);
  }
}

void Session::record(const std::vector<Effect>& effects) {
  std::vector<Action> actions;
  for (const Effect& effect : effects) {
    if (const auto* happened = std::get_if<Happened>(&effect)) {
      actions.push_back(happened->action);
      setup_.closed = false;
    } else if (std::holds_alternative<Left>(effect) && ends_the_match()) {
      setup_.recorder.write_closed();
      setup_.closed = true;
    }
  }
  setup_.recorder.write(actions);
}

/// Leaving a room closes it. At one keyboard the match waits, unless the players have said no to
/// another round.
bool Session::ends_the_match() const {
  const Match& match = state().match;
  return state().room || (console_.dialog().destination() != view::Destination::Home &&
                          record::goes_on(match, setup_.closed) && !is_unfinished(match));
}

void Session::pass_on_warning() {
  if (const auto warning = setup_.recorder.take_warning()) {
    console_.view().warn(*warning);
  }
}

void Session::sleep() {
  describe_link();
  console_.view().present(state());
  room::Link* link = setup_.link.get();
  std::vector<pollfd> watched = link != nullptr ? link->interests() : std::vector<pollfd>{};
  watched.push_back({thinker_.descriptor(), POLLIN, 0});
  auto timeout = link != nullptr ? link->timeout() : std::nullopt;
  if (lingers_until_) {
    timeout = std::min(os::time_until(*lingers_until_), timeout.value_or(time_to_reconnect));
  }
  console_.wait(watched, timeout);
  if (link != nullptr) {
    link->transfer(watched);
  }
}

std::optional<std::string> Session::way_back() const {
  const auto path = file();
  const bool kept = path || (own_seat(state()) == guest_mark && has_begun(state().match));
  if (!kept || !record::goes_on(state().match, setup_.closed)) {
    return std::nullopt;
  }
  const bool needs_file =
      !state().room &&
      (setup_.way_back.empty() || !record::stays_latest(record::state_folder(), path.value()));
  return needs_file ? record::resume_command(path.value()) : setup_.way_back;
}

}  // namespace ttt::app
