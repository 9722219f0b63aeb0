#pragma once

#include "view/wording/wording.hpp"

// Words for the way into a room, and for who is missing from it.
namespace ttt::view {

/// Scripts rely on it. The command follows.
inline constexpr const char* friend_joins_with = "A friend joins with: ";

/// What to try if that fails, and how to tell that it has reached this machine, as whole lines.
[[nodiscard]] std::string invitation_notes(const SshInvitation& invitation);

/// The command, and those notes.
[[nodiscard]] std::string invitation_lines(const SshInvitation& invitation);

/// What a second player types or chooses, and who cannot.
[[nodiscard]] std::string way_in(const RoomState& room);
[[nodiscard]] Line reach_note(const RoomState& room);

/// The guest came by SSH, and is not connected.
[[nodiscard]] bool awaits_return_by_ssh(const State& state);

/// The players are called as in `named`, but a command keeps the name that works. The line for SSH
/// is left out, since it must not be wrapped.
[[nodiscard]] Line absence_line(const State& state, const Match& named);

/// "2 watching", or nothing.
[[nodiscard]] std::string watchers_note(const State& state);

}  // namespace ttt::view
