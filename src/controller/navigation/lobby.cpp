// The way into a club, its lobby, and the way from there to a match.

#include <algorithm>
#include <utility>

#include "navigation/handlers.hpp"
#include "ttt/text/strings.hpp"

namespace ttt::nav {
namespace {

using LobbyKind = Lobby::Row::Kind;

void add_news(ClubView& club, const std::string& sentences) {
  constexpr std::size_t most_bytes = 400;  // A member who is elsewhere gets only the latest.
  club.news = club.news.size() > most_bytes ? "" : club.news;
  club.news += sentences.empty() ? "" : sentences + "\n";
}

GoTo to_club_match(MatchId id) {
  return {GoTo::Place::Match, {.venue = Venue::Club, .club_match = id}};
}

/// A new PIN is given twice, and an empty one leads back to the name.
void give_pin(Transition& next, Entrance& entrance, const AskClub& request) {
  using enum Entrance::Step;
  ClubView& club = next.navigation.club.value();
  const std::string& pin = request.text;
  if (pin.empty()) {
    entrance = {};
  } else if (const auto fault = entrance.step == NewPin ? pin_fault(pin) : std::nullopt) {
    add_news(club, *fault);
  } else if (entrance.step == NewPin) {
    entrance = {PinAgain, entrance.name, pin};
  } else if (entrance.step == PinAgain && std::exchange(entrance.new_pin, "") != pin) {
    entrance.step = NewPin;
    add_news(club, "The two PINs differ.");
  } else {
    ask_club(next, request);
  }
}

void welcome(Transition& next, const ClubAnswer& answer) {
  Settings& settings = next.navigation.settings;
  settings.request.own_name = settings.preferences.visitor = *Name::parse(answer.text);
  settings.preferences.member_folder = answer.folder;
  next.navigation.club.value().news.clear();
  go_home(next);
}

void open_member(Transition& next, const Member& member) {
  if (member.activity == Activity::Playing) {
    ask_club(next, {AskClub::For::Watch, member.name.text()});
    return;
  }
  const auto draft = next.navigation.drafts.find(FormKind::Challenge);
  Form form = form_for_terms(FormKind::Challenge, draft != next.navigation.drafts.end()
                                                      ? draft->second.settings.request.terms
                                                      : Terms{game_in_hand(next.navigation)});
  form.settings.request.names.o = member.name;
  open(next, std::move(form));
}

void open_lobby_row(Transition& next, const Lobby::Row& row) {
  using enum AskClub::For;
  Navigation& navigation = next.navigation;
  const ClubView& club = navigation.club.value();
  switch (row.kind) {
    case LobbyKind::Challenge:
      return ask_club(next, {Accept, row.key});
    case LobbyKind::OwnChallenge:
      return ask_club(next, {CancelChallenge});
    case LobbyKind::Tournament:
      return ask_club(next, {has_entered(navigation) ? Withdraw : Enter});
    case LobbyKind::Waiting:
      return handle(next, to_club_match(MatchId{text::parse_number<int>(row.key).value()}));
    case LobbyKind::Alone:
      return open(next, Home{.saved = navigation.waiting, .has_rooms = false});
    case LobbyKind::Standings:
      return open(next, Standings{navigation.settings.preferences.visitor.value().text()});
    case LobbyKind::Member:
      return open_member(next, club.members.at(row.key));
  }
}

/// Two who play each other share a row.
bool has_row(const ClubView& club, const std::string& key, const Member& member) {
  const std::string other_key = text::fold(member.opponent);
  const auto other = club.members.find(other_key);
  return member.is_here() && !(other != club.members.end() && other_key < key &&
                               other->second.opponent == member.name.text());
}

}  // namespace

Transition start_in_club(const Settings& settings, bool full_screen, ClubView club) {
  Transition next{{.settings = settings, .full_screen = full_screen, .club = std::move(club)}};
  go_home(next);
  return next;
}

Whereabouts whereabouts(const Navigation& navigation) {
  const auto in_match = [](const MatchRequest& request) {
    return Whereabouts{.match = request.venue == Venue::Club ? std::optional{request.club_match}
                                                             : std::nullopt};
  };
  return visit_cases(
      navigation.stack.back().place, [](const Lobby&) { return Whereabouts{true}; },
      [](const Standings&) { return Whereabouts{true}; },
      [](const Form& it) {
        return Whereabouts{it.kind == FormKind::Challenge || it.kind == FormKind::Tournament};
      },
      [&](const Opening& it) { return in_match(it.asked.request); },
      [&](const Playing& it) { return in_match(it.asked); },
      [](const auto&) { return Whereabouts{}; });
}

std::optional<Event> answer_call(const Navigation& navigation) {
  if (!navigation.club || !navigation.club->agenda.call) {
    return std::nullopt;
  }
  const MatchId call = *navigation.club->agenda.call;
  const Whereabouts here = whereabouts(navigation);
  if (here.is_in_lobby) {
    return to_club_match(call);
  }
  const auto* playing = at<Playing>(navigation);
  const bool can_leave = here.match && here.match != call && playing != nullptr &&
                         (is_watching(playing->state) || playing->state.match.round.is_over());
  return can_leave
             ? std::optional<Event>{Leave{.destination = Destination::Home, .is_certain = true}}
             : std::nullopt;
}

void handle(Transition& next, const GoTo& wish) {
  Navigation& navigation = next.navigation;
  navigation.stack.resize(1);
  navigation.left.reset();
  Settings asked{navigation.settings.preferences, wish.request};
  asked.request.scheme = asked.preferences.scheme;
  if (wish.place == GoTo::Place::PastGames) {
    open(next, PastGames{});
  } else if (wish.place == GoTo::Place::Puzzles) {
    open_puzzles(next, asked.request, true);
  } else if (asked.request.resume || asked.request.venue == Venue::Club) {
    navigation.club.value().agenda.call.reset();
    open(next, Opening{std::move(asked)});
  } else {
    open_match(next, std::move(asked));
  }
}

void ask_club(Transition& next, AskClub request) {
  ++next.navigation.club.value().unanswered;
  next.effects.emplace_back(std::move(request));
}

void refresh_lobby(Transition& next) {
  const Navigation& navigation = next.navigation;
  if (navigation.club && navigation.stack.size() == 1 && at<Entrance>(navigation) == nullptr) {
    ask_club(next, {AskClub::For::News});
  }
}

void handle(Transition& next, const AskClub& request) {
  auto* entrance = at<Entrance>(next.navigation);
  if (entrance != nullptr && request.what == AskClub::For::Pin) {
    give_pin(next, *entrance, request);
    return;
  }
  if (entrance != nullptr) {
    entrance->name = text::printable(text::trim(request.text));
  }
  ask_club(next, request);
}

void handle(Transition& next, const ClubAnswer& answer) {
  using enum ClubAnswer::Kind;
  --next.navigation.club.value().unanswered;
  if (answer.kind == Welcome) {
    welcome(next, answer);
    return;
  }
  add_news(*next.navigation.club, answer.text);
  if (auto* entrance = at<Entrance>(next.navigation)) {
    const auto pin_step = answer.kind == WantsPin ? Entrance::Step::Pin : Entrance::Step::NewPin;
    entrance->step =
        answer.kind == WantsPin || answer.kind == WantsNewPin ? pin_step : Entrance::Step::Name;
  }
}

void handle(Transition& next, const ClubUpdate& news) {
  update(next.navigation.club.value(), news);
}

/// News waits for the lobby, unless it is a warning about the match on the screen.
void handle(Transition& next, const ClubNews& news) {
  if (news.is_warning && at<Playing>(next.navigation) != nullptr) {
    next.effects.emplace_back(Warning{news.text});
  } else if (!news.is_warning) {
    add_news(next.navigation.club.value(), news.text);
  }
}

bool has_entered(const Navigation& navigation) {
  const Member* self =
      find_member(navigation.club.value(), navigation.settings.preferences.visitor.value());
  return self != nullptr && self->has_entered;
}

std::vector<Lobby::Row> lobby_rows(const Navigation& navigation) {
  const ClubView& club = navigation.club.value();
  const Agenda& agenda = club.agenda;
  std::vector<Lobby::Row> rows;
  for (const Challenge& challenge : agenda.challenges) {
    rows.push_back({LobbyKind::Challenge, challenge.other.text()});
  }
  if (agenda.own_challenge) {
    rows.push_back({LobbyKind::OwnChallenge});
  }
  if (agenda.has_running_tournament()) {
    rows.push_back({LobbyKind::Tournament});
  }
  for (const WaitingMatch& match : agenda.matches) {
    rows.push_back({LobbyKind::Waiting, std::to_string(static_cast<int>(match.id))});
  }
  rows.insert(rows.end(), {{LobbyKind::Alone}, {LobbyKind::Standings}});
  for (const bool playing : {false, true}) {
    for (const auto& [key, member] : club.members) {
      if ((member.activity == Activity::Playing) == playing && has_row(club, key, member) &&
          member.name != navigation.settings.preferences.visitor) {
        rows.push_back({LobbyKind::Member, key});
      }
    }
  }
  return rows;
}

void select(Transition& next, Lobby& lobby, Select row) {
  lobby.selected = lobby_rows(next.navigation).at(row.index);
  if (row.opens) {
    open_lobby_row(next, Lobby::Row{lobby.selected});
  }
}

}  // namespace ttt::nav
