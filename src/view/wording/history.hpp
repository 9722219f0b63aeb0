#pragma once

#include <string>
#include <vector>

#include "model/past_match.hpp"

namespace ttt::view {

/// "2026-03-14 15:09", in local time.
[[nodiscard]] std::string date_text(std::chrono::system_clock::time_point time);

/// "Alice 2-1 Bob, 1 drawn, Classic, unfinished"
[[nodiscard]] std::string summary_of(const PastMatch& past);

struct Total {
  std::string sides;    ///< "Alice and Bob", or "Alice against level hard"
  std::string figures;  ///< "Alice 3, Bob 1, draws 2"
};

/// Of rounds: for each pair of names, whoever had which mark, and for each name against each level.
[[nodiscard]] std::vector<Total> totals_of(const std::vector<PastMatch>& matches);

}  // namespace ttt::view
