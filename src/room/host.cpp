#include "ttt/room/host.hpp"

#include <algorithm>
#include <utility>

#include "ttt/os/deadline.hpp"
#include "ttt/room/users.hpp"

namespace ttt::room {
namespace {

using Clock = std::chrono::steady_clock;

/// Waking a roomful of watchers at once would put them all ahead of a player in the CPU's queue.
constexpr std::chrono::milliseconds watcher_delay{5};

constexpr auto longest_quiet = between_pings + ping_grace;

/// A real guest checks its requests before it sends them, so few come to nothing.
constexpr int max_idle_requests = 32;

/// After `accept` has failed for want of descriptors, when `poll` would report the caller at once.
constexpr std::chrono::milliseconds accept_pause{200};

}  // namespace

Host::Host(Door door, Access access, record::Record record)
    : door_{std::move(door)},
      access_{std::move(access)},
      heading_{record.heading},
      match_{record.match},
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
  if (!for_watchers_.empty()) {
    return os::time_until(watchers_due_);
  }
  if (!is_accepting_) {
    return accept_pause;
  }
  if (count(Role::Guest) == 0 || silent_[guest_mark]) {
    return std::nullopt;
  }
  return std::chrono::ceil<std::chrono::milliseconds>(longest_quiet - guest_quiet_for_);
}

void Host::transfer(std::span<const pollfd> polled, Duration listened) {
  if (Clock::now() >= watchers_due_) {
    update_watchers();
  }
  auto result = polled.begin();
  for (Peer& peer : peers_) {
    const bool is_ready = (++result)->revents != 0;
    // A poll that Ctrl-Z has interrupted reports nothing, though the guest may have spoken since.
    if (peer.role == Role::Guest) {
      guest_quiet_for_ = peer.connection.transfer() ? Duration{} : guest_quiet_for_ + listened;
      silent_[guest_mark] = silent_[guest_mark] || guest_quiet_for_ >= longest_quiet;
    } else if (is_ready) {
      peer.connection.transfer();
    }
  }
  if (!std::exchange(is_accepting_, true) || polled.front().revents != 0) {
    admit_callers();
  }
  door_.mend();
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
  tell_standing();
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

void Host::tell_standing() {
  silent_[guest_mark] = silent_[guest_mark] && count(Role::Guest) > 0;
  if (std::exchange(silent_told_, silent_) != silent_) {
    broadcast(to_line(SilentSeats{silent_}));
  }
  const std::size_t watchers = count(Role::Watcher);
  if (std::exchange(count_told_, watchers) != watchers) {
    send_to(Role::Guest, to_line(WatcherCount{static_cast<int>(watchers)}));
  }
}

void Host::describe(RoomState& room) const {
  room.silent[guest_mark] = silent_[guest_mark];
  room.watcher_names.clear();
  for (const Peer& peer : peers_) {
    if (peer.role == Role::Watcher) {
      room.watcher_names.push_back(peer.as_watcher);
    }
  }
  room.watchers = static_cast<int>(room.watcher_names.size());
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
  const bool is_ping = line.text == ping_word || line.text == silent_word;
  const bool is_timely =
      is_ping && Clock::now() - std::exchange(peer.pinged, Clock::now()) >= std::chrono::seconds{1};
  peer.idle_requests += is_timely ? 0 : 1;
  if (peer.role != Role::Guest || !(request || is_ping) || peer.idle_requests > max_idle_requests) {
    return dismiss(peer, Denial::Junk);
  }
  silent_[guest_mark] = line.text == silent_word;
  if (line.text == ping_word && !side_on_clock(state.match)) {
    peer.connection.send(to_line(SilentSeats{silent_}));
  }
  return request ? std::optional<Event>{GuestAsked{*request}} : std::nullopt;
}

/// Returns the event that the peer's going is, if it held the seat.
std::optional<Event> Host::dismiss(Peer& peer, const std::optional<HostMessage>& reason) {
  if (reason) {
    peer.connection.send(to_line(*reason));
  }
  if (std::exchange(peer.role, Role::Gone) == Role::Guest) {
    return Presence{guest_mark, false};
  }
  return std::nullopt;
}

/// Those who come by SSH all have the host's own user, and are kept out by a new line instead.
void Host::send_away(const Watcher& watcher) {
  const auto peer = std::ranges::find(peers_, watcher, &Peer::as_watcher);
  if (peer != peers_.end()) {
    dismiss(*peer, Denial::SentAway);
    if (peer->user != own_user()) {
      sent_away_.push_back(peer->user);
    }
  }
}

void Host::start_next(const Match& match, const NextMatch& change) {
  const auto guest = std::ranges::find(peers_, Role::Guest, &Peer::role);
  if (change.frees_seat && guest != peers_.end()) {
    dismiss(*guest, Denial::SentAway);
  }
  heading_.opening = match_ = match;
  text_ = std::make_shared<std::string>(record::to_text({heading_}));
  broadcast(to_line(change));
}

void Host::publish(const State& state, const Effect& effect) {
  const auto add_to_record = [&](const Action& action) {
    const std::string line = record::to_line(action);
    *text_ += line;
    broadcast(line);
  };
  if (std::holds_alternative<Happened>(effect) || std::holds_alternative<Said>(effect)) {
    for (Peer& peer : peers_) {
      peer.idle_requests = 0;
    }
  }
  visit_cases(
      effect,
      [&](const Happened& happened) {
        match_ = happened.match;
        add_to_record(happened.action);
      },
      [&](const ClockReading& reading) { add_to_record(reading); },
      [&](const NextMatch& change) { start_next(state.match, change); },
      [&](const Said& said) { send_to(Role::Guest, to_line(said)); },
      [&](const SendAway& order) { send_away(order.watcher); },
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
