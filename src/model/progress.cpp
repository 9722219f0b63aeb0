#include "model/progress.hpp"

#include "model/games/games.hpp"

namespace ttt {
namespace {

template <typename Entry>
void add_missing(std::vector<Entry>& known, const std::vector<Entry>& news) {
  for (const Entry& entry : news) {
    if (std::ranges::count(known, entry) == 0) {
      known.push_back(entry);
    }
  }
}

}  // namespace

void merge(Progress& known, const Progress& news) {
  for (const auto& [day, more] : news.days) {
    PuzzleResult& it = known.days[day];
    it = {it.missed || more.missed, it.hinted || more.hinted, it.shown || more.shown,
          it.solved || more.solved, it.solved_late || more.solved_late};
  }
  add_missing(known.practised, news.practised);
  add_missing(known.ladder, news.ladder);
  known.small_scheme = news.small_scheme ? news.small_scheme : known.small_scheme;
  known.large_scheme = news.large_scheme ? news.large_scheme : known.large_scheme;
}

PuzzleResult result_on(const Progress& progress, Day day) {
  const auto found = progress.days.find(day);
  return found != progress.days.end() ? found->second : PuzzleResult{};
}

int days_in_a_row(const Progress& progress, Day today) {
  // A clock that was set back, or a journey to the west, can leave solved days ahead of today.
  constexpr std::chrono::days one_day{1};  // libc++ has no ++ for a date.
  int count = 0;
  for (Day day = today; result_on(progress, day).solved; day += one_day) {
    ++count;
  }
  for (Day day = today - one_day; result_on(progress, day).solved; day -= one_day) {
    ++count;
  }
  return count;
}

std::optional<Scheme> scheme_last_used(const Progress& progress, const Rules& rules) {
  const auto scheme = is_large(rules) ? progress.large_scheme : progress.small_scheme;
  return scheme && serves(*scheme, rules) ? scheme : std::nullopt;
}

std::optional<Mark> person_against_computer(const Match& match) {
  if (is_computer(match, Mark::X) == is_computer(match, Mark::O)) {
    return std::nullopt;
  }
  return is_computer(match, Mark::X) ? Mark::O : Mark::X;
}

std::optional<LadderStep> ladder_step(const Match& match, Level level, const Score& rounds) {
  const auto person = person_against_computer(match);
  const Rules& rules = match.terms.rules;
  const bool has_won = person && rounds.wins[*person] > 0;
  const bool has_held =
      person && rounds.draws > 0 && level == Level::Hard && game_of(rules).is_known_draw(rules);
  if (!has_won && !has_held) {
    return std::nullopt;
  }
  return LadderStep{match.seats[*person].name, rules, rank_of(level), !has_won};
}

std::optional<Level> level_to_try(const Progress& progress, const Name& name, const Rules& rules) {
  int highest = 0;
  for (const LadderStep& step : progress.ladder) {
    highest = step.name == name && step.rules == rules ? std::max(highest, step.rank) : highest;
  }
  const auto next = static_cast<std::size_t>(std::min(highest, highest_rank - 1));
  return highest > 0 ? std::optional{levels_by_rank.at(next)} : std::nullopt;
}

}  // namespace ttt
