#include "ttt/view/wording/ladder.hpp"

#include <set>
#include <tuple>

#include "ttt/model/games/games.hpp"
#include "ttt/text/strings.hpp"

namespace ttt::view {
namespace {

/// "levels 1 to 3 and 5"
std::string levels_text(const std::set<int>& ranks) {
  std::vector<std::string> runs;
  for (const int rank : ranks) {
    const bool ends_run = ranks.contains(rank - 1) && ranks.contains(rank - 2);
    const bool is_inside = ranks.contains(rank - 1) && ranks.contains(rank + 1);
    if (ends_run && !is_inside) {
      runs.back() += text::format(" to {}", rank);
    } else if (!is_inside) {
      runs.push_back(std::to_string(rank));
    }
  }
  return ranks.size() == 1 ? "level " + level_name(Level{*ranks.begin()})
                           : "levels " + text::join(runs, ", ", " and ");
}

}  // namespace

std::string ladder_clause(const Progress& progress, const Name& name, const Rules& rules) {
  std::set<int> beaten;
  std::set<int> drawn;
  for (const LadderStep& step : ladder_of(progress, name, rules)) {
    (step.is_draw ? drawn : beaten).insert(number_of(step.level));
  }
  std::erase_if(drawn, [&](int rank) { return beaten.contains(rank); });
  const std::string wins = beaten.empty() ? "" : "beaten " + levels_text(beaten);
  return drawn.empty() ? wins
                       : text::format("{}{}drawn with {}", wins, wins.empty() ? "" : ", and ",
                                      levels_text(drawn));
}

std::vector<std::string> ladder_lines(const Progress& progress, const std::optional<Name>& first) {
  std::map<std::tuple<bool, std::string, std::string>, const LadderStep*> ladders;
  for (const LadderStep& step : progress.ladder) {
    ladders[{step.name != first, step.name.text(), game_name(step.rules)}] = &step;
  }
  std::vector<std::string> lines;
  lines.reserve(ladders.size());
  for (const auto& [order, step] : ladders) {
    lines.push_back(text::format("{}: {} has {}.", game_name(step->rules), step->name.text(),
                                 ladder_clause(progress, step->name, step->rules)));
  }
  return lines;
}

std::string first_time_line(const LadderStep& step) {
  const std::string level = "level " + level_name(step.level);
  return step.is_draw ? text::format("First draw with {}, which nobody can beat!", level)
                      : text::format("First win at {}!", level);
}

std::optional<std::string> helped_line(const Match& match) {
  if (!match.help || !step_reached(match)) {
    return std::nullopt;
  }
  constexpr text::Keywords<Help, 4> help_had{{"given moves", "a hint", "a warning", "an undo"}};
  return text::format("Well played! This round had {}, so it is not for the ladder.",
                      help_had[*match.help]);
}

}  // namespace ttt::view
