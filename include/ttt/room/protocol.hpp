#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "ttt/controller/event.hpp"

// What a room's socket carries besides the record's own lines. ttt(5) describes it.
namespace ttt::room {

/// A room speaks the version in which its match is recorded. A caller tries this one first.
inline constexpr int protocol_version = 1;

/// Why a caller has come. Those that start with "Re" take over from a connected self.
enum class Errand { List, Watch, Join, Rejoin, Host, Rehost, Count };

/// A caller finds `TooLong` for itself: the match has outgrown a record.
enum class Denial { Version, Uninvited, Taken, Occupied, Full, Junk, TooLong };

struct Hello {
  Errand errand = Errand::List;
  std::optional<Name> name;  ///< For a seat.
  int version = protocol_version;

  bool operator==(const Hello&) const = default;
};

/// A room as a listing shows it.
struct Listing {
  Name host;
  bool seat_free = false;
  std::optional<Name> own_seat;  ///< The name under which the caller's user has the seat.
};

/// Ends the record and the room's standing, which a newcomer is sent first.
struct Ready {};

struct Answer {
  std::optional<Refusal> refusal;
};

/// From the host.
using Notice =
    std::variant<Denial, Listing, Ready, Answer, Offer, Declined, Presence, Left, Displaced>;

// Each `to_line` ends with a newline.
[[nodiscard]] std::string to_line(const Hello& hello);
[[nodiscard]] std::string to_line(const Notice& notice);
[[nodiscard]] std::string request_line(const Command& command);

// Two lines of version 2: how many watch, and the one that comes before a listing with `own_seat`.
[[nodiscard]] std::string watchers_line(std::size_t count);
[[nodiscard]] std::optional<int> parse_watchers(std::string_view line);
[[nodiscard]] std::optional<Name> parse_own_seat(std::string_view line);

Result<Hello, Denial> parse_hello(std::string_view line);
[[nodiscard]] std::optional<Notice> parse_notice(std::string_view line);
[[nodiscard]] std::optional<Command> parse_request(std::string_view line);

}  // namespace ttt::room
