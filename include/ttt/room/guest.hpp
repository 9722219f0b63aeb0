#pragma once

#include <deque>
#include <optional>

#include "ttt/room/link.hpp"
#include "ttt/room/visit.hpp"

namespace ttt::room {

/// The side of a guest or a watcher: reports what the host says, sends requests, and reconnects.
class Guest final : public Link {
 public:
  /// The host has already welcomed `visit` with `record`. `hello` is said again after a drop.
  Guest(Address address, Hello hello, Visit visit, record::Record record);

  [[nodiscard]] std::vector<pollfd> interests() const override;
  [[nodiscard]] std::optional<std::chrono::milliseconds> timeout() const override;
  void transfer(std::span<const pollfd> polled, Duration listened) override;
  std::optional<Event> next_event(const State& state) override;
  void publish(const State& state, const Effect& effect) override;
  void describe(RoomState& room) const override;
  void set_own_silence(bool is_silent) override;

  /// The match, as far as the host has told it.
  [[nodiscard]] const record::Record& record() const { return record_; }

 private:
  void reconnect();
  void send_request(const Command& command);
  void ping();
  [[nodiscard]] bool may_ping() const;
  void expect_line_within(Duration time);
  void hear(const text::Line& line);
  void hear(const HostMessage& notice);
  void lose_host(const State& state);
  void catch_up(Reply reply);
  [[noreturn]] void reject_host(Denial cause = Denial::Junk) const;

  Address address_;
  Hello hello_;
  std::optional<Visit> visit_;
  bool welcomed_ = true;
  record::Record record_;
  /// The requests that have no answer yet. Only a claim is sent while another is waiting.
  std::deque<Command> requests_;
  std::chrono::steady_clock::time_point pinged_ = std::chrono::steady_clock::now();
  /// How much longer the host may take over a line that it owes. At zero it is shown as silent.
  std::optional<Duration> patience_;
  bool has_claimed_ = false;  ///< True while this screen may be ahead of the host.
  std::deque<Event> events_;
  int watchers_ = 0;
  PerMark<bool> told_silent_{};
  bool is_silent_ = false;
};

}  // namespace ttt::room
