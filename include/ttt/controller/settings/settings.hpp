#pragma once

// What the player asks for, by options and in forms.

#include <cstdint>
#include <filesystem>

#include "ttt/controller/club.hpp"
#include "ttt/model/day.hpp"
#include "ttt/model/match.hpp"
#include "ttt/model/notation.hpp"

namespace ttt {

using Path = std::filesystem::path;

/// A set of an enumeration's values.
template <typename Enum>
struct SetOf {
  unsigned bits = 0;

  [[nodiscard]] constexpr bool has(Enum value) const {
    return (bits >> static_cast<unsigned>(value) & 1U) != 0;
  }
  constexpr SetOf operator+(Enum value) const {
    return {bits | 1U << static_cast<unsigned>(value)};
  }
  bool operator==(const SetOf&) const = default;
};

/// Names a setting. The last two are a form's buttons.
enum class Field {
  Visitor,
  Minutes,
  NameX,
  NameO,
  OwnName,
  Role,
  Invited,
  Access,
  Computer,
  Game,
  Size,
  WinLength,
  Rule,
  Level,
  NewRoom,
  Rounds,
  Clock,
  Start,
  Warn,
  Scheme,
  Think,
  Seed,
  Save,
  More,
  Begin
};

struct ListenAddress {
  std::string address;     ///< A numeric address, or empty for all of the machine's.
  std::uint16_t port = 0;  ///< Zero for any port that is free.
  bool operator==(const ListenAddress&) const = default;
};

/// The folder of a club member's records and progress. Empty for the user's own.
using MemberFolder = std::optional<Path>;

/// What holds from one match to the next, for as long as the program runs.
struct Preferences {
  bool shared_account = false;
  std::optional<Name> visitor;  ///< On a shared account, the name that the player gave.
  MemberFolder member_folder;
  bool is_confined = false;  ///< The player was let into one room, and may go nowhere else.
  bool has_person = false;   ///< The input is a terminal, so a question can be asked.
  bool talks = true;         ///< The members of a club may send each other text.
  bool saves = true;
  bool warns = false;  ///< Against the computer, a move that loses at once has to be given twice.
  std::optional<Scheme> scheme;
  std::optional<ListenAddress> listen;
  bool operator==(const Preferences&) const = default;
};

enum class Venue { Here, Host, Join, Watch, Club };

/// What is asked of one match, or of one run of puzzles.
struct MatchRequest {
  Venue venue = Venue::Here;
  bool resume = false;
  std::optional<Path> file;  ///< The record to resume, or the one to make.
  PerMark<std::optional<Name>> names;
  PerMark<bool> computer{};
  Terms terms;
  bool own_board = false;    ///< A form shows rows for the size and the winning length.
  bool win_implied = false;  ///< The game's name fixes the winning length, whatever the size.
  Level level = ComputerSettings{}.level;
  std::chrono::milliseconds think = ComputerSettings{}.think;
  std::optional<std::uint64_t> seed;
  std::optional<Scheme>
      scheme;  ///< The preferred one, unless the game or a habit suggests another.
  std::optional<Round> opening;  ///< The first round starts with the moves of this one.
  std::optional<Day> date;       ///< The day whose puzzle to set, if that is not today.

  std::string room;
  MatchId club_match{};
  std::string minutes = "20";    ///< The length of a tournament.
  std::optional<Name> own_name;  ///< The player's name in the room.
  std::vector<std::string> invited;
  bool open = false;
  bool by_ssh = false;  ///< The host also lets in a friend from another machine.

  SetOf<Field> chosen;  ///< The settings that the player gave, even those that restate a default.
  bool operator==(const MatchRequest&) const = default;
};

/// All that the options and the forms can set.
struct Settings {
  Preferences preferences;
  MatchRequest request;
  bool operator==(const Settings&) const = default;
};

/// Settings that keep the preferences, and ask for nothing else.
[[nodiscard]] Settings for_next_match(const Settings& last);

/// Whether the player has named a game, a size, a winning length or a rule.
[[nodiscard]] bool gives_rules(const MatchRequest& request);

/// The name given for a seat, or the one that it gets by default.
[[nodiscard]] Name seat_name(const MatchRequest& request, Mark mark);
[[nodiscard]] bool lacks_name(const MatchRequest& request, Mark mark);

/// The scheme for a match that starts from a menu. Five-in-a-row players name cells as in "h8".
[[nodiscard]] Scheme menu_scheme(const Rules& rules, std::optional<Scheme> wanted);

/// Why the scheme cannot label this board, and which would. Empty if it can.
[[nodiscard]] std::optional<std::string> scheme_misfit(std::optional<Scheme> scheme,
                                                       const Rules& rules);

}  // namespace ttt
