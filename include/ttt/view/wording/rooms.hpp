#pragma once

#include "ttt/view/wording/wording.hpp"

// Words for the way into a room, and for who is missing from it.
namespace ttt::view {

/// The ssh command follows these words. Scripts rely on them.
inline constexpr const char* friend_joins_with = "A friend joins with: ";
inline constexpr const char* others_watch_with = "Others watch with: ";

inline constexpr const char* they_return_with = "They return with: ";

// What to try if the ssh command fails, how to tell that it has reached this machine, and the
// command together with both.
[[nodiscard]] std::string other_addresses_line(const SshInvitation& invitation);
[[nodiscard]] std::string fingerprint_lines(const SshInvitation& invitation);
[[nodiscard]] std::string invitation_lines(const SshInvitation& invitation);

/// Tells who cannot get into the room.
[[nodiscard]] Line reach_note(const RoomState& room);

/// The ssh command, for as long as a guest who came by SSH is not connected.
[[nodiscard]] Line way_back_by_ssh(const State& state);

/// Says whom the room waits for. The sentence takes its names from `named`. The ssh command is left
/// out, since it must not be wrapped.
[[nodiscard]] Line absence_line(const State& state, const Match& named);

/// "2 watching", or nothing.
[[nodiscard]] std::string watchers_note(const State& state);

/// The question for a player who has an offer to answer.
[[nodiscard]] std::string consent_question(const State& state);

/// "Bob says: good luck"
[[nodiscard]] std::string said_line(const Match& match, const Said& said);

/// The host's list of who is in the room, with the watchers numbered, as whole lines.
[[nodiscard]] std::string people_lines(const State& state);

/// Whether the guest is there: "is here", "is not answering" or "is disconnected".
[[nodiscard]] std::string presence_clause(const RoomState& room);

}  // namespace ttt::view
