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
  std::optional<std::string> room;
  std::map<Level, Score> by_level;  ///< Its rounds against the computer.
  bool goes_on = false;
  bool in_play = false;

  bool operator==(const PastMatch&) const = default;
};

/// One round of a saved match, with the score as it stood then.
struct PastRound {
  Match match;
  int round_count = 1;

  bool operator==(const PastRound&) const = default;
};

/// Rounds in all, each counted once. The side that is named first is counted as X.
struct Totals {
  std::map<std::pair<std::string, std::string>, Score> pairs;  ///< Whoever had which mark.
  std::map<std::pair<std::string, int>, Score> levels;         ///< By a person's name and a rank.

  bool operator==(const Totals&) const = default;
};

[[nodiscard]] Totals totals_of(const std::vector<PastMatch>& matches);

/// Whether a match can be returned to. It is `closed` once its players have said no to more.
[[nodiscard]] inline bool can_go_on(const Match& match, bool closed) {
  return is_unfinished(match) || (!closed && !is_complete(match));
}

}  // namespace ttt
