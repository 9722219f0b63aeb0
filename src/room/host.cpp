#include "ttt/room/host.hpp"

#include <algorithm>
#include <cerrno>
#include <utility>

#include "os/deadline.hpp"
#include "os/files.hpp"
#include "record/versions.hpp"
#include "ttt/model/visit.hpp"
#include "ttt/room/users.hpp"

namespace ttt::room {
namespace {

using Clock = std::chrono::steady_clock;

/// Waking a roomful of watchers at once would put them all ahead of a player in the CPU's queue.
constexpr std::chrono::milliseconds watcher_delay{5};

/// Enough for a full room to reconnect at once. Past it, the one silent for longest goes.
constexpr std::size_t max_unknown = 2 * max_watchers;

/// A real guest checks its requests before it sends them, so few come to nothing.
constexpr int max_idle_requests = 32;

/// Descriptors that callers may not use up, since the record and the door need them at times. A
/// few more are kept from watchers, so that the guest can always return.
constexpr int descriptors_for_files = 6;
constexpr int descriptors_for_players = 6;

/// After `accept` has failed for want of descriptors, when `poll` would report the caller at once.
constexpr std::chrono::milliseconds accept_pause{200};

constexpr std::size_t max_counters = 4;

bool holds(const Seat& seat, UserId user, const std::optional<Name>& name) {
  return seat.occupant == Occupant::Login && seat.user == user && seat.name == name;
}

}  // namespace

Host::Host(Door door, Access access, record::Record record)
    : door_{std::move(door)},
      access_{std::move(access)},
      match_{record.match},
      version_{version_of(record)},
      text_{std::make_shared<std::string>(std::move(record.history))} {
  record.history.clear();
  text_->insert(0, record::to_text(record));
}

std::vector<pollfd> Host::interests() const {
  std::vector<pollfd> all{{is_accepting_ ? door_.descriptor() : -1, POLLIN, 0}};
  for (const Peer& peer : peers_) {
    all.push_back(peer.connection.interest());
  }
  return all;
}

std::optional<std::chrono::milliseconds> Host::timeout() const {
  if (for_watchers_.empty()) {
    return is_accepting_ ? std::nullopt : std::optional{accept_pause};
  }
  return os::time_until(watchers_due_);
}

void Host::transfer(std::span<const pollfd> polled) {
  if (Clock::now() >= watchers_due_) {
    update_watchers();
  }
  auto result = polled.begin();
  for (Peer& peer : peers_) {
    if ((++result)->revents != 0) {
      peer.connection.transfer();
    }
  }
  if (!std::exchange(is_accepting_, true) || polled.front().revents != 0) {
    admit_callers();
  }
  door_.mend();
}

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
  const Seat& guest = match_.seats[guest_mark];
  return access_.open || user == own_user() || std::ranges::count(access_.invited, user) > 0 ||
         (guest.occupant == Occupant::Login && guest.user == user);
}

std::size_t Host::count(Role role) const {
  return static_cast<std::size_t>(std::ranges::count(peers_, role, &Peer::role));
}

std::optional<Event> Host::next_event(const State& state) {
  std::optional<Event> event;
  for (auto peer = peers_.begin(); peer != peers_.end() && !event; ++peer) {
    event = step(*peer, state);
  }
  peers_.remove_if([](const Peer& peer) { return peer.role == Role::Gone; });
  tell_count();
  return event;
}

/// Goes through a peer's lines until one is an event.
std::optional<Event> Host::step(Peer& peer, const State& state) {
  std::optional<Event> event;
  while (!event && peer.role != Role::Gone) {
    if (const auto line = peer.connection.take_line()) {
      event = hear(peer, *line, state);
    } else if (peer.role == Role::Successor && peer.connection.has_delivered_all()) {
      peer.role = Role::Gone;
      event = Displaced{};
    } else if (peer.connection.has_ended()) {
      event = dismiss(peer, std::nullopt);
    } else {
      break;
    }
  }
  return event;
}

void Host::tell_count() {
  const std::size_t watchers = count(Role::Watcher);
  if (std::exchange(count_told_, watchers) != watchers) {
    send_to(Role::Counter, watchers_line(watchers));
  }
}

void Host::describe(RoomState& room) const {
  room.watchers = static_cast<int>(count(Role::Watcher));
}

std::optional<Event> Host::hear(Peer& peer, const text::Line& line, const State& state) {
  if (peer.role == Role::Unknown && peer.connection.is_abandoned()) {
    return dismiss(peer, std::nullopt);  // It gave up while this host was stopped.
  }
  if (peer.role == Role::Unknown) {
    const auto hello = parse_hello(line.text);
    return hello ? greet(peer, *hello, state) : dismiss(peer, hello.error());
  }
  const auto request = parse_request(line.text);
  if (peer.role != Role::Guest || !request || ++peer.idle_requests > max_idle_requests) {
    return dismiss(peer, Denial::Junk);
  }
  return GuestAsked{*request};
}

