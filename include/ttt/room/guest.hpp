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
  void describe(RoomState& room) const override;

  /// Keeps up with the number of watchers, if the host can tell it. That takes a second
  /// connection, since the first must carry nothing that an earlier release would reject.
  void follow_watchers();

  /// The match, as far as the host has told it.
  [[nodiscard]] const record::Record& record() const { return record_; }

 private:
  void reconnect();
  void hear_watchers();
  void send_request(const Command& command);
  [[nodiscard]] std::optional<std::chrono::milliseconds> time_to_answer() const;
  void hear(const text::Line& line);
  void hear(const Notice& notice);
  void lose_host(const State& state);
  void catch_up(Reply reply);
  [[noreturn]] void reject_host(Denial cause = Denial::Junk) const;

  Address address_;
  std::optional<Name> name_;
  std::optional<Visit> visit_;
  bool welcomed_ = true;
  record::Record record_;
  std::optional<Command> request_;  ///< Sent, and not yet answered.
  std::chrono::steady_clock::time_point asked_;
  std::deque<Event> events_;
  bool follows_watchers_ = false;
  std::optional<Connection> counter_;
  int watchers_ = 0;
  bool host_is_silent_ = false;
};

}  // namespace ttt::room
