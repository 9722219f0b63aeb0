// What a win looks like, and what is remembered of a match.

#include <gmock/gmock.h>

#include "support/keys.hpp"
#include "support/seated_player.hpp"

namespace ttt::test {
namespace {

using namespace std::chrono_literals;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

/// The middle row of its large letters.
constexpr const char* large_alice = "█▄█ █    █  █   █▄";

class Winning : public testing::Test, protected SeatedPlayer {
 protected:
  void against_computer(Plan plan = {}) {
    plan.names.x = name("Alice");
    plan.computer.o = true;
    plan.level = Level::Easy;
    open_home(plan);
  }

  /// Alice's and the computer's in turn.
  void moves(std::initializer_list<int> numbers) {
    for (const int number : numbers) {
      const auto& search = at<nav::Playing>().state.search;
      send(search ? Event{Found{search->ticket, cell(number)}} : Entered{cell(number)});
    }
  }

  [[nodiscard]] std::ptrdiff_t stroke() const {
    return std::ranges::count_if(frame().runs, [](const view::Canvas::Run& run) {
      return run.span.style == view::Style{view::Tint::Win};
    });
  }
};

TEST_F(Winning, TheLineIsDrawnInWithinHalfASecondAndThenAllIsStill) {
  against_computer();
  moves({1, 4, 2, 5, 3});
  const view::Time start = now;
  for (std::ptrdiff_t drawn = stroke(); const auto delay = screens.wake_after(now);) {
    wait(*delay);
    ASSERT_LT(std::exchange(drawn, stroke()), stroke());
  }
  EXPECT_GT(stroke(), 30);
  EXPECT_LE(now - start, 500ms);
}

TEST_F(Winning, AnyKeySkipsIt) {
  against_computer();
  moves({1, 4, 2, 5, 3});
  type(" ");
  EXPECT_GT(stroke(), 30);
  EXPECT_EQ(screens.wake_after(now), std::nullopt);
}

TEST_F(Winning, TheNameIsLargeOnEveryBoardAndInEveryWindow) {
  for (const NamedGame& game : named_games()) {
    for (const view::Size size : {view::Size{40, 20}, {80, 24}}) {
      SeatedPlayer player{size};
      player.open_match(begin(alice_and_bob({game.rules, Start::O})), Scheme::Letter);
      player.type("xy");
      EXPECT_THAT(player.screen(), AllOf(HasSubstr(large_alice), HasSubstr("Alice (X) wins."),
                                         HasSubstr("y play again")));
    }
  }
}

TEST_F(Winning, ABannerThatHidesMarksGoesAtAKey) {
  SeatedPlayer player{{40, 20}};
  player.open_match(begin(alice_and_bob({Rules::of(Game::Ultimate), Start::O})));
  player.type("xy" + left());
  EXPECT_THAT(player.screen(), Not(HasSubstr(large_alice)));
}

TEST_F(Winning, ANameInAnotherScriptGetsAPlaque) {
  open_match(begin(start_match({}, {{name("Алиса")}, {name("Bob")}})));
  moves({1, 4, 2, 5, 3});
  EXPECT_THAT(screen(), HasSubstr("║   Алиса wins   ║"));
}

TEST_F(Winning, OnlyAPersonGetsStars) {
  against_computer();
  moves({1, 4, 2, 5, 9, 6});
  EXPECT_THAT(screen(), AllOf(HasSubstr("Computer (O) wins."), Not(HasSubstr("✦"))));
  type("y");
  moves({1, 4, 2, 5, 3});
  EXPECT_THAT(screen(), HasSubstr("✦"));
}

TEST_F(Winning, OnlyTheFirstWinAtALevelSaysSo) {
  against_computer();
  moves({1, 4, 2, 5, 3});
  EXPECT_THAT(screen(), AllOf(HasSubstr("wins. First win at level 1!"), HasSubstr("try level 2")));
  against_computer();
  moves({1, 4, 2, 5, 3});
  EXPECT_THAT(screen(), Not(HasSubstr("First")));
  EXPECT_EQ(stored.ladder.size(), 1);
}

TEST_F(Winning, ARoundFromGivenMovesIsNoStepOfTheLadder) {
  against_computer({.opening = Round{}});
  moves({1, 4, 2, 5, 3});
  EXPECT_THAT(stored.ladder, testing::IsEmpty());
}

TEST_F(Winning, AWinCannotBeCarriedToAHigherLevel) {
  against_computer();
  moves({1, 4, 2, 5, 3});
  type("su3\r");
  ASSERT_THAT(screen(), HasSubstr("Alice (X) wins."));
  EXPECT_EQ(stored.ladder.size(), 1);
}

class SchemeLastUsed : public testing::Test, protected SeatedPlayer {
 protected:
  SchemeLastUsed() {
    open_home({.names = {name("Alice"), name("Bob")}, .scheme = Scheme::Letter});
    play({5});
  }
};

TEST_F(SchemeLastUsed, IsTheOneThatContinueAndTheFormsHave) {
  open_home();
  hear(nav::FoundSaved{{{alice_and_bob()}}});
  click("Continue");
  EXPECT_EQ(at<nav::Playing>().scheme, Scheme::Letter);
  open_home();
  type("\r");
  EXPECT_THAT(screen(), HasSubstr("input: letter"));
}

TEST_F(SchemeLastUsed, GivesWayToFlagsAndToLineMode) {
  open_home({.scheme = Scheme::Coordinates});
  type("\r\r\r");
  EXPECT_EQ(at<nav::Playing>().scheme, Scheme::Coordinates);
  open_home({.names = {name("Alice"), name("Bob")}});
  EXPECT_EQ(at<nav::Playing>().scheme, Scheme::Number);
  start({.plan = {.resume = true}}, false);
  go(nav::FoundSaved{{{alice_and_bob()}}});
  play({5});
  EXPECT_EQ(at<nav::Playing>().scheme, Scheme::Number);
  EXPECT_EQ(stored.small_scheme, Scheme::Letter);
}

}  // namespace
}  // namespace ttt::test
