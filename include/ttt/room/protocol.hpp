#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "ttt/controller/event.hpp"

// What a room's socket carries, besides the lines of the match's record.
//
// The caller speaks first, with "hello VERSION [visitor] PURPOSE [NAME]", and the host learns its
// user from the kernel. The host then sends a `Denial` or a `Listing` and hangs up, or else it
// sends the record, how the room stands, and `Ready`. From then on, actions and notices follow as
// they happen. Only the guest is sent what the players say.
//
// The guest sends requests: "move ROW,COLUMN", "match TERMS", "say TEXT" or a verb. The host sends
// whatever a request causes, and then an `Answer`. A watcher sends nothing. The host hangs up on
// any other line, on a flood of requests that change nothing, and on a caller that falls far behind
// in reading.
//
// A socket does not tell that the process behind it has been stopped. So the guest sends "ping"
// every few seconds, and the host replies with `SilentSeats`, unless a running clock is about to
// send a line anyway. A guest whose own SSH link has fallen silent sends "silent" instead.
namespace ttt::room {

/// Host and caller must have the same version. It rises with any change to these lines or to a
/// record's, and earlier releases used 1 to 3.
inline constexpr int protocol_version = 4;

inline constexpr std::string_view ping_word = "ping";
inline constexpr std::string_view silent_word = "silent";

inline constexpr std::chrono::seconds between_pings{4};

/// A ping or its reply that is this late means a silent link.
inline constexpr std::chrono::seconds ping_grace{3};

/// Why a caller has come. With `Rejoin` and `Rehost`, a player takes over from their own other
/// login.
enum class Purpose { List, Watch, Join, Rejoin, Host, Rehost };

/// Why a caller is turned away. No host sends `TooLong`: the caller finds that the match has
/// outgrown a record.
enum class Denial { Version, Uninvited, Taken, Occupied, Full, SentAway, Junk, TooLong };

struct Hello {
  Purpose purpose = Purpose::List;
  std::optional<Name> name;  ///< A caller who wants a seat must give one.
  bool is_visitor = false;   ///< True if many people share the caller's user.

  bool operator==(const Hello&) const = default;
};

/// A room as a listing shows it.
struct Listing {
  Name host;
  bool seat_free = false;
  std::optional<Name> own_seat;  ///< The name under which the caller's user has the seat.
};

/// This ends the greeting, in which a newcomer is sent the record and how the room stands.
struct Ready {};

struct Answer {
  std::optional<Refusal> refusal;
};

struct WatcherCount {
  int count = 0;
};

struct SilentSeats {
  PerMark<bool> silent{};
};

/// The host's lines, other than those of the record.
using HostMessage = std::variant<Denial, Listing, Ready, Answer, WatcherCount, Offer, Declined,
                                 Presence, Left, Displaced, SilentSeats, Said, NextMatch>;

/// "classic 15x15 5 alternate best-of 3 5+3", where a dash stands for no limit or no clock. A
/// club's database holds this text, so what it has once held must stay readable.
[[nodiscard]] std::string terms_text(const Terms& terms);
[[nodiscard]] std::optional<Terms> parse_terms(std::string_view line);

// Each `to_line` ends with a newline.
[[nodiscard]] std::string to_line(const Hello& hello);
[[nodiscard]] std::string to_line(const HostMessage& notice);
[[nodiscard]] std::string request_line(const Command& command);

/// Reads the line that comes before a listing with `own_seat`.
[[nodiscard]] std::optional<Name> parse_own_seat(std::string_view line);

Result<Hello, Denial> parse_hello(std::string_view line);
[[nodiscard]] std::optional<HostMessage> parse_notice(std::string_view line);
[[nodiscard]] std::optional<Command> parse_request(std::string_view line);

}  // namespace ttt::room
