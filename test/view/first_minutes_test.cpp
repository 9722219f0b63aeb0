// What a newcomer meets: the coach's drawings, the questions, typed cells and the mouse.

#include <gmock/gmock.h>

#include "support/keys.hpp"
#include "support/seated_player.hpp"
#include "ttt/engine/engine.hpp"

namespace ttt::test {
namespace {

using namespace std::chrono_literals;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class Newcomer : public testing::Test, protected SeatedPlayer {
 protected:
  void open_after(std::initializer_list<int> numbers) {
    open_match(begin(after_moves(alice_and_bob(), numbers)));
  }

  [[nodiscard]] const Round& round() { return at<nav::Playing>().state.match.round; }

  void ask_for_hint() {
    type("t");
    hear(Found{at<nav::Playing>().state.search.value().ticket,
               engine::hint(round(), {.nodes = 100'000})});
  }

  void open_review() {
    type("v");
    hear(engine::deepen(std::get<JudgementOrder>(wanted_job(navigation).value()),
                        {.nodes = 100'000}));
  }

  /// The cells in which this text stands.
  [[nodiscard]] std::set<int> cells_with(std::string_view sign) const {
    const view::Layout layout = view::lay_out({}, Scheme::Number, window).value();
    std::set<int> numbers;
    for (const view::Canvas::Run& run : frame().runs) {
      const auto under = cell_under(layout, {}, run.at);
      if (under && run.span.text.find(sign) != std::string::npos) {
        numbers.insert(Rules{}.index_of(*under) + 1);
      }
    }
    return numbers;
  }
};

TEST(NarrowWindow, ANameThatEndsInADigitStandsApartFromItsScore) {
  SeatedPlayer player{{40, 20}};
  player.open_match(begin(start_match({}, {{default_name(Mark::X)}, {default_name(Mark::O)}})));
  EXPECT_THAT(player.screen(), HasSubstr("X Player 1: 0  O Player 2: 0  Draws: 0"));
}

TEST_F(Newcomer, OnlyTheMoveToPlayHasAStar) {
  open_after({5, 1, 9});
  ask_for_hint();
  const std::set<int> starred = cells_with("★");
  ASSERT_THAT(starred, testing::ElementsAre(testing::AnyOf(3, 7)));
  EXPECT_THAT(screen(), HasSubstr("Take " + std::to_string(*starred.begin())));
}

TEST_F(Newcomer, AThreatIsDrawnAlongItsLine) {
  colour = true;
  open_after({1, 8, 2});
  ask_for_hint();
  EXPECT_EQ(cells_with("●"), (std::set{1, 2, 3}));
}

TEST_F(Newcomer, AHintInALostPositionOffersTheWayBack) {
  open_after({5, 2, 1});
  ask_for_hint();
  EXPECT_THAT(cells_with("★"), testing::IsEmpty());
  click("Space try again");
  EXPECT_EQ(round().moves().size(), 1);
}

TEST_F(Newcomer, AReviewPlaysThePunishmentOutAndThenRests) {
  open_after({5, 1, 9, 2, 3, 6, 7});
  open_review();
  EXPECT_THAT(cells_with("x"), testing::IsEmpty());
  wait(screens.wake_after(now).value());
  EXPECT_EQ(cells_with("x"), std::set{3});
  EXPECT_THAT(cells_with("! "), testing::ElementsAre(6, 7));
  while (const auto delay = screens.wake_after(now)) {
    wait(*delay);
  }
  EXPECT_EQ(cells_with("x").size(), 2);
  EXPECT_THAT(screen(), AllOf(HasSubstr("Show me, or try again?"), HasSubstr("z show me")));
}

TEST_F(Newcomer, ShowMeStarsTheBetterMoveAndTryAgainGoesBackBeforeIt) {
  open_after({5, 1, 9, 2, 3, 6, 7});
  open_review();
  click("z show me");
  EXPECT_THAT(cells_with("★"), testing::ElementsAre(testing::AnyOf(3, 7)));
  click("Space try again");
  EXPECT_EQ(round().moves().size(), 3);
  EXPECT_THAT(screen(), HasSubstr("Bob (O) to move"));
}

TEST_F(Newcomer, AQuestionTakesThePromptLine) {
  open_after({5});
  const auto row_of = [&](std::string_view words) {
    return text::decode(screen()).find(text::decode(words)) /
           static_cast<std::size_t>(window.width + 1);
  };
  const std::size_t prompt = row_of("to move");
  type("q");
  EXPECT_EQ(row_of("Quit in mid-round?"), prompt);
  EXPECT_THAT(screen(), Not(HasSubstr("to move")));
}

TEST_F(Newcomer, ACellAndEnterAfterTheRoundStartNoOther) {
  open_after({1, 4, 2, 5, 3});
  for (const std::string& choice : {std::string{"9"}, left()}) {
    wait(1s);
    type(choice + "\r");
    EXPECT_THAT(screen(), AllOf(HasSubstr("The round is over."), HasSubstr("Alice (X) wins.")));
  }
  type("\r");
  EXPECT_FALSE(round().is_over());
}

TEST_F(Newcomer, ATypedCellShowsAtOnceAndASecondReplacesIt) {
  open_after({});
  type("5");
  EXPECT_EQ(cells_with("x"), std::set{5});
  type("1");
  EXPECT_EQ(cells_with("x"), std::set{1});
  type("\r");
  EXPECT_EQ(round().moves().front().cell, cell(1));
}

TEST_F(Newcomer, ARowAndAColumnAreNotTakenForTheirLastDigit) {
  open_after({});
  type("2,2\r");
  EXPECT_THAT(round().moves(), testing::IsEmpty());
  EXPECT_THAT(screen(), Not(HasSubstr("--input")));
}

TEST_F(Newcomer, TheMouseSetsABestOf) {
  open_home();
  click("Two players");
  hear(Recalled{.login = name("alice")});
  click("no limit");
  click("best of 3");
  click("<best of 5");
  click("[ Start ]");
  EXPECT_EQ(request().terms.rounds, 3);
  EXPECT_TRUE(request().terms.best_of);
}

TEST_F(Newcomer, TheMouseReachesTheKeysThatOnlyTheHelpPageLists) {
  window = {80, 40};
  screens.resize(window);
  open_after({5});
  click("? help");
  click("Give up the round.");
  EXPECT_THAT(screen(), HasSubstr("Resign this round?"));
}

TEST_F(Newcomer, AMessageWithNoRoomIsWholeOnTheHelpPage) {
  screens.resize(window = {40, 20});
  open_match(begin(alice_and_bob({Rules::of(Game::Ultimate)})));
  type("5-5\r5-5\r");
  hear(Recorded{.warning = "the first words of a long warning, which go on for so long that two "
                           "rows cannot hold its end"});
  EXPECT_THAT(screen(), HasSubstr("(? more)"));
  type("?");
  EXPECT_THAT(screen(), HasSubstr("its end."));
}

}  // namespace
}  // namespace ttt::test
