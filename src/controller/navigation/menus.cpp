// From the home screen to a match: the menus and the forms.

#include "navigation/handlers.hpp"

namespace ttt::nav {
namespace {

void take_game_in_hand(const Navigation& navigation, Form& form) {
  if (navigation.game && form.is_ready && form.kind != FormKind::Guest) {
    choose_game(form, *navigation.game);
  }
}

void open_form(Transition& next, FormKind kind, Settings settings) {
  MatchRequest& request = settings.request;
  request.terms.clock = kind == FormKind::Computer ? std::nullopt : request.terms.clock;
  if (kind == FormKind::Computer && !request.computer.x && !request.computer.o) {
    request.computer.o = true;
    request.names.o.reset();  // It was given to a person.
  } else if (kind != FormKind::Computer) {
    request.computer = {};
  }
  request.venue = kind == FormKind::Host ? Venue::Host : request.venue;
  auto draft = next.navigation.drafts.extract(kind);
  const bool is_same = draft && draft.mapped().settings.request.by_ssh == request.by_ssh;
  Form form = is_same ? std::move(draft.mapped()) : Form{kind, std::move(settings)};
  take_game_in_hand(next.navigation, form);
  suggest(form, next.navigation.progress);
  open(next, std::move(form));
}

/// The seat if it is free or the player's own, else a place to watch.
Settings entering(Settings settings, const RoomChoice& room) {
  const bool returns = room.own_seat.has_value();
  settings.request.venue = room.seat_free || returns ? Venue::Join : Venue::Watch;
  settings.request.room = room.address;
  settings.request.own_name = returns ? room.own_seat : settings.request.own_name;
  return settings;
}

/// The player's own seat comes before a free one.
std::optional<RoomChoice> invitation_among(const std::vector<RoomChoice>& rooms) {
  auto room = std::ranges::find_if(rooms, [](const auto& it) { return it.own_seat.has_value(); });
  room = room != rooms.end() ? room : std::ranges::find(rooms, true, &RoomChoice::seat_free);
  return room != rooms.end() ? std::optional{*room} : std::nullopt;
}

void open_row(Transition& next, const Home& home, Home::Row row) {
  const Settings& settings = next.navigation.settings;
  next.navigation.left.reset();
  switch (row) {
    case Home::Row::Invitation:
      return open_match(next, entering(settings, home.invitation.value()));
    case Home::Row::Continue:
      return resume(next, SavedMatch{home.saved.value()});
    case Home::Row::TwoPlayers:
      return open_form(next, FormKind::TwoPlayers, settings);
    case Home::Row::Computer:
      return open_form(next, FormKind::Computer, settings);
    case Home::Row::Rooms:
      return open(next, Rooms{});
    case Home::Row::Daily:
    case Home::Row::Practice:
      return open_puzzles(next, for_next_match(settings).request, row == Home::Row::Daily);
    case Home::Row::PastGames:
      return open(next, PastGames{});
  }
}

void finish(Transition& next, Form& form) {
  Navigation& navigation = next.navigation;
  const auto answers = submit(form);
  if (!answers) {
    navigation.stack.back().problem = answers.error();
  } else if (auto* playing = at<Playing>(navigation)) {
    playing->proposal.reset();
    enter_command(next, *playing, answers->request.terms);
  } else if (answers->preferences.is_confined) {
    navigation.stack.clear();
    open_match(next, *answers);
  } else if (form.kind == FormKind::Challenge || form.kind == FormKind::Tournament) {
    const MatchRequest& request = answers->request;
    ask_club(next,
             form.kind == FormKind::Challenge
                 ? AskClub{AskClub::For::Challenge, request.names.o.value().text(), request.terms}
                 : AskClub{AskClub::For::StartTournament, request.minutes, request.terms});
    navigation.drafts.insert_or_assign(form.kind, form);
    navigation.stack.pop_back();
  } else {
    open_match(next, *answers);
  }
}

/// Options that say who plays lead on, to the form for the rest. Line mode has no forms.
void follow_options(Transition& next) {
  const Settings& settings = next.navigation.settings;
  const MatchRequest& request = settings.request;
  const bool computer = request.computer.x || request.computer.o;
  if (computer || request.names.x || request.names.o) {
    next.navigation.full_screen
        ? open_form(next, computer ? FormKind::Computer : FormKind::TwoPlayers, settings)
        : open_match(next, settings);
  }
}

void keep_selection_in_menu(Home& home) {
  if (std::ranges::count(rows_of(home), home.selected) == 0) {
    home.selected = Home{}.selected;
  }
}

void edit_form(Navigation& navigation, const auto& edit) {
  if (auto* form = form_at(navigation); form != nullptr && form->is_ready) {
    apply(*form, edit);
    suggest(*form, navigation.progress);
  }
}

}  // namespace

void go_home(Transition& next) {
  Navigation& navigation = next.navigation;
  const Settings& settings = navigation.settings;
  navigation.stack.clear();
  navigation.has_progress = false;  // Another game may have added to it.
  if (settings.preferences.is_confined) {
    open(next, Form{.kind = FormKind::Visitor, .settings = settings, .is_ready = true});
  } else if (navigation.club && !settings.preferences.member_folder) {
    open(next, navigation.club->is_organiser ? Place{Standings{}} : Entrance{});
  } else {
    open(next, navigation.club ? Place{Lobby{}} : Home{.saved = navigation.waiting});
    follow_options(next);
  }
  refresh_lobby(next);
}

std::vector<Home::Row> rows_of(const Home& home) {
  using enum Home::Row;
  std::vector rows{Invitation, Continue, TwoPlayers, Computer, Rooms, Daily, Practice, PastGames};
  std::erase_if(rows, [&](Home::Row row) {
    return (row == Invitation && !home.invitation) || (row == Continue && !home.saved) ||
           (row == Rooms && !home.has_rooms);
  });
  return rows;
}

void select(Transition& next, Home& home, Select row) {
  home.selected = rows_of(home).at(row.index);
  if (row.opens) {
    open_row(next, home, home.selected);
  }
}

void obey(Transition& next, Home& home, Intent intent) {
  if (intent == Intent::Join && home.invitation) {
    open_row(next, home, Home::Row::Invitation);
  }
}

void handle(Transition& next, const ChooseGame& chosen) { next.navigation.game = chosen.rules; }

void handle(Transition& next, const FoundSaved& found) {
  Navigation& navigation = next.navigation;
  if (auto* home = at<Home>(navigation)) {
    navigation.game =
        navigation.game.value_or(recalled(navigation.settings, found.latest).terms.rules);
    home->saved = found.saved;
    home->has_sought_saved = true;
    keep_selection_in_menu(*home);
  } else if (at<Opening>(navigation) != nullptr && found.saved) {
    navigation.stack.pop_back();
    resume(next, *found.saved);
  } else if (at<Opening>(navigation) != nullptr) {
    turn_back(next, found.why_not);
  }
}

void handle(Transition& next, const FoundRooms& found) {
  if (auto* home = at<Home>(next.navigation)) {
    home->invitation = invitation_among(found.rooms);
    home->has_sought_rooms = true;
    keep_selection_in_menu(*home);
  } else if (auto* rooms = at<Rooms>(next.navigation)) {
    rooms->open = found.rooms;
  }
}

void select(Transition& next, Rooms& rooms, Select row) {
  Settings settings = next.navigation.settings;
  const RoomChoice* room =
      row.index < ways_to_host ? nullptr : &rooms.open.value().at(row.index - ways_to_host);
  rooms.selected = room != nullptr ? room->address : "";
  settings.request.by_ssh = rooms.by_ssh = room == nullptr && row.index == 1;
  if (row.opens) {
    room != nullptr ? open_form(next, FormKind::Guest, entering(settings, *room))
                    : open_form(next, FormKind::Host, settings);
  }
}

void handle(Transition& next, const Recalled& memory) {
  Form& form = std::get<Form>(next.navigation.stack.back().place);
  std::vector<Match> matches = memory.matches;
  matches.insert(matches.end(), next.navigation.played.begin(), next.navigation.played.end());
  const MatchRequest request =
      form.kind == FormKind::Guest ? form.settings.request : recalled(form.settings, matches);
  fill_in(form, request, memory.login, memory.free_room);
  follow_progress(form, matches);
  take_game_in_hand(next.navigation, form);
  suggest(form, next.navigation.progress);
}

void handle(Transition& next, const Focus& focus) { edit_form(next.navigation, focus); }
void handle(Transition& next, const Choose& choice) { edit_form(next.navigation, choice); }
void handle(Transition& next, const Write& write) { edit_form(next.navigation, write); }

void handle(Transition& next, const Submit& /*submit*/) {
  if (auto* form = form_at(next.navigation); form != nullptr && form->is_ready) {
    finish(next, *form);
  }
}

}  // namespace ttt::nav
