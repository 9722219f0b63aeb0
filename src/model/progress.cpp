#include "ttt/model/progress.hpp"

#include "ttt/model/games/games.hpp"

namespace ttt {

void merge(Progress& known, const Progress& news) {
  for (const auto& [day, more] : news.days) {
    PuzzleResult& it = known.days[day];
    it = {it.missed || more.missed, it.hinted || more.hinted, it.shown || more.shown,
          it.solved || more.solved, it.solved_late || more.solved_late};
  }
  known.practised.insert(news.practised.begin(), news.practised.end());
  known.ladder.insert(news.ladder.begin(), news.ladder.end());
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

std::optional<LadderStep> step_reached(const Match& match) {
  const auto person = person_against_computer(match);
  if (!person || !match.round.is_over()) {
    return std::nullopt;
  }
  const Rules& rules = match.terms.rules;
  const auto winner = match.round.winner();
  const bool has_held =
      !winner && match.round_level == Level::Hard && game_of(rules).is_known_draw(rules);
  if (winner != person && !has_held) {
    return std::nullopt;
  }
  return LadderStep{match.seats[*person].name, rules, match.round_level, has_held};
}

std::vector<LadderStep> ladder_of(const Progress& progress, const Name& name, const Rules& rules) {
  return {progress.ladder.lower_bound({name, rules, Level::Easy, false}),
          progress.ladder.upper_bound({name, rules, Level::Hard, true})};
}

std::optional<Level> level_to_try(const Progress& progress, const Name& name, const Rules& rules) {
  const std::vector<LadderStep> steps = ladder_of(progress, name, rules);
  if (steps.empty()) {
    return std::nullopt;
  }
  return steps.back().level == Level::Hard ? Level::Hard : next_level(steps.back().level);
}

}  // namespace ttt
