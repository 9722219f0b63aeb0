#pragma once

// What the player asks for, by flags and in forms. The types are the controller's, and stand in the
// namespaces in which they were released.

#include <cstdint>
#include <filesystem>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "ttt/model/match.hpp"
#include "ttt/model/notation.hpp"

namespace ttt::view {

enum class Venue { Here, Host, Join, Watch };

struct ListenAddress {
  std::string address;     ///< In digits. Empty for every one of the machine's.
  std::uint16_t port = 0;  ///< Zero for any that is free.
  bool operator==(const ListenAddress&) const = default;
};

/// What to play, as the options and then a form give it.
struct Plan {
  Venue venue = Venue::Here;
  bool resume = false;
  PerMark<std::optional<Name>> names;
  PerMark<bool> computer{};
  Terms terms;
  Level level = ComputerSettings{}.level;
  std::chrono::milliseconds think = ComputerSettings{}.think;
  std::optional<std::uint64_t> seed;
  std::optional<Scheme> scheme;
  bool save = true;

  std::string room;
  std::optional<Name> own_name;  ///< In a room, or as a visitor to a shared account.
  std::vector<std::string> invited;
  bool open = false;

  bool start_chosen = false;    ///< Otherwise the opener of a best-of match alternates.
  bool warns = false;           ///< Before a move against the computer that loses at once.
  bool own_board = false;       ///< A form's choice, rather than a game with a name.
  bool win_implied = false;     ///< By the game's name, as for five in a row.
  bool scheme_implied = false;  ///< By the game or by habit, so it does not outlast the match.
  bool terms_chosen = false;    ///< In a form, so that even the defaults among them count.

  bool by_ssh = false;  ///< A host also lets in a friend from another machine.
  std::optional<ListenAddress> listen;
  bool room_suggested = false;   ///< By a form, so another name will do if it has been taken since.
  std::optional<Round> opening;  ///< The first round starts as this one stands.
  std::optional<std::chrono::sys_days> date;  ///< Whose puzzle to set, if not today's.
  bool operator==(const Plan&) const = default;
};

/// The name given for a seat, or the one that it gets by default.
[[nodiscard]] Name seat_name(const Plan& plan, Mark mark);

/// For a match that starts from a menu. Five-in-a-row players name cells as in "h8".
[[nodiscard]] Scheme menu_scheme(const Rules& rules, std::optional<Scheme> wanted);

[[nodiscard]] bool lacks_name(const Plan& plan, Mark mark);

/// Where the player goes from a match or a menu.
enum class Destination { Shell, Home, NewMatch };

struct RoomChoice {
  std::string address;
  std::string description;
  bool seat_free = true;
  std::string host;
  std::optional<Name> own_seat;  ///< The name under which this user has the seat.

  bool operator==(const RoomChoice&) const = default;
};

/// What the player allows. The terminal may be able to do less.
struct Features {
  bool unicode = true;
  bool colour = true;
  bool mouse = true;
  bool bell = true;

  bool operator==(const Features&) const = default;
};

/// What a form asks about.
enum class Topic { Everything, Visitor, TwoPlayers, Computer, Host, Guest };

/// A row of a form.
enum class Field {
  Visitor,
  Resume,
  Venue,
  NameX,
  NameO,
  OwnName,
  NewRoom,
  OpenRoom,
  Access,
  Invited,
  Start,
  Scheme,
  Computer,
  Level,
  Think,
  Seed,
  Size,
  WinLength,
  Rounds,
  Save,
  Game,
  BestOf,
  Role,
  More,
  Begin,
  Warn,
};

}  // namespace ttt::view

namespace ttt::app {

enum class Task {
  Play,
  Analyze,
  Resume,
  Host,
  Join,
  Watch,
  ListRooms,
  Print,
  History,
  Replay,
  Puzzle,
  Engine,
  Serve,
  Study
};

/// A command line in which every value is known to be usable.
struct Options {
  Task task = Task::Play;
  std::string text;  ///< What `Task::Print` prints, or the moves that were given.
  Board position;    ///< For `Task::Analyze`.
  view::Plan plan;
  std::optional<std::filesystem::path> file;  ///< To save to, resume or replay.
  bool plain = false;
  view::Features features;
  bool shared_account = false;
  bool grid = true;             ///< Line mode prints boards.
  std::set<std::string> given;  ///< The names of the options that were given.
  std::optional<int> round;     ///< To replay or study.
  std::optional<Match> game;    ///< To study, unless it is a record's.
  std::string export_format;    ///< To print a replay in, if any.

  bool operator==(const Options&) const = default;
};

/// Why the scheme cannot label this board, and which would.
[[nodiscard]] std::optional<std::string> scheme_misfit(std::optional<Scheme> scheme,
                                                       const Rules& rules);

/// On a shared account, the name that the player gave.
[[nodiscard]] std::optional<Name> visitor_of(const Options& options);

}  // namespace ttt::app
