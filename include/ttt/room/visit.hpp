#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "ttt/record/reader.hpp"
#include "ttt/room/connection.hpp"
#include "ttt/room/door.hpp"
#include "ttt/room/protocol.hpp"

namespace ttt::room {

/// The match and how the room stands, as the host tells a newcomer.
struct Welcome {
  record::Record record;
  bool guest_connected = false;
  std::optional<Offer> offer;
};

/// The host did not answer in time, or hung up.
struct Silence {};

using Reply = std::variant<Silence, Welcome, Listing, Denial>;

/// Whether the reply says that the caller is already connected from elsewhere.
[[nodiscard]] bool is_occupied(const Reply& reply);

/// A caller's side of a connection, from its hello to the host's reply.
class Visit {
 public:
  Visit(os::FileDescriptor socket, const Hello& hello);

  /// Knocks and says hello.
  static Result<Visit, Unreachable> call(const Address& address, const Hello& hello);

  /// Goes through the lines that have arrived. Empty while more are needed.
  std::optional<Reply> advance();

  Connection& connection() { return connection_; }
  [[nodiscard]] const Connection& connection() const { return connection_; }

 private:
  std::optional<Reply> hear(const HostMessage& notice);

  Connection connection_;
  bool is_visitor_;
  record::Reader reader_;
  bool guest_connected_ = false;
  std::optional<Offer> offer_;
  std::optional<Name> own_seat_;
};

/// How long a host may be silent. It is long enough for a busy machine, and short enough to notice
/// a host that is stopped.
inline constexpr std::chrono::seconds reply_time{5};

// The words for a call that failed. Each gives the cause and the remedy.
[[nodiscard]] std::string explain(Unreachable cause, const Address& address);
[[nodiscard]] std::string explain(const Reply& reply, const Address& address);

struct OpenRoom {
  std::string address;
  Listing listing;
};

/// The rooms that this user may enter, by address. Each host decides whether to be listed.
[[nodiscard]] std::vector<OpenRoom> open_rooms();

}  // namespace ttt::room
