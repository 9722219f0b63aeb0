#pragma once

// The two ways to let people in by SSH: to one room, and to a club.

#include <memory>

#include "ttt/controller/effect.hpp"
#include "ttt/ssh/pass.hpp"
#include "ttt/ssh/server.hpp"

namespace ttt::ssh {

/// A port that stays open for as long as this object lives.
struct SshAccess {
  std::filesystem::path file;  ///< The file that holds its `Pass`.
  Pass pass;
  std::vector<std::string> addresses;  ///< The likeliest comes first.
  bool is_rooms = false;
  std::unique_ptr<SshServer> server;
};

/// Opens a port for the room, or throws with the cause. Returns null unless the request asks for
/// SSH or resumes a match that had it. `match` is the one that the room opens with.
[[nodiscard]] std::shared_ptr<SshAccess> open_room_to_ssh(const Settings& settings,
                                                          const std::string& room,
                                                          const Match& match);

[[nodiscard]] SshInvitation invitation_of(const SshAccess& access);

/// Ties the room's codes to its people. They end when the last match does, and each is replaced
/// when someone who came with it is taken out.
void keep_codes_with_match(SshAccess& access, const Match& match, const Effect& effect);

/// Whether the room has a code, which a friend may then still hold.
[[nodiscard]] bool has_code(const std::string& room);

/// Opens a port for `ttt serve`, or throws with the cause.
[[nodiscard]] SshAccess open_club_to_ssh(const Preferences& preferences);

}  // namespace ttt::ssh
