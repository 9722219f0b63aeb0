// Whom a room's host lets in, and as what.

#include <algorithm>
#include <cerrno>

#include "ttt/os/files.hpp"
#include "ttt/room/host.hpp"
#include "ttt/room/users.hpp"

namespace ttt::room {
namespace {

/// Enough for a full room to reconnect at once. Past it, the one silent for longest goes.
constexpr std::size_t max_unknown = 2 * max_watchers;

/// Descriptors that callers may not use up, since the record and the door need them at times. A
/// few more are kept from watchers, so that the guest can always return.
constexpr int descriptors_for_files = 6;
constexpr int descriptors_for_players = 6;

bool holds(const Seat& seat, UserId user) {
  return seat.occupant == Occupant::Login && seat.user == user;
}

/// A seat belongs to a user, under any name, and whoever has the friend's line comes as the host's
/// own user. Only the visitors of a shared account have nothing but their names to tell them apart.
bool goes_by_name(const Hello& hello, UserId user, const RoomState& room) {
  return hello.is_visitor && !(room.invitation && user == own_user());
}

}  // namespace

/// Takes a few at a time, so that a stream of callers cannot starve the players.
void Host::admit_callers() {
  const bool has_silent_caller = count(Role::Unknown) > 0;  // New ones get a turn to speak first.
  for (int taken = 0; taken < 16; ++taken) {
    auto caller = door_.accept();
    if (!caller) {
      is_accepting_ = errno != EMFILE && errno != ENFILE;
      if (!is_accepting_ && has_silent_caller) {
        drop_silent_caller();
      }
      return;
    }
    const int spare = os::descriptors_left(caller->socket) - descriptors_for_files;
    Peer peer{.connection = Connection{std::move(caller->socket)},
              .user = caller->user,
              .uses_reserve = spare < descriptors_for_players};
    if (!may_enter(peer.user)) {
      dismiss(peer, Denial::Uninvited);
      continue;
    }
    const bool is_crowded = count(Role::Unknown) >= max_unknown || spare <= 0;
    if (is_crowded && has_silent_caller) {
      drop_silent_caller();
    }
    peer.connection.transfer();
    peers_.push_back(std::move(peer));
    if (is_crowded) {
      return;
    }
  }
}

void Host::drop_silent_caller() {
  const auto oldest = std::ranges::find(peers_, Role::Unknown, &Peer::role);
  if (oldest != peers_.end()) {
    dismiss(*oldest, Denial::Full);
    peers_.erase(oldest);
  }
}

bool Host::may_enter(UserId user) const {
  return access_.open || user == own_user() || std::ranges::count(access_.invited, user) > 0 ||
         holds(match_.seats[guest_mark], user);
}

std::optional<Event> Host::greet(Peer& peer, const Hello& hello, const State& state) {
  switch (hello.purpose) {
    case Purpose::List:
      return dismiss(peer, listing_for(peer));
    case Purpose::Watch:
      if (count(Role::Watcher) >= max_watchers || peer.uses_reserve) {
        return dismiss(peer, Denial::Full);
      }
      if (std::ranges::count(sent_away_, peer.user) > 0) {
        return dismiss(peer, Denial::SentAway);
      }
      peer.as_watcher = {++watchers_so_far_,
                         (hello.name ? *hello.name : login_name(peer.user)).text()};
      welcome(peer, Role::Watcher, state);
      return std::nullopt;
    case Purpose::Join:
    case Purpose::Rejoin:
      return seat(peer, hello, state);
    case Purpose::Host:
    case Purpose::Rehost:
      break;
  }
  if (peer.user != own_user() || hello.name != match_.seats[host_mark].name) {
    return dismiss(peer, Denial::Taken);
  }
  if (hello.purpose == Purpose::Host) {
    return dismiss(peer, Denial::Occupied);
  }
  welcome(peer, Role::Successor, state);  // The record goes along, in case it is in no file.
  return std::nullopt;
}

Listing Host::listing_for(const Peer& peer) const {
  const Seat& guest = match_.seats[guest_mark];
  const bool is_callers = holds(guest, peer.user);
  return {match_.seats[host_mark].name, guest.occupant == Occupant::Nobody,
          is_callers ? std::optional{guest.name} : std::nullopt};
}

std::optional<Event> Host::seat(Peer& peer, const Hello& hello, const State& state) {
  const Seat& seat = state.match.seats[guest_mark];
  if (seat.occupant == Occupant::Nobody) {
    peer.role = Role::Arriving;
    return Acted{Seating{guest_mark, {hello.name.value(), Occupant::Login, peer.user}}};
  }
  if (!holds(seat, peer.user) ||
      (goes_by_name(hello, peer.user, state.room.value()) && hello.name != seat.name)) {
    return dismiss(peer, Denial::Taken);
  }
  const auto sitting = std::ranges::find(peers_, Role::Guest, &Peer::role);
  if (sitting == peers_.end()) {
    peer.role = Role::Arriving;
    return Presence{guest_mark, true};
  }
  if (hello.purpose != Purpose::Rejoin) {
    return dismiss(peer, Denial::Occupied);
  }
  dismiss(*sitting, Displaced{});
  welcome(peer, Role::Guest, state);
  return std::nullopt;
}

void Host::welcome(Peer& peer, Role role, const State& state) {
  if (role != Role::Guest) {
    // A new watcher finds the pending lines in the record, and must not get them twice.
    update_watchers();
  }
  const RoomState& room = state.room.value();
  peer.role = role;
  peer.connection.send_backlog(text_);
  peer.connection.send_backlog(to_line(Presence{guest_mark, room.connected[guest_mark]}) +
                               (room.offer ? to_line(*room.offer) : "") + to_line(Ready{}));
  if (role == Role::Guest) {
    count_told_ = 0;
    guest_quiet_for_ = {};
    silent_[guest_mark] = false;
  }
  if (silent_ != PerMark<bool>{}) {
    peer.connection.send(to_line(SilentSeats{silent_}));
  }
}

}  // namespace ttt::room
