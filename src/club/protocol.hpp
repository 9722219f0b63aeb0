// What a club's socket carries. Only the club's own account can open it, so the club believes what
// a game says about itself. The people behind those games prove who they are by their PINs.
//
// A line of the club's own is a word and its fields, with a tab after each but the last. A game
// starts with "hello", to which the club says "hello" too. From then on the game sends:
//
//     at LOBBY MATCH SILENT    where the player is, whenever that changes
//     ask WHAT TERMS TEXT      an `AskClub`, to which the club replies with "answer"
//     play REQUEST             a command in a match, as a room's guest would send it
//
// The club sends "news", "warning" and "bye" when it has such a thing to say. It brings the lobby
// up to date by a line for each member who has changed, the lines of the agenda, and "end". A game
// that is at a match gets "no-match", or else "match" and then all that the guest of a room would:
// those lines have no tab, and are described in room/protocol.hpp.

#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <type_traits>
#include <vector>

#include "ttt/controller/club.hpp"
#include "ttt/room/protocol.hpp"
#include "ttt/text/strings.hpp"

namespace ttt::club {

/// It rises with any change to these lines, including the order of an enumeration that they carry.
inline constexpr int club_version = 100 * room::protocol_version + 1;

// Both are in the club's folder. The process that holds the lock is the club.
inline constexpr std::string_view socket_name = "club.socket";
inline constexpr std::string_view lock_name = "club.lock";

template <typename Value>
[[nodiscard]] std::string field_text(const Value& value) {
  if constexpr (std::is_enum_v<Value> || std::is_integral_v<Value>) {
    return std::to_string(static_cast<std::int64_t>(value));
  } else if constexpr (std::is_same_v<Value, Terms>) {
    return room::terms_text(value);
  } else if constexpr (std::is_same_v<Value, Name>) {
    return value.text();
  } else {
    return std::string{value};  // NOLINT(*-decay): a literal is an array.
  }
}

/// Only the last field may hold a tab. The line ends with a newline.
template <typename... Values>
[[nodiscard]] std::string club_line(std::string_view word, const Values&... values) {
  return text::format("{}\t{}\n", word, text::join({field_text(values)...}, "\t"));
}

/// Takes the fields of a line in order. A field that is not what it should be makes it throw.
class Fields {
 public:
  explicit Fields(std::string_view line) : rest_{line} {}

  std::string text();
  Name name();
  Terms terms();

  template <typename Value = int>
  Value number() {
    return static_cast<Value>(text::parse_number<int>(text()).value());
  }

  [[nodiscard]] std::string rest() const { return std::string{rest_}; }

 private:
  std::string_view rest_;
};

[[nodiscard]] std::string member_line(const Member& member);

/// The last is "end".
[[nodiscard]] std::string agenda_lines(const Agenda& agenda);

/// Adds what a member's line or one of the agenda's says.
void read_into(ClubUpdate& update, const std::string& word, Fields fields);

}  // namespace ttt::club
