#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "ttt/model/action.hpp"
#include "ttt/model/move_tree.hpp"

// A match as lines of text, for a file and for a socket. ttt(5) describes the format.
namespace ttt::record {

/// The version that is written. Every earlier one is read too.
inline constexpr int format_version = 4;

inline constexpr std::size_t max_record_bytes = std::size_t{16} << 20U;

/// The line that says that the players left on purpose.
inline constexpr std::string_view closed_word = "closed";

/// The line that says that the match's room went on to another match.
inline constexpr std::string_view replaced_word = "replaced";

struct Heading {
  Match opening;
  std::optional<std::string> room;
  /// Whose match it is. Only the first release wrote this, for the visitors of a shared account.
  std::optional<Name> visitor;
  MoveTree tree;  ///< The side lines and the notes of the first round.

  bool operator==(const Heading&) const = default;
};

struct Record {
  Heading heading;
  Match match = heading.opening;  ///< The match after all of the history.
  std::string history;            ///< A line for each action, in the form that is written.
  bool closed = false;
  bool is_replaced = false;  ///< Such a record is closed too.

  bool operator==(const Record&) const = default;
};

/// The action must be one that the rules allow.
void append(Record& record, const Action& action);

/// Makes the first round start as this one stands. Its moves are marked as given.
void give_round(Record& record, const Round& round);

/// Whether the players agreed on this match in their room, after an earlier one.
[[nodiscard]] bool follows_another(const Heading& heading);

/// Whether there is something to return to. A drop between two rounds keeps the score; leaving
/// there on purpose, which closes the record, ends the match.
///
/// A room that was never closed goes on even after its last round: its players may not have seen
/// the result.
[[nodiscard]] bool goes_on(const Record& record);

[[nodiscard]] std::string to_text(const Record& record);

/// With its newline.
[[nodiscard]] std::string to_line(const Action& action);

/// Reads one line of a record, or says what is wrong with it. The rules are not checked here.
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
