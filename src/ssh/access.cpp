#include "ttt/ssh/access.hpp"

#include <stdexcept>

#include "addresses.hpp"
#include "ttt/os/environment.hpp"
#include "ttt/os/files.hpp"
#include "ttt/room/address.hpp"
#include "ttt/room/users.hpp"

namespace ttt::ssh {
namespace {

namespace fs = std::filesystem;

constexpr int max_guests_of_a_room = 16;  // For each of its two lines.
constexpr int max_members = 1200;
constexpr int seconds_to_log_in = 120;  // The client's question about the host key falls within it.
constexpr int seconds_of_silence = 60;

fs::path pass_file(const std::string& name) {
  return ssh_folder().empty() ? fs::path{} : ssh_folder() / (name + ".code");
}

void must_keep(const fs::path& path, std::error_code cause) {
  if (cause) {
    throw std::runtime_error{
        text::format("playing by SSH keeps private files in your home, and cannot write {}: {}",
                     path.empty() ? "$HOME" : path.string(), cause.message())};
  }
}

std::string codes_of(const SshAccess& access) {
  return access.pass.code + (access.is_rooms ? " " + access.pass.watch_code : "");
}

/// `guest` has the game's arguments, and the variables that it needs besides the client's.
void open_port(SshAccess& access, Wish wish, int max_guests, os::Program guest) {
  const fs::path server = find_ssh_server();
  if (const ListenAddress& earlier = access.pass.place;
      earlier.port != 0 && earlier.address == wish.place.address) {
    wish.earlier_port = earlier.port;
  }
  os::FileDescriptor listener = listen_as(wish);
  access.pass.place = {wish.place.address, os::port_of(listener)};
  must_keep(access.file, write_pass(access.file, access.pass));
  guest.words.insert(guest.words.begin(),
                     {server, ssh_folder() / "host-key", std::to_string(max_guests),
                      std::to_string(seconds_to_log_in), std::to_string(seconds_of_silence),
                      server.parent_path() / "ttt"});
  if (const std::string zone = os::environment("TZ"); !zone.empty()) {
    guest.variables.push_back("TZ=" + zone);
  }
  access.server =
      std::make_unique<SshServer>(std::move(guest), std::move(listener), codes_of(access));
  access.addresses = addresses_to_show(wish.place.address, os::interfaces());
}

Pass new_pass() { return {.code = new_code(), .watch_code = new_code()}; }

/// Whether the lines that the room had before are meant for the match that it opens with now.
bool is_for(const Pass& pass, const Match& match, const Settings& settings) {
  if (has_both_players(match)) {
    // The first release noted no name.
    return pass.holder.empty() ? pass.is_used : pass.holder == match.seats[guest_mark].name.text();
  }
  // Until the first move there is no record, and a line that was sent must outlive a kill. But once
  // somebody has used it, a person who hosts the room again may well be inviting someone else.
  return settings.request.by_ssh && !pass.is_used &&
         (pass.holder.empty() || !settings.preferences.has_person);
}

Wish wish_of(const Preferences& preferences) {
  return preferences.listen ? Wish{*preferences.listen, false} : Wish{};
}

}  // namespace

std::shared_ptr<SshAccess> open_room_to_ssh(const Settings& settings, const std::string& room,
                                            const Match& match) {
  const auto& [preferences, request] = settings;
  const fs::path file = pass_file("room-" + room);
  const std::optional<Pass> earlier = read_pass(file);
  const bool is_kept = earlier && is_for(*earlier, match, settings);
  if (std::error_code ignored; earlier && !is_kept) {
    fs::remove(file, ignored);
  }
  if (!request.by_ssh && !(request.resume && is_kept)) {
    return nullptr;
  }
  Wish wish = wish_of(preferences);
  wish.place.address =
      request.by_ssh || preferences.listen ? wish.place.address : earlier.value().place.address;
  auto access = std::make_shared<SshAccess>(
      SshAccess{.file = file, .pass = is_kept ? *earlier : new_pass(), .is_rooms = true});
  access->pass.is_used = has_both_players(match);
  access->pass.holder = has_both_players(match) ? match.seats[guest_mark].name.text() : "";
  // With no home, a guest has no way to the host's records.
  const std::string address = room::to_string({room::own_user(), room});
  open_port(*access, wish, max_guests_of_a_room,
            {{"join", address, "--shared", "--no-save", "--", "watch", address, "--shared"},
             {"TTT_ROOM_DIR=" + fs::absolute(room::rooms_root()).string()}});
  return access;
}

SshInvitation invitation_of(const SshAccess& access) {
  const auto command = [&](const std::string& code) {
    return text::format("ssh -p {} {}@{}", access.pass.place.port, code, access.addresses.front());
  };
  return {command(access.pass.code),
          access.is_rooms ? command(access.pass.watch_code) : "",
          {access.addresses.begin() + 1, access.addresses.end()},
          access.server->fingerprint()};
}

void keep_codes_with_match(SshAccess& access, const Match& match, const Effect& effect) {
  const Pass before = access.pass;
  Pass& pass = access.pass;
  const auto* happened = std::get_if<Happened>(&effect);
  if (happened != nullptr && std::holds_alternative<Seating>(happened->action)) {
    pass.holder = match.seats[guest_mark].name.text();
  } else if (const auto* change = std::get_if<NextMatch>(&effect);
             change != nullptr && change->frees_seat) {
    pass = {new_code(), pass.place, false, pass.watch_code};
  } else if (std::holds_alternative<SendAway>(effect)) {
    pass.watch_code = new_code();
  } else if (happened != nullptr) {
    pass.is_used = true;
  }
  if (pass.code != before.code || pass.watch_code != before.watch_code) {
    access.server->set_codes(codes_of(access));
  }
  const bool has_ended = std::holds_alternative<Left>(effect) &&
                         !(pass.is_used && has_begun(match) && is_unfinished(match));
  // If a change cannot be noted, better a new line after a kill than an old one for ever.
  if (std::error_code ignored; has_ended || (pass != before && write_pass(access.file, pass))) {
    fs::remove(access.file, ignored);
  }
}

bool has_code(const std::string& room) { return read_pass(pass_file("room-" + room)).has_value(); }

SshAccess open_club_to_ssh(const Preferences& preferences) {
  const fs::path file = pass_file("serve");
  SshAccess access{file, read_pass(file).value_or(new_pass())};
  os::Program game{{"--shared"}, {"XDG_STATE_HOME=" + ssh_folder().parent_path().string()}};
  if (!preferences.talks) {
    game.words.emplace_back("--no-talk");
  }
  open_port(access, wish_of(preferences), max_members, std::move(game));
  return access;
}

}  // namespace ttt::ssh
