#pragma once

#include <cstddef>
#include <list>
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
  void transfer(std::span<const pollfd> polled) override;
  std::optional<Event> next_event(const State& state) override;
  void publish(const State& state, const Effect& effect) override;

 private:
  enum class Role { Unknown, Arriving, Guest, Watcher, Gone };

  struct Peer {
    Connection connection;
    UserId user{};
    Role role = Role::Unknown;
    int idle_requests = 0;  ///< Since the match last changed.
  };

  void admit_callers();
  [[nodiscard]] bool may_enter(UserId user) const;
  [[nodiscard]] std::size_t count(Role role) const;
  std::optional<Event> hear(Peer& peer, const text::Line& line, const State& state);
  std::optional<Event> greet(Peer& peer, const Hello& hello, const State& state);
  std::optional<Event> seat(Peer& peer, const Hello& hello, const State& state);
  void welcome(Peer& peer, Role role, const State& state);
  void broadcast(const std::string& line);
  void send_to(Role role, const std::string& lines);
  void update_watchers();
  static std::optional<Event> dismiss(Peer& peer, const std::optional<Notice>& reason);

  Door door_;
  Access access_;
  record::Record record_;
  std::list<Peer> peers_;
  std::string for_watchers_;  ///< Held back for a moment, so that the players' screens come first.
  std::chrono::steady_clock::time_point watchers_due_;
};

}  // namespace ttt::room
