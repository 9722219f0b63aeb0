#include "app/ssh/access.hpp"

#include "app/ssh/addresses.hpp"
#include "os/files.hpp"
#include "ttt/os/environment.hpp"
#include "ttt/room/address.hpp"
#include "ttt/room/users.hpp"

namespace ttt::app {
namespace {

namespace fs = std::filesystem;

constexpr int max_guests_of_a_room = 16;
constexpr int max_visitors = 256;

fs::path pass_file(const std::string& name) {
  return ssh_folder().empty() ? fs::path{} : ssh_folder() / (name + ".code");
}

void must_keep(const fs::path& path, std::error_code cause) {
  if (cause) {
    throw std::runtime_error{"playing by SSH keeps private files in your home, and cannot write " +
                             (path.empty() ? "$HOME" : path.string()) + ": " + cause.message()};
  }
}

/// `guest` has the game's arguments, and the variables that it needs besides the client's.
SshAccess open_port(const fs::path& file, const std::optional<Pass>& earlier, Wish wish,
                    int max_guests, os::Command guest) {
  const fs::path server = find_ssh_server();
  wish.earlier_port = earlier && earlier->place.address == wish.place.address
                          ? std::optional{earlier->place.port}
                          : std::nullopt;
  os::FileDescriptor listener = listen_as(wish);
  SshAccess access{file, earlier.value_or(Pass{new_code()})};
  access.pass.place = {wish.place.address, os::port_of(listener)};
  must_keep(file, write_pass(file, access.pass));
  guest.words.insert(guest.words.begin(),
                     {server, ssh_folder() / "host-key", std::to_string(max_guests),
                      server.parent_path() / "ttt"});
  if (const std::string zone = os::environment("TZ"); !zone.empty()) {
    guest.variables.push_back("TZ=" + zone);
  }
  access.server =
      std::make_unique<SshServer>(std::move(guest), std::move(listener), access.pass.code);
  const std::vector<std::string> addresses =
      addresses_to_show(wish.place.address, os::interfaces());
  access.invitation = {"ssh -p " + std::to_string(access.pass.place.port) + " " + access.pass.code +
                           "@" + addresses.front(),
                       {addresses.begin() + 1, addresses.end()},
                       access.server->fingerprint()};
  return access;
}

Wish wish_of(const view::Plan& plan) { return plan.listen ? Wish{*plan.listen, false} : Wish{}; }

}  // namespace

std::shared_ptr<SshAccess> open_room_to_ssh(const view::Plan& plan, const std::string& room,
                                            bool is_new) {
  const fs::path file = pass_file("room-" + room);
  std::optional<Pass> earlier = read_pass(file);
  // Until the first move there is no record, and the line that was sent must still work.
  if (std::error_code ignored; earlier && is_new && (earlier->is_used || !plan.by_ssh)) {
    fs::remove(file, ignored);
    earlier.reset();
  }
  if (!plan.by_ssh && !(plan.resume && earlier)) {
    return nullptr;
  }
  Wish wish = wish_of(plan);
  wish.place.address =
      plan.by_ssh || plan.listen ? wish.place.address : earlier.value().place.address;
  // With no home, a guest has no way to the host's records.
  const os::Command guest{
      {"join", room::login_name(room::own_user()).text() + "/" + room, "--shared", "--no-save"},
      {"TTT_ROOM_DIR=" + fs::absolute(room::rooms_root()).string()}};
  auto access =
      std::make_shared<SshAccess>(open_port(file, earlier, wish, max_guests_of_a_room, guest));
  if (!is_new && !std::exchange(access->pass.is_used, true)) {
    must_keep(file, write_pass(file, access->pass));
  }
  return access;
}

void keep_code_with_match(SshAccess& access, const Match& match, const Effect& effect) {
  const bool has_ended =
      std::holds_alternative<Left>(effect) && !(access.pass.is_used && is_unfinished(match));
  const bool begins = has_begun(match) && !std::exchange(access.pass.is_used, true);
  // If that cannot be noted, better a new line after a kill than an old one for ever.
  if (std::error_code ignored; has_ended || (begins && write_pass(access.file, access.pass))) {
    fs::remove(access.file, ignored);
  }
}

bool has_code(const std::string& room) { return read_pass(pass_file("room-" + room)).has_value(); }

SshAccess open_home_screen_to_ssh(const view::Plan& plan) {
  const fs::path file = pass_file("serve");
  const fs::path home = file.empty() ? file : ssh_folder().parent_path() / "ttt-serve";
  must_keep(home, os::make_private_folders(home.empty() ? home : home / "rooms"));
  return open_port(
      file, read_pass(file), wish_of(plan), max_visitors,
      {{"--shared"},
       {"XDG_STATE_HOME=" + home.string(), "TTT_ROOM_DIR=" + (home / "rooms").string()}});
}

}  // namespace ttt::app
