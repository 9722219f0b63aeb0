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
  void transfer(std::span<const pollfd> polled) override;
  std::optional<Event> next_event(const State& state) override;
  void publish(const State& state, const Effect& effect) override;
  void describe(RoomState& room) const override;

 private:
  enum class Role { Unknown, Arriving, Guest, Watcher, Counter, Successor, Gone };

  struct Peer {
    Connection connection;
    UserId user{};
    Role role = Role::Unknown;
    int idle_requests = 0;      ///< Since the match last changed.
    bool uses_reserve = false;  ///< Of descriptors, which is for the players.
  };

  void admit_callers();
  void drop_silent_caller();
  std::optional<Event> step(Peer& peer, const State& state);
  [[nodiscard]] Listing listing_for(const Peer& peer, const Hello& hello) const;
  void tell_count();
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
  Match match_;
  int version_;
  std::shared_ptr<std::string> text_;  ///< The whole record, which newcomers share.
  std::list<Peer> peers_;
  std::string for_watchers_;  ///< Held back for a moment, so that the players' screens come first.
  std::chrono::steady_clock::time_point watchers_due_;
  std::size_t count_told_ = 0;
  bool is_accepting_ = true;
};

}  // namespace ttt::room
