#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "ttt/controller/options.hpp"

namespace ttt::view {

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
