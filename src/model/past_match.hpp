#pragma once

#include <chrono>
#include <filesystem>
#include <map>
#include <optional>
#include <string>

#include "ttt/model/match.hpp"

namespace ttt {

/// A saved match, as a list of them shows it.
struct PastMatch {
  std::filesystem::path file;
  std::chrono::system_clock::time_point played;
  std::optional<Match> match;  ///< Empty if the file is damaged.
  std::string damage;
  std::map<Level, Score> by_level;  ///< Its rounds against the computer.
  bool goes_on = false;
  bool in_play = false;
};

/// One round of a saved match, with the score as it stood then.
struct PastRound {
  std::filesystem::path file;
  Match match;
  int round_count = 1;
  bool can_continue = false;
};

}  // namespace ttt
