// The way into a match.

#include "navigation/handlers.hpp"
#include "ttt/text/strings.hpp"

namespace ttt::nav {
namespace {

/// The settings that go on with a match. One that was hosted has its room opened again, and a
/// member has a match against another under its number.
Settings resuming(const SavedMatch& saved, const Settings& settings) {
  Settings asked = for_next_match(settings);
  asked.request.file = saved.file;
  asked.request.resume = true;
  if (saved.room && settings.preferences.member_folder) {
    const auto number = text::parse_number<int>(saved.file.value().stem().string());
    asked.request.venue = number ? Venue::Club : Venue::Here;
    asked.request.club_match = MatchId{number.value_or(0)};
  } else if (saved.room) {
    asked.request.venue = Venue::Host;
    asked.request.room = *saved.room;
    asked.request.own_name = saved.match.seats[host_mark].name;
  }
  return asked;
}

}  // namespace

void open_match(Transition& next, Settings asked, std::optional<SavedMatch> saved) {
  const MatchRequest& request = asked.request;
  const bool asks_names = !next.navigation.full_screen && lacks_names(request);
  const bool adds_record = asked.preferences.saves && !request.resume && !asks_names;
  if (const MemberFolder& folder = asked.preferences.member_folder; folder && adds_record) {
    next.effects.emplace_back(CheckQuota{*folder});
  } else if (request.venue == Venue::Here && !asks_names) {
    next.effects.emplace_back(StartMatch{asked, std::move(saved)});
  }
  open(next, Opening{std::move(asked)});
}

void resume(Transition& next, const SavedMatch& saved) {
  Navigation& navigation = next.navigation;
  if (navigation.waiting && navigation.waiting->file) {
    navigation.waiting.reset();  // If it cannot be had, a search tells what can.
  }
  if (!navigation.has_progress && navigation.full_screen) {
    next.effects.emplace_back(
        progress_update(navigation));  // It has the scheme that was last used.
  }
  open_match(next, resuming(saved, navigation.settings), saved);
}

void handle(Transition& next, const Named& named) {
  if (const auto* opening = at<Opening>(next.navigation)) {
    Settings asked = opening->asked;
    asked.request.names[lacks_name(asked.request, Mark::X) ? Mark::X : Mark::O] = named.name;
    next.navigation.stack.pop_back();
    open_match(next, std::move(asked));
  } else {
    handle(next, Write{Field::Visitor, named.name.text()});
    handle(next, Submit{});
  }
}

/// A member at the quota starts no match until they have let an old one go.
void handle(Transition& next, const FoundQuota& quota) {
  auto& opening = std::get<Opening>(next.navigation.stack.back().place);
  opening.to_give_up = quota.to_give_up;
  if (!opening.to_give_up) {
    next.effects.emplace_back(StartMatch{opening.asked});
  }
}

void obey(Transition& next, Opening& opening, Intent intent) {
  using enum Notice::Question;
  if (opening.question == Continue && (intent == Intent::Yes || intent == Intent::No)) {
    opening = {.asked = opening.asked, .continues = intent == Intent::Yes};
  } else if (intent == Intent::No && (opening.question == TakeOver || opening.to_give_up)) {
    turn_back(next, std::nullopt);
  } else if (intent == Intent::Yes && opening.to_give_up) {
    next.effects.emplace_back(Delete{std::exchange(opening.to_give_up, std::nullopt)->file});
    next.effects.emplace_back(CheckQuota{opening.asked.preferences.member_folder.value()});
  } else if (intent == Intent::Yes && opening.question == TakeOver) {
    opening = {.asked = opening.asked, .takes_over = true};
  }
}

void handle(Transition& next, const Started& started) {
  Navigation& navigation = next.navigation;
  Settings asked = std::get<Opening>(navigation.stack.back().place).asked;
  State state = started.state;
  std::vector<std::string> warnings = started.warnings;
  state.warns = asked.preferences.warns;
  state.has_lobby = navigation.club.has_value();
  if (state.room) {
    state.room->talk.is_off = !asked.preferences.talks;
  }
  const Rules rules = state.match.terms.rules;
  std::optional<Scheme>& scheme = asked.request.scheme;
  if (const auto misfit = scheme_misfit(scheme, rules)) {
    warnings.push_back(*misfit + ", as this match now does");
    scheme.reset();
  }
  const bool menus = has_menus(navigation) && navigation.full_screen;
  const auto wanted =
      !scheme && (menus || asked.request.resume) ? usual_scheme(navigation, rules) : scheme;
  const Scheme labels = menus || (asked.preferences.is_confined && navigation.full_screen)
                            ? menu_scheme(rules, wanted)
                            : scheme_for(rules, wanted);
  next.effects.emplace_back(NewBoard{labels});
  for (const std::string& warning : warnings) {
    next.effects.emplace_back(Warning{warning});
  }
  next.effects.emplace_back(Save{});  // For what the recorder has to say about its file.
  const bool is_paused = is_host(state) && is_complete(state.match) && !navigation.full_screen;
  navigation.settings = for_next_match(asked);
  navigation.game = rules;
  std::erase_if(navigation.drafts, [](const auto& it) { return it.first != FormKind::Challenge; });
  navigation.stack.resize(has_menus(navigation) ? 1 : 0);
  open(next, Playing{.state = std::move(state),
                     .asked = std::move(asked.request),
                     .closed = started.closed,
                     .is_paused = is_paused,
                     .scheme = labels});
}

}  // namespace ttt::nav
