#include "view/wording/history.hpp"

#include <array>
#include <ctime>
#include <utility>

#include "view/games/games.hpp"
#include "view/wording/wording.hpp"

namespace ttt::view {
namespace {

/// The side that is named first is counted as X.
void add(Score& total, const Score& more, Mark first) {
  total.wins.x += more.wins[first];
  total.wins.o += more.wins[other(first)];
  total.draws += more.draws;
}

std::string figures_of(const Names& names, const Score& total) {
  return names.x + " " + std::to_string(total.wins.x) + ", " + names.o + " " +
         std::to_string(total.wins.o) + ", draws " + std::to_string(total.draws);
}

}  // namespace

std::string date_text(std::chrono::system_clock::time_point time) {
  const std::time_t seconds = std::chrono::system_clock::to_time_t(time);
  std::tm local{};
  localtime_r(&seconds, &local);
  std::array<char, 32> text{};
  return {text.data(), std::strftime(text.data(), text.size(), "%Y-%m-%d %H:%M", &local)};
}

std::string summary_of(const PastMatch& past) {
  if (!past.match) {
    return "damaged";
  }
  const Match& match = *past.match;
  const Score total = score(match);
  const Names names = names_of(match);
  std::string text = names.x + " " + std::to_string(total.wins.x) + "-" +
                     std::to_string(total.wins.o) + " " + names.o;
  text += has_computer(match) ? " (" + level_title(match.computer.level) + ")" : "";
  text += total.draws > 0 ? ", " + std::to_string(total.draws) + " drawn" : "";
  text += ", " + game_name(match.terms.rules);
  return past.in_play ? text + ", in play" : text + (is_unfinished(match) ? ", unfinished" : "");
}

std::vector<Total> totals_of(const std::vector<PastMatch>& matches) {
  std::map<std::pair<std::string, std::string>, Score> pairs;
  std::map<std::pair<std::string, int>, Score> levels;
  for (const PastMatch& past : matches) {
    if (!past.match || !has_both_players(*past.match)) {
      continue;
    }
    const Match& match = *past.match;
    const Names names = names_of(match);
    const Mark first = names.x <= names.o ? Mark::X : Mark::O;
    add(pairs[{names[first], names[other(first)]}], score(match), first);
    const Mark person = is_computer(match, Mark::X) ? Mark::O : Mark::X;
    for (const auto& [level, rounds] :
         is_computer(match, person) ? std::map<Level, Score>{} : past.by_level) {
      add(levels[{names[person], rank_of(level)}], rounds, person);
    }
  }
  std::vector<Total> totals;
  totals.reserve(pairs.size() + levels.size());
  for (const auto& [names, total] : pairs) {
    totals.push_back(
        {names.first + " and " + names.second, figures_of({names.first, names.second}, total)});
  }
  for (const auto& [sides, total] : levels) {
    totals.push_back({sides.first + " against level " +
                          to_string(levels_by_rank.at(static_cast<std::size_t>(sides.second - 1))),
                      figures_of({"won", "lost"}, total)});
  }
  return totals;
}

}  // namespace ttt::view
