// From the home screen to a match: the menus and the forms.

#include "controller/navigation/handlers.hpp"

namespace ttt::nav {
namespace {

void take_game_in_hand(const Navigation& navigation, Form& form) {
  if (navigation.game && form.is_ready && form.topic != Topic::Guest) {
    choose_game(form, *navigation.game);
  }
}

void open_form(Transition& next, Topic topic, Options options) {
  Plan& plan = options.plan;
  if (topic == Topic::Computer && !plan.computer.x && !plan.computer.o) {
    plan.computer.o = true;
    plan.names.o.reset();  // It was given to a person.
  } else if (topic != Topic::Computer) {
    plan.computer = {};
  }
  plan.venue = topic == Topic::Host ? Venue::Host : plan.venue;
  auto draft = next.navigation.drafts.extract(topic);
  const bool is_same = draft && draft.mapped().options.plan.by_ssh == plan.by_ssh;
  Form form = is_same ? std::move(draft.mapped()) : Form{topic, std::move(options)};
  take_game_in_hand(next.navigation, form);
  suggest(form, next.navigation.progress);
  open(next, std::move(form));
}

bool holds_seat(const Options& options, const RoomChoice& room) {
  return room.own_seat && (!options.shared_account || room.own_seat == options.plan.own_name);
}

/// The seat if it is free or the player's own, else a place to watch.
Options entering(Options options, const RoomChoice& room) {
  const bool returns = holds_seat(options, room);
  options.plan.venue = room.seat_free || returns ? Venue::Join : Venue::Watch;
  options.plan.room = room.address;
  options.plan.own_name = returns ? room.own_seat : options.plan.own_name;
  return options;
}

/// The player's own seat comes before a free one.
std::optional<RoomChoice> invitation_among(const std::vector<RoomChoice>& rooms,
                                           const Options& options) {
  auto room = std::ranges::find_if(rooms, [&](const auto& it) { return holds_seat(options, it); });
  room = room != rooms.end() ? room : std::ranges::find(rooms, true, &RoomChoice::seat_free);
  return room != rooms.end() ? std::optional{*room} : std::nullopt;
}

void open_row(Transition& next, const Home& home, Home::Row row) {
  const Options& options = next.navigation.options;
  next.navigation.left.reset();
  switch (row) {
    case Home::Row::Invitation:
      return open_match(next, entering(options, home.invitation.value()));
    case Home::Row::Continue:
      return resume(next, SavedMatch{home.saved.value()});
    case Home::Row::TwoPlayers:
      return open_form(next, Topic::TwoPlayers, options);
    case Home::Row::Computer:
      return open_form(next, Topic::Computer, options);
    case Home::Row::Rooms:
      return open(next, Rooms{});
    case Home::Row::Daily:
    case Home::Row::Practice:
      return open_puzzles(next, lasting(options), row == Home::Row::Daily);
    case Home::Row::PastGames:
      return open(next, PastGames{});
  }
}

void finish(Transition& next, Form& form) {
  Navigation& navigation = next.navigation;
  const auto answers = submit(form);
  if (!answers) {
    navigation.stack.back().problem = answers.error();
  } else if (is_confined(*answers)) {
    navigation.stack.clear();
    open_match(next, *answers);
  } else if (form.topic == Topic::Visitor) {
    navigation.options = *answers;
    go_home(next);
  } else {
    open_match(next, *answers);
  }
}

}  // namespace

void go_home(Transition& next) {
  Navigation& navigation = next.navigation;
  const Options& options = navigation.options;
  const Plan& plan = options.plan;
  navigation.stack.clear();
  navigation.has_progress = false;  // Another game may have added to it.
  if (options.shared_account && !plan.own_name) {
    open(next, Form{.topic = Topic::Visitor, .options = options, .is_ready = true});
  } else {
    open(next, Home{.saved = navigation.waiting});
    // Options that say who plays lead on, to the form for the rest.
    if (const bool computer = plan.computer.x || plan.computer.o;
        computer || plan.names.x || plan.names.o) {
      open_form(next, computer ? Topic::Computer : Topic::TwoPlayers, options);
    }
  }
}

std::vector<Home::Row> rows_of(const Home& home) {
  using enum Home::Row;
  std::vector rows{Invitation, Continue, TwoPlayers, Computer, Rooms, Daily, Practice, PastGames};
  std::erase_if(rows, [&](Home::Row row) {
    return (row == Invitation && !home.invitation) || (row == Continue && !home.saved);
  });
  return rows;
}

void handle(Transition& next, Home& home, const Input& input) {
  Navigation& navigation = next.navigation;
  if (const auto* select = std::get_if<Select>(&input)) {
    home.selected = rows_of(home).at(select->index);
    return select->opens ? open_row(next, home, home.selected) : void();
  }
  if (is(input, Intent::Join) && home.invitation) {
    return open_row(next, home, Home::Row::Invitation);
  }
  visit_cases(
      input, [&](const ChooseGame& chosen) { navigation.game = chosen.rules; },
      [&](const FoundSaved& found) {
        navigation.game =
            navigation.game.value_or(recalled(navigation.options, found.latest).terms.rules);
        home.saved = found.saved;
        home.has_sought_saved = true;
      },
      [&](const std::vector<RoomChoice>& rooms) {
        home.invitation = invitation_among(rooms, navigation.options);
        home.has_sought_rooms = true;
      },
      [&](const Failed& failed) {
        navigation.stack.back().problem = failed.cause;
        navigation.has_progress = home.has_sought_saved = home.has_sought_rooms = true;
      },
      ignore_others);
  if (std::ranges::count(rows_of(home), home.selected) == 0) {
    home.selected = Home{}.selected;
  }
}

void handle(Transition& next, Form& form, const Input& input) {
  if (const auto* memory = std::get_if<Recalled>(&input)) {
    std::vector<Match> matches = memory->matches;
    matches.insert(matches.end(), next.navigation.played.begin(), next.navigation.played.end());
    const Plan plan =
        form.topic == Topic::Guest ? form.options.plan : recalled(form.options, matches);
    fill_in(form, plan, memory->login, memory->free_room);
    follow_progress(form, matches);
    take_game_in_hand(next.navigation, form);
    suggest(form, next.navigation.progress);
  } else if (const auto* name = std::get_if<Name>(&input)) {
    apply(form, Write{Field::Visitor, name->text()});
    finish(next, form);
  } else if (const auto* edit = std::get_if<FormEdit>(&input); edit != nullptr && form.is_ready) {
    visit_cases(
        *edit, [&](Submit) { finish(next, form); },
        [&](const auto& it) {
          apply(form, it);
          suggest(form, next.navigation.progress);
        });
  }
}

void handle(Transition& next, Rooms& rooms, const Input& input) {
  if (const auto* found = std::get_if<std::vector<RoomChoice>>(&input)) {
    rooms.open = *found;
  } else if (const auto* select = std::get_if<Select>(&input)) {
    Options options = next.navigation.options;
    const std::size_t ways = ways_to_host(options);
    const RoomChoice* room =
        select->index < ways ? nullptr : &rooms.open.value().at(select->index - ways);
    rooms.selected = room != nullptr ? room->address : "";
    options.plan.by_ssh = rooms.by_ssh = room == nullptr && select->index == 1;
    if (select->opens) {
      room != nullptr ? open_form(next, Topic::Guest, entering(options, *room))
                      : open_form(next, Topic::Host, options);
    }
  }
}

}  // namespace ttt::nav
