#include "controller/match/prompt.hpp"
#include "controller/navigation/handlers.hpp"

namespace ttt::nav {
namespace {

using namespace std::chrono_literals;

/// Nothing announces a new room, so the two places that show rooms wake by themselves.
constexpr auto between_looks = 1s;

bool is_from_player(const Input& input) {
  return std::holds_alternative<Intent>(input) || std::holds_alternative<Select>(input) ||
         std::holds_alternative<FormEdit>(input);
}

void go_back(Transition& next) {
  Navigation& navigation = next.navigation;
  if (const auto* form = at<Form>(navigation); form != nullptr && form->topic != Topic::Guest) {
    navigation.drafts.insert_or_assign(form->topic, *form);
    navigation.game = form->is_ready ? form->options.plan.terms.rules : navigation.game;
  }
  navigation.just_closed =
      at<Opening>(navigation) == nullptr ? std::optional{navigation.stack.back()} : std::nullopt;
  turn_back(next, std::nullopt);
}

/// Returns false unless the input means the same wherever the player is, outside a match.
bool handle_anywhere(Transition& next, const Input& input) {
  Navigation& navigation = next.navigation;
  if (is(input, Intent::Quit) || is(input, Intent::Interrupt)) {
    next.effects.emplace_back(Exit{});
  } else if (is(input, Intent::Back) && can_go_back(navigation)) {
    go_back(next);
  } else if (is(input, Intent::Reopen) && navigation.just_closed) {
    navigation.stack.push_back(*std::exchange(navigation.just_closed, std::nullopt));
  } else if (const auto* failed = std::get_if<Failed>(&input);
             failed != nullptr && at<Home>(navigation) == nullptr &&
             at<PastGames>(navigation) == nullptr) {
    turn_back(next, failed->cause);
  } else {
    return false;
  }
  return true;
}

/// With an agreed number of rounds, line mode does not ask whether to go on.
std::optional<Verb> verb_between_rounds(const State& state) {
  const Match& match = state.match;
  if (!match.terms.rounds || !match.round.is_over() || is_watching(state)) {
    return std::nullopt;
  }
  if (is_complete(match)) {
    return Verb::Quit;
  }
  return host_can_answer(state) && !own_offer(state) ? std::optional{Verb::Rematch} : std::nullopt;
}

using Wanted = std::optional<Job>;

bool needs_progress(const Navigation& navigation) {
  const auto* form = at<Form>(navigation);
  const auto* puzzles = at<Puzzles>(navigation);
  return at<Home>(navigation) != nullptr || at<PastGames>(navigation) != nullptr ||
         (form != nullptr && !form->is_ready) || (puzzles != nullptr && !puzzles->has_begun);
}

Wanted job_in_match(const Playing& playing, bool full_screen) {
  const State& state = playing.state;
  if (playing.study) {
    return wanted_judgement(*playing.study, state.match.computer.think);
  }
  if (playing.lingers || !state.search) {
    return playing.lingers ? Wanted{Linger{}} : std::nullopt;
  }
  // A reply that lands with the player's own mark is missed. Someone who only watches two computers
  // can speed them up with a short thinking time.
  const auto pace = full_screen ? 500ms : 0ms;
  return Think{*state.search, state.match,
               has_player_here(state) ? pace : std::min(pace, state.match.computer.think)};
}

}  // namespace

Transition start(const Options& options, bool full_screen) {
  Transition next{{options, full_screen}};
  const Plan& plan = options.plan;
  if (plan.resume && full_screen) {
    next.effects.emplace_back(UpdateProgress{});  // For the scheme.
  }
  if (options.task == Task::Puzzle || options.task == Task::Replay || options.task == Task::Study) {
    next.navigation.stack.resize(full_screen ? 1 : 0);
    next.navigation.options = lasting(options);
    if (options.task == Task::Puzzle) {
      open_puzzles(next, options, true);
    } else {
      open(next, options.game
                     ? Studying{.asked = options, .study = study_of(*options.game, options)}
                     : Studying{options, options.round.value_or(1)});
    }
  } else if ((is_confined(options) && !plan.own_name) ||
             (options.task == Task::Play && full_screen &&
              (lacks_names(plan) || options.shared_account))) {
    go_home(next);
  } else if (plan.resume && !options.file) {
    open(next, Opening{options});
  } else {
    open_match(next, options);
  }
  return next;
}

Transition navigate(Navigation navigation, const Input& input) {
  Transition next{std::move(navigation)};
  std::vector<Stop>& stack = next.navigation.stack;
  if (!stack.empty() && is_from_player(input)) {
    stack.back().problem.clear();
  }
  if (const auto* found = std::get_if<FoundProgress>(&input)) {
    take_in(next, *found);
  } else if (const auto* today = std::get_if<Today>(&input)) {
    next.navigation.today = today->day;
  }
  if ((at<Playing>(next.navigation) != nullptr || !handle_anywhere(next, input)) &&
      !stack.empty()) {
    std::visit([&](auto& place) { handle(next, place, input); }, stack.back().place);
  }
  return next;
}

void turn_back(Transition& next, const std::optional<std::string>& cause) {
  Navigation& navigation = next.navigation;
  navigation.stack.pop_back();
  if (navigation.stack.empty()) {
    next.effects.emplace_back(Exit{.failure = cause});
    return;
  }
  navigation.stack.back().problem = cause.value_or("");
  if (auto* home = std::get_if<Home>(&navigation.stack.back().place)) {
    home->has_sought_saved = home->has_sought_rooms = false;  // Either may be gone by now.
  }
}

std::optional<Input> due(const Navigation& navigation) {
  if (const auto* puzzles = at<Puzzles>(navigation)) {
    const bool goes_on = !navigation.full_screen && puzzles->run.waits_to_go_on();
    return goes_on ? std::optional<Input>{Intent::GoOn} : std::nullopt;
  }
  const auto* playing = at<Playing>(navigation);
  if (playing == nullptr || playing->lingers) {
    return std::nullopt;
  }
  if (playing->retry && needs_undo(*playing->retry, playing->state)) {
    return Entered{Verb::Undo};
  }
  const auto verb = navigation.full_screen ? std::nullopt : verb_between_rounds(playing->state);
  return verb ? std::optional<Input>{Entered{*verb}} : std::nullopt;
}

std::optional<Job> wanted_job(const Navigation& navigation) {
  if (!navigation.has_progress && needs_progress(navigation)) {
    return progress_update(navigation);
  }
  const std::optional<Name> visitor = visitor_of(navigation.options);
  return visit_cases(
      navigation.stack.back().place,
      [&](const Home& home) -> Wanted {
        if (!home.has_sought_saved && !navigation.waiting) {
          return FindSaved{lasting(navigation.options)};
        }
        return FindRooms{home.has_sought_rooms ? between_looks : 0s, visitor};
      },
      [&](const Form& form) {
        return form.is_ready ? std::nullopt : Wanted{Recall{visitor, form.topic == Topic::Host}};
      },
      [&](const Rooms& rooms) {
        return Wanted{FindRooms{rooms.open ? between_looks : 0s, visitor}};
      },
      [](const Puzzles& puzzles) {
        const auto work = puzzles.run.work();
        return work ? std::visit([](const auto& it) { return Wanted{it}; }, *work) : std::nullopt;
      },
      [&](const PastGames& games) {
        return games.matches ? std::nullopt : Wanted{ReadHistory{visitor}};
      },
      [](const Studying& it) -> Wanted {
        if (it.wanted) {
          return ReadRound{it.asked.file.value(), *it.wanted};
        }
        return wanted_judgement(it.study.value(), it.asked.plan.think);
      },
      [](const Opening& it) {
        if (it.asked.plan.venue == Venue::Here) {
          return it.asked.plan.resume ? Wanted{FindSaved{lasting(it.asked)}} : std::nullopt;
        }
        return it.is_question ? std::nullopt : Wanted{CallRoom{it.asked, it.takes_over}};
      },
      [&](const Playing& playing) { return job_in_match(playing, navigation.full_screen); },
      [](const auto&) { return Wanted{}; });
}

}  // namespace ttt::nav
