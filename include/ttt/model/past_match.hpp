#pragma once

#include <chrono>
#include <filesystem>
#include <map>
#include <optional>
#include <string>

#include "ttt/model/match.hpp"
#include "ttt/model/move_tree.hpp"

namespace ttt {

/// A saved match, as a list of them shows it.
struct PastMatch {
  std::filesystem::path file;
  std::chrono::system_clock::time_point played;
  /// The match, of whose round only the last step is kept. Empty if the file is damaged.
  std::optional<Match> match;
  std::optional<std::string> room;
  /// The score of its rounds against the computer, for each level.
  std::map<Level, Score> by_level;
  bool goes_on = false;
  bool in_play = false;

  bool operator==(const PastMatch&) const = default;
};

/// The most matches that one member of a club may keep. At ten a day it lasts for well
/// over two years.
inline constexpr std::size_t member_quota = 10'000;

/// One round of a saved match, with the score as it stood then.
struct PastRound {
  Match match;
  int round_count = 1;
  MoveTree tree;

  bool operator==(const PastRound&) const = default;
};

/// The scores of all past rounds. In each score, the side that is named first stands as X.
struct Totals {
  /// For each pair of people, whoever had which mark.
  std::map<std::pair<std::string, std::string>, Score> pairs;
  std::map<std::pair<std::string, Level>, Score> levels;  ///< For each person against each level.

  bool operator==(const Totals&) const = default;
};

[[nodiscard]] Totals totals_of(const std::vector<PastMatch>& matches);

/// Whether a match can be returned to. It is `closed` once its players have said no to more.
[[nodiscard]] inline bool can_go_on(const Match& match, bool closed) {
  return is_unfinished(match) || (!closed && !is_complete(match));
}

}  // namespace ttt
