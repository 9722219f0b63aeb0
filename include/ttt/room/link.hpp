#pragma once

#include <poll.h>

#include <chrono>
#include <optional>
#include <span>
#include <vector>

#include "ttt/controller/effect.hpp"

namespace ttt::room {

using Duration = std::chrono::steady_clock::duration;

/// Ties this process's controller to the other logins in a room.
class Link {
 public:
  Link() = default;
  Link(const Link&) = delete;
  Link& operator=(const Link&) = delete;
  virtual ~Link() = default;

  [[nodiscard]] virtual std::vector<pollfd> interests() const = 0;

  /// How soon `transfer` is due even if nothing happens. Empty for never.
  [[nodiscard]] virtual std::optional<std::chrono::milliseconds> timeout() const = 0;

  /// Reads and writes, given the results of polling for `interests`, and how long that poll
  /// listened. Only such time counts as the other player's silence. The wall clock also runs while
  /// this process is stopped, and then it is the other player who waits for an answer.
  virtual void transfer(std::span<const pollfd> polled, Duration listened) = 0;

  /// The caller deals with each event, and publishes its effects, before it asks for the next.
  virtual std::optional<Event> next_event(const State& state) = 0;

  virtual void publish(const State& state, const Effect& effect) = 0;

  /// Fills in what is only shown, and is no event of the match.
  virtual void describe(RoomState& /*room*/) const {}

  /// Says whether this player's own connection to the machine has fallen silent.
  virtual void set_own_silence(bool is_silent) = 0;
};

}  // namespace ttt::room
