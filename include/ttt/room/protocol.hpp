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
enum class Errand { List, Watch, Join, Rejoin, Host, Rehost };

enum class Denial { Version, Uninvited, Taken, Occupied, Full, Junk };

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

Result<Hello, Denial> parse_hello(std::string_view line);
[[nodiscard]] std::optional<Notice> parse_notice(std::string_view line);
[[nodiscard]] std::optional<Command> parse_request(std::string_view line);

}  // namespace ttt::room
