#include "room/room.hpp"

#include <utility>

#include "match/saved.hpp"
#include "ttt/controller/match/controller.hpp"
#include "ttt/os/public_error.hpp"
#include "ttt/record/joined.hpp"
#include "ttt/room/guest.hpp"
#include "ttt/room/home_lock.hpp"
#include "ttt/room/users.hpp"
#include "ttt/ssh/access.hpp"
#include "ttt/view/wording/wording.hpp"

namespace ttt::app {

namespace {

/// The option that opens the room to SSH again.
std::string ssh_option(const Preferences& preferences, const ssh::Pass& pass) {
  const std::string& address = pass.place.address;
  if (address.empty() && !preferences.listen) {
    return " --ssh";
  }
  const std::string host = address.find(':') != std::string::npos ? "[" + address + "]" : address;
  const std::string place = text::format("{}:{}", host, pass.place.port);
  return " --listen " + (host == address ? place : text::shell_word(place));
}

/// A match that is only being resumed goes on without SSH, rather than not at all.
void add_ssh(Setup& setup, const Settings& settings, const std::string& room) {
  try {
    setup.ssh = ssh::open_room_to_ssh(settings, room, setup.state.match);
  } catch (const std::runtime_error& error) {
    if (settings.request.by_ssh) {
      throw;
    }
    setup.warnings.push_back(text::printable(error.what()));
    return;
  }
  if (setup.ssh) {
    setup.state.room.value().invitation = invitation_of(*setup.ssh);
    setup.way_back += ssh_option(settings.preferences, setup.ssh->pass);
  } else if (ssh::has_code(room)) {
    setup.warnings.emplace_back(
        "a friend who came by SSH can return only if you host for another machine");
  }
}

/// A host with the same home has a record there already.
bool keeps_copy(const Settings& settings, const room::Address& address) {
  const bool shares_home =
      address.owner == room::own_user() && room::HomeLock::is_held(address.room);
  return settings.preferences.saves && !shares_home;
}

}  // namespace

std::string name_option(const Name& name) {
  return name == room::login_name(room::own_user()) ? ""
                                                    : " --name " + text::shell_word(name.text());
}

Setup hosted_match(const Settings& settings, const room::Address& address, room::Door door,
                   std::optional<record::Record> handed_over, std::optional<bool> continues) {
  const MatchRequest& request = settings.request;
  const room::Access access{or_throw<os::PublicError>(room::find_users(request.invited)),
                            request.open};
  const Name& name = settings.request.own_name.value();
  const Reach reach = request.open || !request.invited.empty() ? Reach::OtherUsers : Reach::OwnUser;
  RoomMatch held = match_for_room(settings, address.room, name, std::move(handed_over), continues);
  const bool is_reopened = has_both_players(held.record.match);
  Setup setup{.state = begin(held.record.match, RoomState{.address = to_string(address),
                                                          .own_seat = host_mark,
                                                          .connected = {.x = true},
                                                          .reach = reach,
                                                          .awaits_return = is_reopened,
                                                          .host_was_away = is_reopened}),
              .recorder = std::move(held.recorder),
              .way_back = text::format("ttt host {}{}{}", address.room, name_option(name),
                                       request.open ? " --open" : ""),
              .warnings = held.warnings};
  for (const std::string& user : request.invited) {
    setup.way_back += " --invite " + text::shell_word(user);
  }
  if (settings.request.chosen.has(Field::Think)) {
    setup.state.match.computer.think = request.think;
  }
  add_ssh(setup, settings, address.room);
  // A named file holds one match, so those that follow it are among the automatic records.
  setup.record_anew = [preferences = settings.preferences,
                       room = address.room](const Match& match) {
    return recorder_for({preferences}, {{match, room}}, true);
  };
  setup.link = std::make_unique<room::Host>(std::move(door), access, std::move(held.record));
  return setup;
}

Setup visited_match(const Settings& settings, const room::Address& address, room::Hello hello,
                    room::Visit visit, room::Welcome welcome) {
  const bool plays = hello.purpose != room::Purpose::Watch;
  hello.purpose = plays ? room::Purpose::Join : hello.purpose;  // It takes over only when asked to.
  const RoomState standing{.address = address.is_hidden ? "" : to_string(address),
                           .own_seat = plays ? std::optional{guest_mark} : std::nullopt,
                           .connected = {true, welcome.guest_connected},
                           .offer = welcome.offer,
                           .is_confined = settings.preferences.is_confined};
  Setup setup{.state = begin(welcome.record.match, standing),
              .way_back = view::join_command(standing)};
  auto guest = std::make_unique<room::Guest>(address, std::move(hello), std::move(visit),
                                             std::move(welcome.record));
  if (plays && keeps_copy(settings, address)) {
    setup.record_anew = [&told = guest->record()](const Match&) {
      return record::copy_of_joined(told);
    };
    setup.recorder = setup.record_anew(setup.state.match);
  }
  if (!plays && settings.request.venue == Venue::Join) {
    setup.warnings.emplace_back("the seat is taken, so you are watching");
  }
  setup.link = std::move(guest);
  return setup;
}

}  // namespace ttt::app
