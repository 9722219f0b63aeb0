#include "support/daily.hpp"

#include <set>

namespace ttt::test {
namespace {

constexpr Day a_monday = std::chrono::year{2026} / 12 / 28;

/// The slow tests take every day of three years.
TEST(DailyPuzzles, ThoseOn3x3DoNotRepeatWithinAYear) {
  std::vector<Day> days;
  for (Day day = a_monday; day < a_monday + std::chrono::weeks{54}; day += std::chrono::days{1}) {
    if (daily_kind(day).rules.size() == BoardSize{}) {
      days.push_back(day);
    }
  }
  expect_fresh_puzzles(days);
}

TEST(DailyPuzzles, AWeekHasEveryGame) {
  std::set<std::string> games;
  for (Day day = a_monday; day < a_monday + std::chrono::weeks{1}; day += std::chrono::days{1}) {
    games.insert(game_name(daily_kind(day).rules));
  }
  EXPECT_EQ(games.size(), all_games().size() + 1);
}

}  // namespace
}  // namespace ttt::test
