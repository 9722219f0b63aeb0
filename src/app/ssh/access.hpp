#pragma once

// The two ways to let people in by SSH: to one room, and to the home screen.

#include "app/ssh/pass.hpp"
#include "app/ssh/server.hpp"
#include "ttt/controller/effect.hpp"

namespace ttt::app {

/// A port that is open, for as long as this lives.
struct SshAccess {
  std::filesystem::path file;  ///< Of its pass.
  Pass pass;
  SshInvitation invitation;
  std::unique_ptr<SshServer> server;
};

/// Null unless the plan asks for SSH, or resumes a match that had it. `is_new` says that the room
/// holds no match yet. Throws, with the cause, if it cannot be had.
[[nodiscard]] std::shared_ptr<SshAccess> open_room_to_ssh(const view::Plan& plan,
                                                          const std::string& room, bool is_new);

/// Ties the room's code to its match, and ends it with that match.
void keep_code_with_match(SshAccess& access, const Match& match, const Effect& effect);

/// Whether a friend may hold a line for the room.
[[nodiscard]] bool has_code(const std::string& room);

/// The visitors get records and rooms of their own. Throws, with the cause, if it cannot be had.
[[nodiscard]] SshAccess open_home_screen_to_ssh(const view::Plan& plan);

}  // namespace ttt::app
