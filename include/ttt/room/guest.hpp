#pragma once

#include <deque>
#include <optional>

#include "ttt/room/link.hpp"
#include "ttt/room/visit.hpp"

namespace ttt::room {

/// The side of a guest or a watcher: reports what the host says, sends requests, and reconnects.
class Guest final : public Link {
 public:
  /// `visit` has been welcomed with `record`. A watcher has no name.
  Guest(Address address, std::optional<Name> name, Visit visit, record::Record record);

  [[nodiscard]] std::vector<pollfd> interests() const override;
  [[nodiscard]] std::optional<std::chrono::milliseconds> timeout() const override;
  void transfer(std::span<const pollfd> polled) override;
  std::optional<Event> next_event(const State& state) override;
  void publish(const State& state, const Effect& effect) override;

 private:
  void reconnect();
  void hear(const text::Line& line);
  void hear(const Notice& notice);
  void lose_host(const State& state);
  void catch_up(Reply reply);
  [[noreturn]] void reject_host() const;

  Address address_;
  std::optional<Name> name_;
  std::optional<Visit> visit_;
  bool welcomed_ = true;
  record::Record record_;
  std::optional<Command> request_;  ///< Sent, and not yet answered.
  std::deque<Event> events_;
};

}  // namespace ttt::room
