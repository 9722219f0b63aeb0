#include "support/daily.hpp"

namespace ttt::test {
namespace {

TEST(ThreeYearsOfDailyPuzzles, NoneRepeatsWithinAYear) {
  std::vector<Day> days;
  for (Day day = std::chrono::year{2026} / 12 / 28; days.size() < 1100;
       day += std::chrono::days{1}) {
    days.push_back(day);
  }
  expect_fresh_puzzles(days);
}

}  // namespace
}  // namespace ttt::test
