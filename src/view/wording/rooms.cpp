#include "view/wording/rooms.hpp"

namespace ttt::view {

std::string other_addresses_line(const SshInvitation& invitation) {
  const std::string others = text::join(invitation.other_addresses, ", ", " or ");
  return others.empty() ? "" : "If that address cannot be reached, try " + others + ".\n";
}

std::string fingerprint_lines(const SshInvitation& invitation) {
  return "The first time, ssh asks whether to trust this key:\n" + invitation.fingerprint + "\n";
}

std::string invitation_lines(const SshInvitation& invitation) {
  return friend_joins_with + invitation.command + "\n" + other_addresses_line(invitation) +
         fingerprint_lines(invitation);
}

std::string join_command(const RoomState& room) {
  return "ttt join " + text::shell_word(room.address);
}

std::string way_in(const RoomState& room) {
  // A visitor has no shell.
  return room.reach == Reach::SharedAccount ? "Play a friend, then " + room.address
                                            : join_command(room);
}

Line reach_note(const RoomState& room) {
  return room.reach == Reach::OwnUser ? "Nobody is invited, so only your own user can." : Line{};
}

// Whoever comes by SSH plays as the host's own user.
Line way_back_by_ssh(const State& state) {
  const PerMark<Seat>& seats = state.match.seats;
  const bool is_away = state.room && state.room->invitation && !state.room->connected[guest_mark] &&
                       has_both_players(state.match) &&
                       seats[guest_mark].user == seats[host_mark].user;
  return is_away ? state.room->invitation->command : Line{};
}

Line absence_line(const State& state) {
  const Line line = absence_line(state, state.match);
  const Line command = way_back_by_ssh(state);
  return line && command ? *line + " " + they_return_with + *command : line;
}

Line absence_line(const State& state, const Match& named) {
  if (!state.room) {
    return std::nullopt;
  }
  const RoomState& room = *state.room;
  if (room.host_is_silent) {
    return player(named, host_mark) + " is not answering, and may have suspended the game.";
  }
  if (!room.connected[host_mark] && !plays_here(state, host_mark)) {
    return player(named, host_mark) + " is disconnected. Waiting for them to return.";
  }
  if (!has_both_players(state.match) && room.invitation) {
    return "Waiting for your friend to join.";
  }
  if (!has_both_players(state.match)) {
    const auto note = reach_note(room);
    return "Waiting for a second player, who joins with: " + way_in(room) +
           (note ? "\n" + *note : "");
  }
  if (room.connected[guest_mark] || plays_here(state, guest_mark)) {
    return std::nullopt;
  }
  const std::string absence = player(named, guest_mark) + " is disconnected.";
  if (way_back_by_ssh(state)) {
    return absence;
  }
  return absence + " Waiting for them to return" +
         (room.reach == Reach::SharedAccount
              ? ", under the same name."
              : " with: " + join_command(room) + " --name " +
                    text::shell_word(name_of(state.match, guest_mark)));
}

std::string watchers_note(const State& state) {
  const int count = state.room ? state.room->watchers : 0;
  return count > 0 ? std::to_string(count) + " watching" : "";
}

}  // namespace ttt::view
