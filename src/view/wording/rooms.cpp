#include "ttt/view/wording/rooms.hpp"

namespace ttt::view {
namespace {

/// A tournament's players leave a finished match for their next ones, which is no news.
Line absence_in_club(const State& state, const Match& named) {
  const RoomState& room = state.room.value();
  const Mark mark = room.connected.x ? Mark::O : Mark::X;
  if (room.connected[mark] || (room.is_tournament && is_over_in_club(state))) {
    return std::nullopt;
  }
  if (is_over_in_club(state)) {
    return player(named, mark) + " has left.";
  }
  return player(named, mark) +
         (state.match.terms.clock ? " is away." : " is away. The match waits for you both.");
}

}  // namespace

std::string other_addresses_line(const SshInvitation& invitation) {
  const std::string others = text::join(invitation.other_addresses, ", ", " or ");
  return others.empty() ? "" : text::format("If that address cannot be reached, try {}.\n", others);
}

std::string fingerprint_lines(const SshInvitation& invitation) {
  return text::format("The first time, ssh asks whether to trust this key:\n{}\n",
                      invitation.fingerprint);
}

std::string invitation_lines(const SshInvitation& invitation) {
  return text::format(
      "{}{}\n{}{}{}", friend_joins_with, invitation.command,
      invitation.watch_command.empty() ? "" : others_watch_with + invitation.watch_command + "\n",
      other_addresses_line(invitation), fingerprint_lines(invitation));
}

std::string join_command(const RoomState& room) {
  return "ttt join " + text::shell_word(room.address);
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
  return line && command ? text::format("{} {}{}", *line, they_return_with, *command) : line;
}

Line absence_line(const State& state, const Match& named) {
  if (!state.room) {
    return std::nullopt;
  }
  const RoomState& room = *state.room;
  for (const Mark mark : both_marks) {
    if (room.silent[mark] && room.connected[mark] && !plays_here(state, mark)) {
      return player(named, mark) +
             " is not answering: their link is silent, or their game is suspended.";
    }
  }
  if (is_in_club(state)) {
    return absence_in_club(state, named);
  }
  if (!room.connected[host_mark] && !plays_here(state, host_mark)) {
    return player(named, host_mark) + " is disconnected. Waiting for them to return.";
  }
  if (!has_both_players(state.match) && room.invitation) {
    return "Waiting for your friend to join.";
  }
  if (!has_both_players(state.match) && is_watching(state)) {
    return "Waiting for a second player.";
  }
  if (!has_both_players(state.match)) {
    const auto note = reach_note(room);
    return text::format("Waiting for a second player, who joins with: {}{}", join_command(room),
                        note ? "\n" + *note : "");
  }
  if (room.connected[guest_mark] || plays_here(state, guest_mark)) {
    return std::nullopt;
  }
  const std::string absence = player(named, guest_mark) + " is disconnected.";
  if (way_back_by_ssh(state) || is_watching(state)) {
    return absence;
  }
  return text::format("{} Waiting for them to return with: {}", absence, join_command(room));
}

std::string watchers_note(const State& state) {
  const int count = state.room ? state.room->watchers : 0;
  return count > 0 ? text::format("{} watching", count) : "";
}

std::string consent_question(const State& state) {
  const Proposal proposal = offer_to_answer(state).value().proposal;
  return proposal == Proposal::Undo || proposal == Proposal::Redo ? "Allow it? (y/n)"
                                                                  : "Accept it? (y/n)";
}

std::string said_line(const Match& match, const Said& said) {
  return text::format("{} says: {}", name_of(match, said.by), said.text);
}

std::string presence_clause(const RoomState& room) {
  if (!room.connected[guest_mark]) {
    return "is disconnected";
  }
  return room.silent[guest_mark] ? "is not answering" : "is here";
}

std::string people_lines(const State& state) {
  const RoomState& room = state.room.value();
  std::string lines =
      has_both_players(state.match)
          ? text::format("{} {}.\n", player(state.match, guest_mark), presence_clause(room))
          : "The seat is free.\n";
  for (const Watcher& watcher : room.watcher_names) {
    lines += text::format("{} is watching, as number {}.\n", watcher.name, watcher.id);
  }
  return lines;
}

}  // namespace ttt::view
