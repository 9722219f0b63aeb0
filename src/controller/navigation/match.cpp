// The way into a match, the path of its events, and the way out.

#include "controller/match/prompt.hpp"
#include "controller/navigation/handlers.hpp"
#include "ttt/controller/controller.hpp"

namespace ttt::nav {
namespace {

/// The player has seen the home screen, and is returned to it.
bool has_menus(const Navigation& navigation) {
  return std::holds_alternative<Home>(navigation.stack.front().place);
}

void enter(Transition& next, Options asked, Started started) {
  Navigation& navigation = next.navigation;
  State& state = started.state;
  state.warns = asked.plan.warns;
  const Rules rules = state.match.terms.rules;
  std::optional<Scheme>& scheme = asked.plan.scheme;
  if (const auto misfit = app::scheme_misfit(scheme, rules)) {
    started.warnings.push_back(*misfit + ", as this match now does");
    scheme.reset();
  }
  const bool menus = has_menus(navigation);
  const auto wanted =
      !scheme && (menus || asked.plan.resume) ? usual_scheme(navigation, rules) : scheme;
  const Scheme labels = menus || (is_confined(asked) && navigation.full_screen)
                            ? view::menu_scheme(rules, wanted)
                            : scheme_for(rules, wanted);
  next.effects.emplace_back(NewBoard{labels});
  for (const std::string& warning : started.warnings) {
    next.effects.emplace_back(Warning{warning});
  }
  next.effects.emplace_back(Record{});  // For what the recorder has to say about its file.
  const bool lingers =
      own_seat(state) == host_mark && is_complete(state.match) && !navigation.full_screen;
  navigation.options = lasting(asked);
  navigation.game = rules;
  navigation.drafts.clear();
  navigation.just_closed.reset();
  navigation.stack.resize(menus ? 1 : 0);
  open(next, Playing{.state = std::move(state),
                     .asked = std::move(asked),
                     .closed = started.closed,
                     .lingers = lingers,
                     .scheme = labels});
}

/// Leaving a room closes it. At one keyboard the match waits, unless the players have said no to
/// another round.
bool closes_on_leaving(const Playing& playing) {
  const Match& match = playing.state.match;
  return playing.state.room || (playing.destination != Destination::Home &&
                                can_go_on(match, playing.closed) && !is_unfinished(match));
}

/// Nothing is shown, here or elsewhere, until it is in the record.
void play(Transition& next, Playing& playing, const Event& event) {
  auto [state, effects] = update(std::move(playing.state), event);
  playing.state = std::move(state);
  Record record;
  for (const ttt::Effect& effect : effects) {
    if (const auto* happened = std::get_if<Happened>(&effect)) {
      record.actions.push_back(happened->action);
      record.secures = playing.state.match.round.is_over();
      playing.closed = false;
      if (std::holds_alternative<Move>(happened->action)) {
        ++playing.moves_since_saved;
        note_move(next, playing, happened->match);  // Before the record, where progress starts.
      }
    } else if (std::holds_alternative<Left>(effect) && closes_on_leaving(playing)) {
      record.closes = playing.closed = true;
    }
    playing.retry = ends_retry(effect) ? std::nullopt : playing.retry;
    if (ends_study(effect)) {
      playing.study.reset();
    }
  }
  if (record != Record{}) {
    next.effects.emplace_back(std::move(record));
  }
  for (std::size_t index = 0; playing.state.room && index < effects.size(); ++index) {
    next.effects.emplace_back(Publish{effects[index]});
  }
  next.effects.insert(next.effects.end(), effects.begin(), effects.end());
  if (playing.state.ended) {
    playing.ending = effects.at(0);
    next.effects.emplace_back(CloseMatch{});
  } else if (is_confined(playing.asked) &&
             std::ranges::count(effects, ttt::Effect{Presence{host_mark, false}}) > 0) {
    // The server that let this guest in has gone with the host, so there is no waiting here.
    playing.failure =
        "the host's game has stopped; once it is back, the same line returns you to the match";
    next.effects.emplace_back(CloseMatch{});
  }
}

bool asks_for_review(const State& state, const Input& input) {
  const auto* entered = std::get_if<Entered>(std::get_if<Event>(&input));
  return entered != nullptr && entered->command == Command{Verb::Review} &&
         is_available(state, Verb::Review);
}

/// Without a word to the room, which stays open unless its result has been seen.
void break_off(Transition& next, const Playing& playing) {
  if (playing.state.room && is_complete(playing.state.match)) {
    next.effects.emplace_back(Record{.closes = true});
  }
  next.effects.emplace_back(CloseMatch{});
}

void note(Transition& next, Playing& playing, const Recorded& recorded) {
  playing.moves_since_saved = recorded.has_file ? 0 : playing.moves_since_saved;
  playing.saving_failed = !recorded.has_file && (playing.saving_failed || recorded.warning);
  // The recorder names paths, which are no visitor's business.
  if (recorded.warning && !playing.asked.shared_account) {
    next.effects.emplace_back(Warning{*recorded.warning});
  } else if (recorded.warning && !recorded.has_file) {
    next.effects.emplace_back(Warning{"the match goes on but is not being saved"});
  }
}

Options for_another(const Playing& playing) {
  const Match& match = playing.state.match;
  Options options = lasting(playing.asked);
  Plan& plan = options.plan;
  plan.scheme = playing.asked.plan.scheme;
  plan.scheme_implied = playing.asked.plan.scheme_implied;
  plan.names = {match.seats.x.name, match.seats.o.name};
  plan.computer = {is_computer(match, Mark::X), is_computer(match, Mark::O)};
  plan.terms = match.terms;
  plan.level = match.computer.level;
  plan.think = match.computer.think;
  plan.seed = playing.asked.plan.seed;
  return options;
}

/// Keeps the match for the home screen to offer, for the forms, and for the parting words.
void remember(Navigation& navigation, const Playing& playing, const Closed& closed) {
  const State& state = playing.state;
  const Match& match = state.match;
  const auto way = way_back(playing, closed);
  const bool is_own = !state.room || own_seat(state) == host_mark;
  if (way || has_begun(match)) {
    navigation.way_back = way;
    navigation.waiting.reset();
  }
  if (is_own && (!state.room || way) && has_begun(match) && !is_complete(match)) {
    const std::string address = state.room ? state.room->address : "";
    const auto room =
        state.room ? std::optional{address.substr(address.find('/') + 1)} : std::nullopt;
    navigation.waiting = {match, room, closed.time, closed.file};
  }
  if (is_own) {
    navigation.played.push_back(start_match(match.terms, match.seats, match.computer));
  }
  navigation.left = {state, closed.file, playing.saving_failed ? playing.moves_since_saved : 0,
                     playing.ending};
}

void leave(Transition& next, const Playing& playing, const Closed& closed) {
  Navigation& navigation = next.navigation;
  remember(navigation, playing, closed);
  const Destination destination =
      playing.destination.value_or(has_menus(navigation) ? Destination::Home : Destination::Shell);
  navigation.stack.pop_back();
  if (destination == Destination::Shell || is_confined(playing.asked)) {
    navigation.stack.clear();
    next.effects.emplace_back(Exit{playing.failure});
  } else if (destination == Destination::NewMatch) {
    open_match(next,
               playing.study ? playing_on(*playing.study, playing.asked) : for_another(playing));
  } else {
    go_home(next);
    navigation.stack.back().problem = playing.failure.value_or("");
  }
}

}  // namespace

void open_match(Transition& next, Options asked, std::optional<SavedMatch> saved) {
  const bool asks_names = !next.navigation.full_screen && lacks_names(asked.plan);
  if (asked.plan.venue == Venue::Here && !asks_names) {
    next.effects.emplace_back(StartMatch{asked, std::move(saved)});
  }
  open(next, Opening{std::move(asked)});
}

Options resuming(const SavedMatch& saved, const Options& options) {
  Options asked = lasting(options);
  asked.file = saved.file;
  asked.plan.resume = true;
  if (saved.room) {
    asked.plan.venue = Venue::Host;
    asked.plan.room = *saved.room;
    asked.plan.own_name = saved.match.seats[host_mark].name;
  }
  return asked;
}

void resume(Transition& next, const SavedMatch& saved) {
  Navigation& navigation = next.navigation;
  if (navigation.waiting && navigation.waiting->file) {
    navigation.waiting.reset();  // If it cannot be had, a search tells what can.
  }
  open_match(next, resuming(saved, navigation.options), saved);
}

void handle(Transition& next, Opening& opening, const Input& input) {
  if (const auto* started = std::get_if<Started>(&input)) {
    enter(next, opening.asked, *started);
  } else if (const auto* found = std::get_if<FoundSaved>(&input);
             found != nullptr && !found->saved) {
    turn_back(next, found->why_not);
  } else if (found != nullptr) {
    next.navigation.stack.pop_back();
    resume(next, *found->saved);
  } else if (const auto* name = std::get_if<Name>(&input)) {
    Options asked = opening.asked;
    asked.plan.names[lacks_name(asked.plan, Mark::X) ? Mark::X : Mark::O] = *name;
    next.navigation.stack.pop_back();
    open_match(next, std::move(asked));
  } else if (const auto* notice = std::get_if<Notice>(&input)) {
    opening = {opening.asked, notice->text, notice->is_question, opening.takes_over};
  } else if (opening.is_question && is(input, Intent::Yes)) {
    opening = {.asked = opening.asked, .takes_over = true};
  } else if (opening.is_question && is(input, Intent::No)) {
    turn_back(next, std::nullopt);
  }
}

std::optional<Event> event_for(Playing& playing, const Input& input) {
  if (const auto* retry = std::get_if<Retry>(&input)) {
    playing.retry = *retry;
    return Entered{Verb::Undo};
  }
  if (const auto* destination = std::get_if<Destination>(&input)) {
    playing.destination = *destination;
    return Entered{Verb::Quit};
  }
  const auto* event = std::get_if<Event>(&input);
  return event != nullptr ? std::optional{*event} : std::nullopt;
}

void handle(Transition& next, Playing& playing, const Input& input) {
  if (playing.study && handle_study(next, *playing.study, input)) {
    return;
  }
  if (is(input, Intent::Back)) {
    playing.study.reset();
  } else if (next.navigation.full_screen && asks_for_review(playing.state, input)) {
    playing.study = begin_study(playing.state.match, sides_here(playing.state), playing.scheme);
  } else if (const auto event = event_for(playing, input)) {
    play(next, playing, *event);
  } else if (is(input, Intent::Interrupt)) {
    playing.destination = Destination::Shell;
    break_off(next, playing);
  } else if (is(input, Intent::GoOn)) {
    playing.lingers = false;
  } else {
    visit_cases(
        input, [&](const RoomState& room) { playing.state.room = room; },
        [&](const Recorded& recorded) { note(next, playing, recorded); },
        [&](const Closed& closed) { leave(next, Playing{playing}, closed); },
        [&](const Failed& failed) {
          playing.failure = failed.cause;
          break_off(next, playing);
        },
        ignore_others);
  }
}

std::optional<WayBack> way_back(const Playing& playing, const Closed& closed) {
  const State& state = playing.state;
  const bool is_kept = closed.file || (own_seat(state) == guest_mark && has_begun(state.match));
  const WayBack way{closed.command, playing.asked.plan.scheme, closed.file};
  return is_kept && can_go_on(state.match, playing.closed) ? std::optional{way} : std::nullopt;
}

}  // namespace ttt::nav
