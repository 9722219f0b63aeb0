// Puzzles, from the command line to what is remembered, with the real engine.

#include <gmock/gmock.h>

#include "support/traveller.hpp"
#include "ttt/engine/engine.hpp"
#include "ttt/model/games/games.hpp"

namespace ttt::test {
namespace {

using testing::ElementsAre;
using Phase = PuzzleRun::Phase;

class Puzzling : public testing::Test, protected Traveller {
 protected:
  [[nodiscard]] const PuzzleRun& run() const { return at<nav::Puzzles>().run; }

  void work() {
    while (const auto order = run().work()) {
      go(visit_cases(
          *order, [](const PuzzleOrder& it) { return Event{engine::make_puzzle(it)}; },
          [](const DailyOrder& it) { return Event{engine::daily_puzzle(it.day)}; },
          [](const PuzzleTry& it) { return Event{engine::answer_try(it)}; },
          [](const SolutionOrder& it) { return Event{FoundSolution{engine::solve_puzzle(it)}}; }));
    }
  }

  void ask(const Event& input) {
    go(input);
    work();
  }

  void open_puzzles(const MatchRequest& asked_for = {}, const Preferences& preferences = {}) {
    begin_with(nav::start_puzzles({preferences, asked_for}, true));
    work();
  }

  void open_practice() {
    start();
    open(nav::Home::Row::Practice);
    work();
  }

  [[nodiscard]] Cell right_move() const {
    return engine::solve_puzzle({run().match.round.board(), run().moves_left}).at(0).move;
  }

  void solve() {
    while (run().phase == Phase::Solving) {
      ask(Entered{right_move()});
    }
    ASSERT_EQ(run().phase, Phase::Solved);
  }

  /// The lengths of so many puzzles that are solved one after another.
  std::vector<int> climb(std::size_t count) {
    std::vector<int> lengths;
    while (lengths.size() < count) {
      lengths.push_back(run().puzzle.moves);
      solve();
      ask(Intent::GoOn);
    }
    return lengths;
  }

  Day yesterday_ = today - std::chrono::days{1};
};

TEST_F(Puzzling, TodaysIsRememberedAndCountsAsADay) {
  stored.days[yesterday_].solved = true;
  open_puzzles();
  solve();
  EXPECT_EQ(days_in_a_row(stored, today), 2);
  open_puzzles();
  EXPECT_TRUE(run().result.solved);
}

TEST_F(Puzzling, AnotherDaysDoesNotCount) {
  const Day last_week = today - std::chrono::weeks{1};
  for (const Day day : {last_week, today + std::chrono::weeks{1}}) {
    open_puzzles({.date = day});
    solve();
  }
  EXPECT_TRUE(stored == (Progress{.days = {{last_week, {.solved_late = true}}}}));
}

TEST_F(Puzzling, OneThatWasOpenedBeforeMidnightCountsForItsDay) {
  open_puzzles();
  const Day opened = today;
  today += std::chrono::days{1};
  solve();
  EXPECT_TRUE(result_on(stored, opened).solved);
}

TEST_F(Puzzling, NoDayAfterTodayIsReachedByStepping) {
  open_puzzles();
  go(Intent::Earlier);
  EXPECT_EQ(run().day, yesterday_);
  go(Intent::Later);
  go(Intent::Later);
  EXPECT_EQ(run().day, today);
}

TEST_F(Puzzling, HelpIsRememberedAcrossARestart) {
  open_puzzles();
  ask(Intent::Hint);
  open_puzzles();
  solve();
  EXPECT_TRUE(stored.days.at(today) == (PuzzleResult{.hinted = true, .solved = true}));
}

TEST_F(Puzzling, HelpAfterASolveTakesNothingFromIt) {
  open_puzzles();
  solve();
  open_puzzles();
  ask(Intent::Solution);
  EXPECT_TRUE(stored.days.at(today).is_clean());
}

TEST_F(Puzzling, PracticeStartsAtAWinInOneAndGoesOnWhereItStopped) {
  open_practice();
  EXPECT_THAT(climb(3), ElementsAre(1, 2, 3));
  open_practice();
  EXPECT_EQ(run().kind(), (PuzzleKind{Rules::of(Game::Vanishing), 3}));
}

TEST(Practice, EachStepIsHarderThanTheLast) {
  const auto hardness = [](const PuzzleKind& it) {
    return std::tuple{it.moves, it.rules.cell_count(), it.rules.move_limit()};
  };
  const std::vector<PuzzleKind> steps = practice_steps();
  EXPECT_EQ(std::ranges::adjacent_find(steps, std::greater_equal{}, hardness), steps.end());
}

TEST_F(Puzzling, NeitherAHintNorTheSolutionMakesACleanSolve) {
  for (const Intent help : {Intent::Hint, Intent::Solution}) {
    open_practice();
    ask(help);
    ask(Intent::GoOn);
    EXPECT_THAT(climb(2), ElementsAre(1, 1));
    EXPECT_EQ(run().streak, 1);
    stored = {};
  }
}

TEST_F(Puzzling, TheSolutionIsWhatTheComputerThenPlays) {
  for (const NamedGame& game : named_games()) {
    if (game.puzzle_lengths) {
      open_puzzles({.terms = {game.rules},
                    .level = Level{4},
                    .seed = 5,
                    .chosen = SetOf<Field>{} + Field::Game + Field::Level});
      ask(Intent::Solution);
      while (!run().match.round.is_over()) {
        go(Intent::GoOn);
      }
      const Round shown = run().match.round;
      go(Intent::GoOn);
      solve();
      EXPECT_EQ(run().match.round, shown) << game.name;
    }
  }
}

TEST_F(Puzzling, ASeedClimbsTheReleasedLevelsAndKeepsNothing) {
  open_puzzles({.seed = 1});
  EXPECT_THAT(climb(6), ElementsAre(1, 2, 2, 2, 3, 3));
  EXPECT_EQ(run().kind(), (PuzzleKind{rules(15, 15, 5), 1}));
  EXPECT_TRUE(stored == Progress{});
}

TEST_F(Puzzling, OptionsAreForTheFirstVisitOnly) {
  open_puzzles({.seed = 7});
  go(Intent::Back);
  open(nav::Home::Row::Daily);
  EXPECT_EQ(run().day, today);
}

TEST_F(Puzzling, WithNoSaveNothingIsStored) {
  open_puzzles({}, {.saves = false});
  solve();
  EXPECT_EQ(days_in_a_row(navigation.progress, today), 1);
  EXPECT_TRUE(stored == Progress{});
}

TEST_F(Puzzling, AFullDiskGivesOneWarningAndIsMadeUpFor) {
  failure_to_store = "the disk is full";
  open_practice();
  climb(2);
  EXPECT_EQ(std::ranges::count(
                effects, Effect{Warning{"your progress is not being saved: the disk is full"}}),
            1);
  failure_to_store.reset();
  climb(1);
  EXPECT_EQ(stored.practised.size(), 3);
}

}  // namespace
}  // namespace ttt::test
