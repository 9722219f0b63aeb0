#pragma once

#include <cstddef>
#include <list>
#include <memory>
#include <vector>

#include "ttt/record/codec.hpp"
#include "ttt/room/connection.hpp"
#include "ttt/room/door.hpp"
#include "ttt/room/link.hpp"
#include "ttt/room/protocol.hpp"

namespace ttt::room {

inline constexpr std::size_t max_watchers = 64;

/// Who may enter, besides the host's own user and the one who holds the other seat.
struct Access {
  std::vector<UserId> invited;
  bool open = false;
};

/// Admits callers, passes the guest's requests to the controller, and tells all what happened.
class Host final : public Link {
 public:
  Host(Door door, Access access, record::Record record);

  [[nodiscard]] std::vector<pollfd> interests() const override;
  [[nodiscard]] std::optional<std::chrono::milliseconds> timeout() const override;
  void transfer(std::span<const pollfd> polled, Duration listened) override;
  std::optional<Event> next_event(const State& state) override;
  void publish(const State& state, const Effect& effect) override;
  void describe(RoomState& room) const override;
  void set_own_silence(bool is_silent) override { silent_[host_mark] = is_silent; }

 private:
  enum class Role { Unknown, Arriving, Guest, Watcher, Successor, Gone };

  struct Peer {
    Connection connection;
    UserId user{};
    Role role = Role::Unknown;
    int idle_requests = 0;  ///< How many requests have come since the match last changed.
    /// True if it uses one of the descriptors that are kept for the players.
    bool uses_reserve = false;
    Watcher as_watcher;
    std::chrono::steady_clock::time_point pinged;
  };

  void admit_callers();
  void drop_silent_caller();
  std::optional<Event> step(Peer& peer, const State& state);
  [[nodiscard]] Listing listing_for(const Peer& peer) const;
  void tell_standing();
  void send_away(const Watcher& watcher);
  void start_next(const Match& match, const NextMatch& change);
  [[nodiscard]] bool may_enter(UserId user) const;
  [[nodiscard]] std::size_t count(Role role) const;
  std::optional<Event> hear(Peer& peer, const text::Line& line, const State& state);
  std::optional<Event> greet(Peer& peer, const Hello& hello, const State& state);
  std::optional<Event> seat(Peer& peer, const Hello& hello, const State& state);
  void welcome(Peer& peer, Role role, const State& state);
  void broadcast(const std::string& line);
  void send_to(Role role, const std::string& lines);
  void update_watchers();
  static std::optional<Event> dismiss(Peer& peer, const std::optional<HostMessage>& reason);

  Door door_;
  Access access_;
  std::vector<UserId> sent_away_;  ///< These users may not watch again.
  record::Heading heading_;
  Match match_;
  std::shared_ptr<std::string> text_;  ///< The whole record, which newcomers share.
  std::list<Peer> peers_;
  /// These lines are held back for a moment, so that the players' screens come first.
  std::string for_watchers_;
  std::chrono::steady_clock::time_point watchers_due_;
  std::size_t count_told_ = 0;  ///< How many watchers the guest knows of.
  int watchers_so_far_ = 0;
  Duration guest_quiet_for_{};
  PerMark<bool> silent_{};
  PerMark<bool> silent_told_{};
  bool is_accepting_ = true;
};

}  // namespace ttt::room
