#include "app/room/room.hpp"

#include <unistd.h>

#include <utility>

#include "app/match/saved.hpp"
#include "app/ssh/access.hpp"
#include "os/public_error.hpp"
#include "record/joined.hpp"
#include "room/home_lock.hpp"
#include "ttt/controller/controller.hpp"
#include "ttt/room/guest.hpp"
#include "ttt/room/users.hpp"
#include "view/wording/wording.hpp"

namespace ttt::app {

namespace {

/// All the visitors of an account are one user, whose name is nothing to them.
std::string shown_address(const Options& options, const room::Address& address) {
  return options.shared_account && address.owner == room::own_user() ? address.room
                                                                     : to_string(address);
}

/// The option that opens the room to SSH again.
std::string ssh_option(const view::Plan& plan, const Pass& pass) {
  const std::string& address = pass.place.address;
  if (address.empty() && !plan.listen) {
    return " --ssh";
  }
  const std::string host = address.find(':') != std::string::npos ? "[" + address + "]" : address;
  const std::string place = host + ":" + std::to_string(pass.place.port);
  return " --listen " + (host == address ? place : text::shell_word(place));
}

/// A match that is only being resumed goes on without SSH, rather than not at all.
void add_ssh(Setup& setup, const Options& options, const std::string& room, bool is_new) {
  try {
    setup.ssh = open_room_to_ssh(options.plan, room, is_new);
  } catch (const std::runtime_error& error) {
    if (options.plan.by_ssh) {
      throw;
    }
    setup.warnings.push_back(text::printable(error.what()));
    return;
  }
  if (setup.ssh) {
    setup.state.room.value().invitation = setup.ssh->invitation;
    setup.way_back += ssh_option(options.plan, setup.ssh->pass);
  } else if (has_code(room)) {
    setup.warnings.emplace_back("a friend who came by SSH can return only if you host with --ssh");
  }
}

/// A host with the same home has a record there already, unless each is a visitor with their own.
bool keeps_copy(const Options& options, const room::Address& address) {
  const bool shares_home =
      address.owner == room::own_user() && room::HomeLock::is_held(address.room);
  return options.plan.own_name && options.plan.save && (options.shared_account || !shares_home);
}

}  // namespace

std::string name_option(const Name& name) {
  return name == room::login_name(room::own_user()) ? ""
                                                    : " --name " + text::shell_word(name.text());
}

Setup hosted_match(const Options& options, const room::Address& address, room::Door door,
                   std::optional<record::Record> handed_over) {
  const view::Plan& plan = options.plan;
  const room::Access access{or_throw<os::PublicError>(room::find_users(plan.invited)), plan.open};
  const Name& name = options.plan.own_name.value();
  const Reach reach = plan.open || !plan.invited.empty() ? Reach::OtherUsers : Reach::OwnUser;
  RoomMatch held = match_for_room(options, address.room, name, std::move(handed_over));
  Setup setup{
      .state = begin(held.record.match,
                     RoomState{.address = shown_address(options, address),
                               .own_seat = host_mark,
                               .connected = {.x = true},
                               .reach = options.shared_account ? Reach::SharedAccount : reach}),
      .recorder = std::move(held.recorder),
      .way_back = "ttt host " + address.room + name_option(name) + (plan.open ? " --open" : ""),
      .warnings = held.warnings};
  for (const std::string& user : plan.invited) {
    setup.way_back += " --invite " + text::shell_word(user);
  }
  if (options.given.contains("--think")) {
    setup.state.match.computer.think = plan.think;
  }
  if (!options.shared_account) {
    add_ssh(setup, options, address.room, !has_both_players(held.record.match));
  }
  setup.link = std::make_unique<room::Host>(std::move(door), access, std::move(held.record));
  return setup;
}

Setup visited_match(const Options& options, const room::Address& address, room::Visit visit,
                    room::Welcome welcome) {
  const std::optional<Name>& name = options.plan.own_name;
  const RoomState standing{
      .address = shown_address(options, address),
      .own_seat = name ? std::optional{guest_mark} : std::nullopt,
      .connected = {true, welcome.guest_connected},
      .offer = welcome.offer,
      .reach = options.shared_account ? Reach::SharedAccount : Reach::OtherUsers,
      .is_confined = is_confined(options)};
  Setup setup{.state = begin(welcome.record.match, standing),
              .way_back = view::join_command(standing) + (name ? name_option(*name) : "")};
  auto guest =
      std::make_unique<room::Guest>(address, name, std::move(visit), std::move(welcome.record));
  if (name && isatty(STDIN_FILENO) != 0) {  // A script has no use for the number.
    guest->follow_watchers();
  }
  if (keeps_copy(options, address)) {
    setup.record_anew = [&told = guest->record(), visitor = visitor_of(options)] {
      record::Record copy = told;
      copy.heading.visitor = visitor;
      return record::copy_of_joined(copy);
    };
    setup.recorder = setup.record_anew();
  }
  if (!name && is_confined(options)) {
    setup.warnings.push_back("the seat is taken, so you are watching; if you are " +
                             view::name_of(setup.state.match, guest_mark) +
                             ", connect again and give that name");
  }
  setup.link = std::move(guest);
  return setup;
}

}  // namespace ttt::app
