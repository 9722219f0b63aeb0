#pragma once

#include <string>
#include <vector>

#include "ttt/model/rules.hpp"

namespace ttt::view {

struct NamedGame {
  std::string name;
  Rules rules;
  std::string description;  ///< The rules, short enough for three lines of a phone's screen.
  std::string goal;         ///< Where it is not so many in a row.
  std::string details;      ///< The rest of the rules, for help.
  std::string picture;      ///< Lines of ASCII, at most 30 wide, in which X and O are marks.
};

/// The games that a form offers by name.
[[nodiscard]] const std::vector<NamedGame>& named_games();

/// One of those, or for a board of another shape "4 in a row on 6x7".
[[nodiscard]] NamedGame game_of(const Rules& rules);

[[nodiscard]] inline std::string game_name(const Rules& rules) { return game_of(rules).name; }

/// All the rules, as a paragraph.
[[nodiscard]] std::string rules_text(const Rules& rules);

}  // namespace ttt::view
