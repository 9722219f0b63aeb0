#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "ttt/model/action.hpp"

// A match as lines of text, for a file and for a socket. ttt(5) describes the format.
namespace ttt::record {

/// A match is written in the first version wherever that can express it, so that every release
/// can read it.
inline constexpr int format_version = 1;
inline constexpr int newest_format_version = 3;

inline constexpr std::size_t max_record_bytes = std::size_t{16} << 20U;

/// The line that says that the players left on purpose.
inline constexpr std::string_view closed_word = "closed";

struct Heading {
  Match opening;
  std::optional<std::string> room;
  std::optional<Name> visitor;  ///< Whose match it is, on a shared account.

  bool operator==(const Heading&) const = default;
};

struct Record {
  Heading heading;
  Match match = heading.opening;  ///< After all of the history.
  std::string history;            ///< A line for each action, in the form that is written.
  bool closed = false;
  bool changes_to_unnamed_level = false;  ///< Which the first version has no word for.

  bool operator==(const Record&) const = default;
};

/// The action must be one that the rules allow.
void append(Record& record, const Action& action);

/// Whether there is something to return to. A drop between two rounds keeps the score; leaving
/// there on purpose, which closes the record, ends the match.
[[nodiscard]] bool goes_on(const Match& match, bool closed);

/// A room that was never closed goes on even after its last round: its players may not have seen
/// the result.
[[nodiscard]] bool goes_on(const Record& record);

/// The oldest version that can express the match.
[[nodiscard]] int version_of(const Record& record);
[[nodiscard]] int version_of(const Action& action);

[[nodiscard]] std::string to_text(const Record& record);

/// With its newline.
[[nodiscard]] std::string to_line(const Action& action);

/// The error is the cause. Whether the rules allow the action is not judged here.
Result<Action, std::string> parse_action(std::string_view line);

/// "2,3", whatever the board. Counted from one, row first.
[[nodiscard]] std::string cell_text(Cell cell);
[[nodiscard]] std::optional<Cell> parse_cell_text(std::string_view text);

/// Reads what follows "seat x".
Result<Seat, std::string> parse_seat(std::string_view text, Mark mark);

/// Lower-cases a room's name. It has no character that means anything in a path or to a shell.
[[nodiscard]] std::optional<std::string> parse_room_name(std::string_view typed);

inline constexpr std::string_view room_name_rule =
    "a room's name is 1 to 32 of a to z, digits, - and _, and does not start with -";

}  // namespace ttt::record
