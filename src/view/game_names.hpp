#pragma once

#include <string>
#include <vector>

#include "ttt/model/rules.hpp"

namespace ttt::view {

struct NamedGame {
  std::string name;
  Rules rules;
  std::string description;
};

/// The games that a form offers by name.
[[nodiscard]] std::vector<NamedGame> named_games();

/// "Five in a row", or for a board of another shape "4 in a row on 6x7".
[[nodiscard]] std::string game_name(const Rules& rules);

}  // namespace ttt::view
