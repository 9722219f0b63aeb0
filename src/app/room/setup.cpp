#include "app/room/room.hpp"

#include <unistd.h>

#include <utility>

#include "ttt/controller/controller.hpp"
#include "ttt/room/guest.hpp"
#include "ttt/room/users.hpp"
#include "ttt/view/wording.hpp"

namespace ttt::app {
namespace {

Reach reach_of(const Options& options, const room::Access& access) {
  if (options.shared_account) {
    return Reach::SharedAccount;
  }
  return access.open || !access.invited.empty() ? Reach::OtherUsers : Reach::OwnUser;
}

}  // namespace

std::string name_option(const Name& name) {
  return name == room::login_name(room::own_user()) ? ""
                                                    : " --name " + text::shell_word(name.text());
}

Setup hosted_match(const Options& options, const Approach& approach, room::Door door,
                   std::optional<record::Record> handed_over) {
  const view::Plan& plan = options.plan;
  const room::Address& address = approach.address;
  const Name& name = approach.name.value();
  RoomMatch held = match_for_room(options, address.room, name, std::move(handed_over));
  Setup setup{
      .state = begin(held.record.match, RoomState{.address = to_string(address),
                                                  .own_seat = host_mark,
                                                  .connected = {.x = true},
                                                  .reach = reach_of(options, approach.access)}),
      .recorder = std::move(held.recorder),
      .way_back = "ttt host " + address.room + name_option(name) + (plan.open ? " --open" : ""),
      .warnings = held.warnings};
  for (const std::string& user : plan.invited) {
    setup.way_back += " --invite " + text::shell_word(user);
  }
  if (options.given.contains("--think")) {
    setup.state.match.computer.think = plan.think;
  }
  setup.link =
      std::make_unique<room::Host>(std::move(door), approach.access, std::move(held.record));
  return setup;
}

Setup visited_match(const Options& options, const Approach& approach, room::Visit visit,
                    room::Welcome welcome) {
  const std::optional<Name>& name = approach.name;
  const RoomState standing{.address = to_string(approach.address),
                           .own_seat = name ? std::optional{guest_mark} : std::nullopt,
                           .connected = {true, welcome.guest_connected},
                           .offer = welcome.offer,
                           .reach = reach_of(options, {.open = true})};
  Setup setup{.state = begin(welcome.record.match, standing),
              .way_back = view::join_command(standing) + (name ? name_option(*name) : "")};
  auto guest = std::make_unique<room::Guest>(approach.address, name, std::move(visit),
                                             std::move(welcome.record));
  if (name && isatty(STDIN_FILENO) != 0) {  // A script has no use for the number.
    guest->follow_watchers();
  }
  setup.link = std::move(guest);
  return setup;
}

}  // namespace ttt::app
