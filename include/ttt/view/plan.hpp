#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "ttt/model/match.hpp"
#include "ttt/model/notation.hpp"

namespace ttt::view {

enum class Venue { Here, Host, Join, Watch };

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

  bool start_chosen = false;  ///< Otherwise the opener of a best-of match alternates.
  bool warns = false;         ///< Before a move against the computer that loses at once.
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
};

/// What a form may look up. It asks only when it needs to, which keeps start-up light.
struct Lobby {
  bool shared_account = false;
  std::function<Name()> login_name;
  std::function<std::optional<Match>(const std::optional<Name>& visitor)> saved_match;
  std::function<std::vector<RoomChoice>()> rooms;
  std::string problem;  ///< Why the last plan could not be carried out.

  /// The player's latest matches, oldest first, from which forms are filled in.
  std::function<std::vector<Match>()> recent_matches;
  bool recalls_settings = false;  ///< They give more than the names, since no option has a say.
  std::function<std::string()> default_room;
};

}  // namespace ttt::view
