#pragma once

#include "view/wording/wording.hpp"

// Words for the way into a room, and for who is missing from it.
namespace ttt::view {

/// Scripts rely on it. The command follows.
inline constexpr const char* friend_joins_with = "A friend joins with: ";

inline constexpr const char* they_return_with = "They return with: ";

// What to try if that fails, how to tell that it has reached this machine, and all three.
[[nodiscard]] std::string other_addresses_line(const SshInvitation& invitation);
[[nodiscard]] std::string fingerprint_lines(const SshInvitation& invitation);
[[nodiscard]] std::string invitation_lines(const SshInvitation& invitation);

/// What a second player types or chooses, and who cannot.
[[nodiscard]] std::string way_in(const RoomState& room);
[[nodiscard]] Line reach_note(const RoomState& room);

/// The command, while a guest who came by SSH is not connected.
[[nodiscard]] Line way_back_by_ssh(const State& state);

/// The players are called as in `named`, but a command keeps the name that works. The line for SSH
/// is left out, since it must not be wrapped.
[[nodiscard]] Line absence_line(const State& state, const Match& named);

/// "2 watching", or nothing.
[[nodiscard]] std::string watchers_note(const State& state);

}  // namespace ttt::view
