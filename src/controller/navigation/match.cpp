// A match in play, and the way out of it.

#include "navigation/handlers.hpp"
#include "ttt/controller/match/prompt.hpp"

namespace ttt::nav {
namespace {

/// Leaving a room closes it. At one keyboard the match waits, unless the players have said no to
/// another round.
bool closes_on_leaving(const Playing& playing) {
  const Match& match = playing.state.match;
  return playing.state.room || (playing.destination != Destination::Home &&
                                can_go_on(match, playing.closed) && !is_unfinished(match));
}

Settings for_another(const Playing& playing, const Settings& last) {
  const Match& match = playing.state.match;
  Settings settings = for_next_match(last);
  MatchRequest& request = settings.request;
  request.scheme = playing.asked.scheme;
  request.names = {match.seats.x.name, match.seats.o.name};
  request.computer = {is_computer(match, Mark::X), is_computer(match, Mark::O)};
  request.terms = match.terms;
  request.level = match.computer.level;
  request.think = match.computer.think;
  request.seed = playing.asked.seed;
  return settings;
}

/// Empty unless the match is unfinished and can be returned to.
std::optional<WayBack> way_back(const Playing& playing, const Closed& closed) {
  const State& state = playing.state;
  const bool is_kept =
      closed.file || (own_seat(state) && !is_host(state) && has_begun(state.match));
  const WayBack way{closed.command, playing.asked.scheme, closed.file};
  return is_kept && can_go_on(state.match, playing.closed || is_in_club(state)) ? std::optional{way}
                                                                                : std::nullopt;
}

/// Keeps the match for the home screen to offer, for the forms, and for the parting words.
void remember(Navigation& navigation, const Playing& playing, const Closed& closed) {
  const State& state = playing.state;
  const Match& match = state.match;
  const auto way = way_back(playing, closed);
  const bool is_own = !state.room || is_host(state);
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

/// Whoever walks out of a tournament's match wants no more of them.
void withdraw_if_in_tournament(Transition& next, const State& state) {
  if (own_seat(state) && state.room->is_tournament && !state.match.round.is_over()) {
    ask_club(next, {AskClub::For::Withdraw});
  }
}

void quit_for(Transition& next, Playing& playing, Destination destination) {
  withdraw_if_in_tournament(next, playing.state);
  playing.destination = destination;
  play(next, playing, update(std::move(playing.state), Entered{Verb::Quit}));
}

/// A script that has run out of lines says no to whatever it is asked, unless that is its move.
void end_input(Transition& next, Playing& playing) {
  const Prompt prompt = prompt_for(playing.state);
  if (prompt == Prompt::Consent || prompt == Prompt::Rematch) {
    enter_command(next, playing, prompt == Prompt::Consent ? Verb::Decline : Verb::Quit);
  } else if (is_in_club(playing.state)) {
    quit_for(next, playing, Destination::Shell);
  } else {
    next.effects.emplace_back(
        EndProgram{"input ended in mid-round; give a move a line, or end with quit"});
  }
}

/// What has happened to the match may have overtaken what the player was about to do.
void drop_stale_plans(Playing& playing, const Effect& effect) {
  playing.retry = ends_retry(effect) ? std::nullopt : playing.retry;
  if (std::holds_alternative<Refused>(effect)) {
    playing.destination.reset();
  }
  if (ends_study(effect)) {
    playing.study.reset();
  }
  if (ends_study(effect) ||
      (std::holds_alternative<Offer>(effect) && is_asked_to_allow(playing.state))) {
    playing.proposal.reset();
  }
}

void begin_next_match(Transition& next, Playing& playing) {
  const Rules& rules = playing.state.match.terms.rules;
  std::optional<Scheme>& scheme = playing.asked.scheme;
  scheme = next.navigation.settings.preferences.scheme;
  scheme = scheme_misfit(scheme, rules) ? std::nullopt : scheme;
  playing.scheme =
      next.navigation.full_screen ? menu_scheme(rules, scheme) : scheme_for(rules, scheme);
  playing.closed = false;
  playing.confirmation.reset();
  next.effects.emplace_back(NewBoard{playing.scheme});
  next.effects.emplace_back(Save{.forces_to_disk = true});
}

void answer(Transition& next, Playing& playing, const Confirmation& question, Intent intent) {
  if (intent == Intent::Resign) {
    withdraw_if_in_tournament(next, playing.state);
    playing.destination = question.leaves_for;  // A guest leaves once the host has taken it.
  }
  if (question.leaves_for && intent != Intent::Resign) {
    quit_for(next, playing, *question.leaves_for);
  } else {
    play(next, playing, update(std::move(playing.state), Entered{question.verb}));
  }
}

}  // namespace

/// Nothing is shown, here or elsewhere, until it is in the record.
void play(Transition& next, Playing& playing, MatchChange change) {
  const std::vector<Effect>& effects = change.effects;
  playing.state = std::move(change.state);
  if (playing.confirmation == Confirmation{} && playing.state.match.round.is_over()) {
    playing.confirmation.reset();  // There is nothing left to resign.
  }
  Save save;
  for (const Effect& effect : effects) {
    if (const auto* happened = std::get_if<Happened>(&effect)) {
      save.actions.push_back(happened->action);
      save.forces_to_disk = playing.state.match.round.is_over();
      playing.closed = false;
      if (std::holds_alternative<Move>(happened->action)) {
        ++playing.moves_since_saved;
        note_move(next, playing, happened->match);  // Before the record, where progress starts.
      }
    } else if (const auto* reading = std::get_if<ClockReading>(&effect)) {
      save.actions.emplace_back(*reading);
    } else if (std::holds_alternative<Left>(effect) && closes_on_leaving(playing)) {
      save.closes = playing.closed = true;
    }
    drop_stale_plans(playing, effect);
  }
  if (save != Save{}) {
    next.effects.emplace_back(std::move(save));
  }
  next.effects.insert(next.effects.end(), effects.begin(), effects.end());
  if (playing.state.ended) {
    playing.ending = effects.at(0);
    next.effects.emplace_back(CloseMatch{});
  } else if (!effects.empty() && std::holds_alternative<NextMatch>(effects.front())) {
    begin_next_match(next, playing);
  } else if (next.navigation.settings.preferences.is_confined &&
             std::ranges::count(effects, Effect{Presence{host_mark, false}}) > 0) {
    // The server that let this guest in has gone with the host, so there is no waiting here.
    playing.failure =
        "the host's game has stopped; once it is back, the same line returns you to the match";
    next.effects.emplace_back(CloseMatch{});
  }
}

/// In full screen a single key could resign or free the seat by accident, so that needs a yes. A
/// typed word does not.
void enter_command(Transition& next, Playing& playing, const Command& command) {
  const State& state = playing.state;
  const auto is_pressed = [&](Verb verb) {
    return next.navigation.full_screen && command == Command{verb} && is_available(state, verb);
  };
  playing.confirmation.reset();
  if (is_pressed(Verb::Review)) {
    playing.study = begin_study(state.match, sides_here(state), playing.scheme);
  } else if (is_pressed(Verb::Resign) || is_pressed(Verb::FreeSeat)) {
    playing.confirmation = {.verb = std::get<Verb>(command)};
  } else {
    play(next, playing, update(std::move(playing.state), Entered{command}));
  }
}

void handle(Transition& next, const Retry& retry) {
  if (auto* playing = at<Playing>(next.navigation)) {
    playing->retry = retry;
    enter_command(next, *playing, Verb::Undo);
  }
}

/// Leaving needs a yes in mid-round, and wherever Esc would end this player's part in a room.
void handle(Transition& next, const Leave& leave) {
  auto* playing = at<Playing>(next.navigation);
  if (playing == nullptr) {
    return;
  }
  const State& state = playing->state;
  const bool is_in_round =
      !state.match.round.is_over() && has_both_players(state.match) && !is_watching(state);
  const bool loses_room =
      state.room && !is_in_club(state) && (!is_watching(state) || state.room->is_confined);
  if (!leave.is_certain && (is_in_round || (leave.by_escape && loses_room))) {
    playing->confirmation = {leave.destination};
  } else {
    quit_for(next, *playing, leave.destination);
  }
}

void obey(Transition& next, Playing& playing, Intent intent) {
  const auto question = std::exchange(playing.confirmation, std::nullopt);
  if (question &&
      (intent == Intent::Yes || intent == Intent::Resign || intent == Intent::EndOfInput)) {
    answer(next, playing, *question, intent);
  } else if (intent == Intent::Interrupt) {
    playing.destination = Destination::Shell;
    break_off(next, playing);
  } else if (intent == Intent::EndOfInput) {
    end_input(next, playing);
  } else if (intent == Intent::GoOn) {
    playing.is_paused = false;
  } else if (intent == Intent::Back) {
    playing.study.reset();
    playing.proposal.reset();
    playing.person.reset();
  } else if (intent == Intent::OtherGame) {
    playing.proposal = form_for_terms(FormKind::NextMatch, playing.state.match.terms);
  } else if (intent == Intent::People) {
    playing.person = 0;
  } else if (const auto move = playing.study ? move_to_retry(*playing.study) : std::nullopt;
             move && intent == Intent::TryAgain) {
    playing.study.reset();
    handle(next, Retry::of(playing.state.match, *move));
  } else if (playing.study) {
    obey(next, *playing.study, intent);
  }
}

/// The first row is the guest's seat, and the watchers follow.
void select(Transition& next, Playing& playing, Select row) {
  playing.person = row.opens ? std::nullopt : std::optional{row.index};
  if (row.opens) {
    const std::vector<Watcher>& watchers = playing.state.room.value().watcher_names;
    enter_command(next, playing,
                  row.index == 0 ? Command{Verb::FreeSeat} : SendAway{watchers.at(row.index - 1)});
  }
}

void handle(Transition& next, const RoomState& room) {
  if (auto* playing = at<Playing>(next.navigation)) {
    // The row under the cursor must not become another watcher's just as it is opened.
    if (const auto& before = playing->state.room.value().watcher_names;
        playing->person && room.watcher_names.size() < before.size()) {
      playing->person = 0;
    }
    playing->state.room = room;
  }
}

void break_off(Transition& next, const Playing& playing) {
  if (playing.state.room && is_complete(playing.state.match)) {
    next.effects.emplace_back(Save{.closes = true});
  }
  next.effects.emplace_back(CloseMatch{});
}

void handle(Transition& next, const Recorded& recorded) {
  auto& playing = std::get<Playing>(next.navigation.stack.back().place);
  playing.moves_since_saved = recorded.has_file ? 0 : playing.moves_since_saved;
  playing.saving_failed = !recorded.has_file && (playing.saving_failed || recorded.warning);
  // The recorder names paths, which are no visitor's business.
  if (recorded.warning && !next.navigation.settings.preferences.shared_account) {
    next.effects.emplace_back(Warning{*recorded.warning});
  } else if (recorded.warning && !recorded.has_file) {
    next.effects.emplace_back(Warning{"the match goes on but is not being saved"});
  }
}

void handle(Transition& next, const Closed& closed) {
  Navigation& navigation = next.navigation;
  const Playing playing = std::get<Playing>(navigation.stack.back().place);
  remember(navigation, playing, closed);
  const Destination destination =
      playing.destination.value_or(has_menus(navigation) ? Destination::Home : Destination::Shell);
  navigation.stack.pop_back();
  if (destination == Destination::Shell || navigation.settings.preferences.is_confined) {
    navigation.stack.clear();
    next.effects.emplace_back(EndProgram{playing.failure});
  } else if (destination == Destination::NewMatch) {
    open_match(next, playing.study ? playing_on(*playing.study,
                                                {navigation.settings.preferences, playing.asked})
                                   : for_another(playing, navigation.settings));
  } else {
    go_home(next);
    if (navigation.club && navigation.full_screen && !playing.state.room) {
      open(next, Home{.saved = navigation.waiting, .has_rooms = false});
    }
    navigation.stack.back().problem = playing.failure.value_or("");
  }
}

}  // namespace ttt::nav
