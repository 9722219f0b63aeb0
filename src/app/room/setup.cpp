#include "app/room/room.hpp"

#include <unistd.h>

#include <utility>

#include "app/match/saved.hpp"
#include "os/public_error.hpp"
#include "ttt/controller/controller.hpp"
#include "ttt/room/guest.hpp"
#include "ttt/room/users.hpp"
#include "ttt/view/wording.hpp"

namespace ttt::app {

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
                     RoomState{.address = to_string(address),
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
  setup.link = std::make_unique<room::Host>(std::move(door), access, std::move(held.record));
  return setup;
}

Setup visited_match(const Options& options, const room::Address& address, room::Visit visit,
                    room::Welcome welcome) {
  const std::optional<Name>& name = options.plan.own_name;
  const RoomState standing{
      .address = to_string(address),
      .own_seat = name ? std::optional{guest_mark} : std::nullopt,
      .connected = {true, welcome.guest_connected},
      .offer = welcome.offer,
      .reach = options.shared_account ? Reach::SharedAccount : Reach::OtherUsers};
  Setup setup{.state = begin(welcome.record.match, standing),
              .way_back = view::join_command(standing) + (name ? name_option(*name) : "")};
  auto guest =
      std::make_unique<room::Guest>(address, name, std::move(visit), std::move(welcome.record));
  if (name && isatty(STDIN_FILENO) != 0) {  // A script has no use for the number.
    guest->follow_watchers();
  }
  setup.link = std::move(guest);
  return setup;
}

}  // namespace ttt::app