std::optional<Event> Host::greet(Peer& peer, const Hello& hello, const State& state) {
  if (hello.errand != Errand::List && hello.errand != Errand::Count && hello.version != version_) {
    return dismiss(peer, Denial::Version);
  }
  switch (hello.errand) {
    case Errand::List:
      return dismiss(peer, listing_for(peer, hello));
    case Errand::Count:
      if (count(Role::Counter) >= max_counters || peer.uses_reserve) {
        return dismiss(peer, Denial::Full);
      }
      peer.role = Role::Counter;
      peer.connection.send(watchers_line(count_told_));
      return std::nullopt;
    case Errand::Watch:
      if (count(Role::Watcher) >= max_watchers || peer.uses_reserve) {
        return dismiss(peer, Denial::Full);
      }
      welcome(peer, Role::Watcher, state);
      return std::nullopt;
    case Errand::Join:
    case Errand::Rejoin:
      return seat(peer, hello, state);
    case Errand::Host:
    case Errand::Rehost:
      break;
  }
  if (peer.user != own_user() || hello.name != match_.seats[host_mark].name) {
    return dismiss(peer, Denial::Taken);
  }
  if (hello.errand == Errand::Host) {
    return dismiss(peer, Denial::Occupied);
  }
  welcome(peer, Role::Successor, state);  // The record goes along, in case it is in no file.
  return std::nullopt;
}

Listing Host::listing_for(const Peer& peer, const Hello& hello) const {
  const Seat& guest = match_.seats[guest_mark];
  const bool is_callers =
      hello.version >= record::since::own_seat_in_listing && holds(guest, peer.user, guest.name);
  return {match_.seats[host_mark].name, guest.occupant == Occupant::Nobody,
          is_callers ? std::optional{guest.name} : std::nullopt};
}

std::optional<Event> Host::seat(Peer& peer, const Hello& hello, const State& state) {
  const Seat& seat = state.match.seats[guest_mark];
  if (seat.occupant == Occupant::Nobody) {
    peer.role = Role::Arriving;
    return Action{Seating{guest_mark, {hello.name.value(), Occupant::Login, peer.user}}};
  }
  if (!holds(seat, peer.user, hello.name)) {
    return dismiss(peer, Denial::Taken);
  }
  const auto sitting = std::ranges::find(peers_, Role::Guest, &Peer::role);
  if (sitting == peers_.end()) {
    peer.role = Role::Arriving;
    return Presence{guest_mark, true};
  }
  if (hello.errand != Errand::Rejoin) {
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
}

/// Returns the event that the peer's going is, if it held the seat.
std::optional<Event> Host::dismiss(Peer& peer, const std::optional<Notice>& reason) {
  if (reason) {
    peer.connection.send(to_line(*reason));
  }
  if (std::exchange(peer.role, Role::Gone) == Role::Guest) {
    return Presence{guest_mark, false};
  }
  return std::nullopt;
}

void Host::publish(const State& state, const Effect& effect) {
  visit_cases(
      effect,
      [&](const Happened& happened) {
        const std::string line = record::to_line(happened.action);
        match_ = happened.match;
        *text_ += line;
        broadcast(line);
        for (Peer& peer : peers_) {
          peer.idle_requests = 0;
        }
      },
      [&](const AnswerGuest& answer) { send_to(Role::Guest, to_line(Answer{answer.refusal})); },
      [&](const Left& left) {
        broadcast(to_line(left));
        update_watchers();
        door_.close_for_good();
      },
      [&](const Offer& offer) { broadcast(to_line(offer)); },
      [&](const Declined& declined) { broadcast(to_line(declined)); },
      [&](const Presence& presence) { broadcast(to_line(presence)); }, [](const auto&) {});
  // A guest is welcomed once its own arrival is part of what it is told.
  for (Peer& peer : peers_) {
    if (peer.role == Role::Arriving) {
      welcome(peer, Role::Guest, state);
    }
  }
}

void Host::broadcast(const std::string& line) {
  send_to(Role::Guest, line);
  if (count(Role::Watcher) == 0) {
    return;
  }
  if (for_watchers_.empty()) {
    watchers_due_ = Clock::now() + watcher_delay;
  }
  for_watchers_ += line;
}

void Host::update_watchers() { send_to(Role::Watcher, std::exchange(for_watchers_, {})); }

void Host::send_to(Role role, const std::string& lines) {
  for (Peer& peer : peers_) {
    if (peer.role == role) {
      peer.connection.send(lines);
    }
  }
}

}  // namespace ttt::room
