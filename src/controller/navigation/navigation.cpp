#include "navigation/handlers.hpp"
#include "ttt/controller/match/prompt.hpp"

namespace ttt::nav {
namespace {

using namespace std::chrono_literals;

/// Nothing announces a new room, so the two places that show rooms wake by themselves.
constexpr auto between_looks = 1s;

/// Any of these shows that the player has seen the last problem.
template <typename Kind>
constexpr bool clears_problem =
    std::is_same_v<Kind, Intent> || std::is_same_v<Kind, Select> || std::is_same_v<Kind, Focus> ||
    std::is_same_v<Kind, Choose> || std::is_same_v<Kind, Write> || std::is_same_v<Kind, Submit> ||
    std::is_same_v<Kind, AskClub> || std::is_same_v<Kind, GoTo>;

/// A club's news is shown only at its entrance and in its lobby, and waits until it has been.
void clear_messages(Navigation& navigation) {
  navigation.stack.back().problem.clear();
  if (navigation.club && navigation.stack.size() == 1) {
    navigation.club->news.clear();
  }
}

void go_back(Transition& next) {
  Navigation& navigation = next.navigation;
  if (const auto* form = at<Form>(navigation); form != nullptr && form->kind != FormKind::Guest) {
    navigation.drafts.insert_or_assign(form->kind, *form);
    navigation.game = form->is_ready ? form->settings.request.terms.rules : navigation.game;
  }
  turn_back(next, std::nullopt);
}

/// With an agreed number of rounds, line mode does not ask whether to go on.
std::optional<Verb> verb_between_rounds(const State& state) {
  const Match& match = state.match;
  if (is_over_in_club(state)) {
    return Verb::Quit;
  }
  if (!match.terms.rounds || !match.round.is_over() || is_watching(state) ||
      is_asked_to_allow(state)) {
    return std::nullopt;
  }
  if (is_complete(match)) {
    return Verb::Quit;
  }
  return host_can_answer(state) && !own_offer(state) ? std::optional{Verb::Rematch} : std::nullopt;
}

using Wanted = std::optional<Job>;

/// A screen that lists matches shows them first, since the progress may have to be worked out from
/// thousands of records.
bool needs_progress(const Navigation& navigation) {
  return visit_cases(
      navigation.stack.back().place,
      [&](const Home& home) { return home.has_sought_saved || navigation.waiting; },
      [](const PastGames& games) { return games.matches.has_value(); },
      [](const Form& form) { return !form.is_ready; },
      [](const Puzzles& puzzles) { return !puzzles.has_begun; }, [](const auto&) { return false; });
}

Wanted job_while_opening(const Opening& opening) {
  const Settings& asked = opening.asked;
  if (asked.request.venue == Venue::Here) {
    return asked.request.resume ? Wanted{FindSaved{asked.preferences}} : std::nullopt;
  }
  return opening.question != Notice::Question::None || asked.request.venue == Venue::Club
             ? std::nullopt
             : Wanted{CallRoom{asked, opening.takes_over, opening.continues}};
}

Wanted job_in_match(const Playing& playing, bool full_screen) {
  const State& state = playing.state;
  if (playing.study) {
    return wanted_judgement(*playing.study, state.match.computer.think);
  }
  if (playing.is_paused || !state.search) {
    return playing.is_paused ? Wanted{Pause{}} : std::nullopt;
  }
  // A reply that lands with the player's own mark is missed. Someone who only watches two computers
  // can speed them up with a short thinking time.
  const auto pace = full_screen ? 500ms : 0ms;
  return Think{*state.search, state.match,
               has_player_here(state) ? pace : std::min(pace, state.match.computer.think)};
}

}  // namespace

// These events concern several places, and go to the one where the player is.

void handle(Transition& next, const Entered& entered) {
  const auto* cell = std::get_if<Cell>(&entered.command);
  if (Study* study = study_at(next.navigation); study != nullptr && cell != nullptr) {
    try_move(*study, *cell);
  } else if (auto* puzzles = at<Puzzles>(next.navigation); puzzles != nullptr && cell != nullptr) {
    try_cell(next, puzzles->run, *cell);
  } else if (auto* playing = at<Playing>(next.navigation)) {
    enter_command(next, *playing, entered.command);
  }
}

void handle(Transition& next, Intent intent) {
  Navigation& navigation = next.navigation;
  if (auto* playing = at<Playing>(navigation)) {
    obey(next, *playing, intent);
  } else if (auto* standings = at<Standings>(navigation);
             standings != nullptr && navigation.club->is_organiser && intent != Intent::Interrupt &&
             (intent != Intent::Quit || navigation.club->server_notes)) {
    obey(next, *standings, intent);
  } else if (intent == Intent::EndOfInput && at<Puzzles>(navigation) == nullptr &&
             !navigation.settings.preferences.member_folder) {
    next.effects.emplace_back(
        EndProgram{"input ended before the match began; give each prompt a line"});
  } else if (intent == Intent::Quit || intent == Intent::Interrupt ||
             intent == Intent::EndOfInput) {
    next.effects.emplace_back(EndProgram{});
  } else if (intent == Intent::Back && can_go_back(navigation)) {
    go_back(next);
  } else if (auto* home = at<Home>(navigation)) {
    obey(next, *home, intent);
  } else if (auto* opening = at<Opening>(navigation)) {
    obey(next, *opening, intent);
  } else if (auto* puzzles = at<Puzzles>(navigation)) {
    obey(next, *puzzles, intent);
  } else if (auto* games = at<PastGames>(navigation)) {
    obey(next, *games, intent);
  } else if (auto* studying = at<Studying>(navigation)) {
    obey(next, *studying, intent);
  }
}

void handle(Transition& next, Select row) {
  if (auto* home = at<Home>(next.navigation)) {
    select(next, *home, row);
  } else if (auto* lobby = at<Lobby>(next.navigation)) {
    select(next, *lobby, row);
  } else if (auto* standings = at<Standings>(next.navigation)) {
    select(next, *standings, row);
  } else if (auto* rooms = at<Rooms>(next.navigation)) {
    select(next, *rooms, row);
  } else if (auto* games = at<PastGames>(next.navigation)) {
    select(next, *games, row);
  } else if (auto* totals = at<TotalsList>(next.navigation)) {
    totals->selected = row.index;
  } else if (auto* playing = at<Playing>(next.navigation)) {
    select(next, *playing, row);
  }
}

void handle(Transition& next, const Notice& notice) {
  if (Study* study = study_at(next.navigation)) {
    study->refused.reset();
    study->notice = notice.text;
  } else if (auto* opening = at<Opening>(next.navigation)) {
    opening->notice = notice.text;
    opening->question = notice.question;
  }
}

/// The home screen and the list of past games stay open, and do not try the same job again.
void handle(Transition& next, const Failed& failed) {
  Navigation& navigation = next.navigation;
  if (auto* playing = at<Playing>(navigation)) {
    playing->failure = failed.cause;
    break_off(next, *playing);
  } else if (auto* home = at<Home>(navigation)) {
    navigation.stack.back().problem = failed.cause;
    navigation.has_progress = home->has_sought_saved = home->has_sought_rooms = true;
  } else if (auto* games = at<PastGames>(navigation)) {
    navigation.stack.back().problem = failed.cause;
    navigation.has_progress = games->has_all = true;
    games->matches = games->matches.value_or(std::vector<PastMatch>{});
  } else {
    turn_back(next, failed.cause);
  }
}

void handle(Transition& next, Today today) { next.navigation.today = today.day; }

Transition start(const Settings& settings, bool full_screen) {
  Transition next{{settings, full_screen}};
  const auto& [preferences, request] = settings;
  if (request.resume && request.file && full_screen) {
    next.effects.emplace_back(UpdateProgress{});  // It has the scheme that was last used.
  }
  const bool is_new_here = request.venue == Venue::Here && !request.resume;
  if ((preferences.is_confined && !preferences.visitor) ||
      (is_new_here && full_screen && lacks_names(request))) {
    go_home(next);
  } else if (request.resume && !request.file) {
    open(next, Opening{settings});
  } else {
    open_match(next, settings);
  }
  return next;
}

Transition navigate(Navigation navigation, const Event& event) {
  Transition next{std::move(navigation)};
  if (!next.navigation.stack.empty()) {
    std::visit(
        [&]<typename Kind>(const Kind& it) {
          if (clears_problem<Kind>) {
            clear_messages(next.navigation);
          }
          handle(next, it);
        },
        event);
  }
  return next;
}

void turn_back(Transition& next, const std::optional<std::string>& cause) {
  Navigation& navigation = next.navigation;
  navigation.stack.pop_back();
  if (navigation.stack.empty()) {
    next.effects.emplace_back(EndProgram{.failure = cause});
    return;
  }
  navigation.stack.back().problem = cause.value_or("");
  if (auto* home = std::get_if<Home>(&navigation.stack.back().place)) {
    home->has_sought_saved = home->has_sought_rooms = false;  // Either may be gone by now.
  }
  refresh_lobby(next);
}

std::optional<Event> due(const Navigation& navigation) {
  if (auto step = answer_call(navigation)) {
    return step;
  }
  if (const auto* puzzles = at<Puzzles>(navigation)) {
    const bool goes_on = !navigation.full_screen && puzzles->run.waits_to_go_on();
    return goes_on ? std::optional<Event>{Intent::GoOn} : std::nullopt;
  }
  const auto* playing = at<Playing>(navigation);
  if (playing == nullptr || playing->is_paused || playing->state.ended) {
    return std::nullopt;
  }
  if (playing->destination && playing->state.match.round.is_over()) {
    return Entered{Verb::Quit};  // The player resigned in order to leave.
  }
  if (playing->retry && needs_undo(*playing->retry, playing->state)) {
    return Entered{Verb::Undo};
  }
  const auto verb = navigation.full_screen ? std::nullopt : verb_between_rounds(playing->state);
  return verb ? std::optional<Event>{Entered{*verb}} : std::nullopt;
}

std::optional<Job> wanted_job(const Navigation& navigation) {
  if (!navigation.has_progress && needs_progress(navigation)) {
    return progress_update(navigation);
  }
  const MemberFolder& folder = navigation.settings.preferences.member_folder;
  return visit_cases(
      navigation.stack.back().place,
      [&](const Home& home) -> Wanted {
        if (!home.has_sought_saved && !navigation.waiting) {
          return FindSaved{navigation.settings.preferences};
        }
        return home.has_rooms ? Wanted{FindRooms{home.has_sought_rooms ? between_looks : 0s}}
                              : std::nullopt;
      },
      [&](const Form& form) {
        return form.is_ready ? std::nullopt : Wanted{Recall{folder, form.kind == FormKind::Host}};
      },
      [&](const Rooms& rooms) { return Wanted{FindRooms{rooms.open ? between_looks : 0s}}; },
      [](const Puzzles& puzzles) {
        const auto work = puzzles.run.work();
        return work ? std::visit([](const auto& it) { return Wanted{it}; }, *work) : std::nullopt;
      },
      [&](const PastGames& games) {
        const std::size_t count = games.matches ? SIZE_MAX : PastGames::first_page;
        return games.has_all ? std::nullopt : Wanted{ReadHistory{folder, count}};
      },
      [](const Studying& it) -> Wanted {
        if (it.wanted) {
          return ReadRound{it.asked.file.value(), *it.wanted};
        }
        return wanted_judgement(it.study.value(), it.asked.think);
      },
      [](const Opening& opening) { return job_while_opening(opening); },
      [&](const Playing& playing) { return job_in_match(playing, navigation.full_screen); },
      [](const auto&) { return Wanted{}; });
}

}  // namespace ttt::nav

template struct ttt::OneOf<ttt::EventKinds>;
template struct ttt::OneOf<ttt::EffectKinds>;
template struct ttt::OneOf<ttt::nav::PlaceKinds>;
template struct ttt::OneOf<ttt::nav::JobKinds>;
