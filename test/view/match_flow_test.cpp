#include <gmock/gmock.h>

#include "engine/coach/review.hpp"
#include "support/keys.hpp"
#include "support/seated_player.hpp"
#include "ttt/engine/engine.hpp"

namespace ttt::test {
namespace {

using namespace std::chrono_literals;
using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

class MatchFlow : public testing::Test, protected SeatedPlayer {
 protected:
  MatchFlow() { open_match(begin(alice_and_bob())); }

  void win_a_round(const Terms& terms) {
    open_match(begin(alice_and_bob(terms)));
    type("1\r4\r2\r5\r3\r");
  }

  [[nodiscard]] int round() const { return round_number(table->state.match); }
};

TEST_F(MatchFlow, TheKeysBetweenRoundsAreTheSameWithAndWithoutAgreedRounds) {
  for (const Terms& terms : {Terms{}, Terms{.rounds = 3}}) {
    win_a_round(terms);
    wait(1s);
    type("s5 z");
    EXPECT_EQ(round(), 1);
    type("y");
    EXPECT_EQ(round(), 2);
    for (const auto& [key, expected] :
         {std::pair{"n", Destination::Shell}, std::pair{"q", Destination::Shell},
          std::pair{"m", Destination::Home}}) {
      win_a_round(terms);
      type(key);
      EXPECT_EQ(destination, expected);
    }
  }
}

TEST_F(MatchFlow, EnterPlaysAgainButNotWithinHalfASecondOfTheLastMove) {
  win_a_round({});
  wait(499ms);
  type("\r");
  EXPECT_EQ(round(), 1);
  wait(1ms);
  type("\r\r");
  EXPECT_EQ(round(), 2);
  EXPECT_EQ(table->board(), ".../.../...");
}

TEST_F(MatchFlow, TheEndNamesTheWinnerAndOffersANewMatch) {
  win_a_round({.rounds = 3, .best_of = true});
  type("y1\rxy");
  EXPECT_THAT(screen(), AllOf(HasSubstr("Alice wins the match 2-0.  New match? (y/n)"),
                              HasSubstr("y new match")));
  type("y");
  EXPECT_EQ(destination, Destination::NewMatch);
}

TEST_F(MatchFlow, EscapeAsksFirstDuringARound) {
  press_escape();
  press_escape();
  EXPECT_FALSE(table->state.ended);
  press_escape();
  type("y");
  EXPECT_EQ(destination, Destination::Home);
}

TEST_F(MatchFlow, EscapeGoesStraightHomeAfterARound) {
  win_a_round({});
  press_escape();
  EXPECT_EQ(destination, Destination::Home);
}

TEST_F(MatchFlow, EscapeNeverClosesARoomUnasked) {
  open_match(seated_in_room(host_mark, {1, 4, 2, 5, 3}).state);
  press_escape();
  EXPECT_THAT(screen(), HasSubstr("Close the room"));
  EXPECT_FALSE(table->state.ended);
}

TEST_F(MatchFlow, EscapeClosesHelpAndAReviewAndNoMore) {
  win_a_round({});
  type("?");
  press_escape();
  type("v");
  ASSERT_THAT(screen(), HasSubstr("Move 5 of 5."));
  press_escape();
  EXPECT_THAT(screen(), HasSubstr("Play again?"));
  EXPECT_FALSE(table->state.ended);
}

TEST_F(MatchFlow, AReviewMarksAMistakeAndPlaysOnFromTheBetterMove) {
  open_match(begin(after_moves(alice_and_bob(), {1, 2, 5, 9, 7, 3, 4})));
  type("v");
  hear(Event{engine::deepen(std::get<JudgementOrder>(wanted_job(navigation).value()),
                            {.nodes = 100'000})});
  EXPECT_THAT(screen(), HasSubstr("2. O 2 blunder"));
  type("zy");
  EXPECT_EQ(diagram(request().opening.value().board()), "X../.O./...");
}

TEST_F(MatchFlow, ACellTypedAtAQuestionIsTheCellThatIsPlayed) {
  press_escape();
  type("1\r");
  EXPECT_EQ(table->board(), "X../.../...");
}

TEST_F(MatchFlow, MIsACellUntilTheRoundIsOver) {
  open_match(begin(alice_and_bob({rules(4, 4, 4)})), Scheme::Letter);
  type("m\r");
  EXPECT_EQ(table->board(), "..../..../..../X...");
}

TEST_F(MatchFlow, TheKeyBarListsOnlyWhatWorks) {
  EXPECT_THAT(screen(), AllOf(HasSubstr("t hint"), Not(ContainsRegex("undo|redo|review|level"))));
  type("5\r1\ru");
  EXPECT_THAT(screen(), HasSubstr("u undo   r redo"));
  open_match(against_computer(Mark::X).state);
  EXPECT_THAT(screen(), Not(ContainsRegex("Enter play|hint")));
  open_match(seated_in_room(std::nullopt, {5}).state);
  EXPECT_THAT(screen(), AllOf(HasSubstr("q quit"), Not(ContainsRegex("undo|resign|Enter"))));
}

TEST_F(MatchFlow, HelpListsOnlyWhatWorks) {
  open_match(seated_in_room(host_mark).state);
  type("?");
  EXPECT_THAT(screen(),
              AllOf(HasSubstr("Give up"), Not(ContainsRegex("best cell|level|move back"))));
}

TEST_F(MatchFlow, ThePanelHoldsTheRoundsMoves) {
  type("5\r1\r7\r3\ru");
  EXPECT_THAT(screen(),
              AllOf(ContainsRegex("Moves.*1. X 5.*2. O 1.*3. X 7"), Not(HasSubstr("4. O"))));
}

TEST_F(MatchFlow, ALongRoundKeepsItsLatestMovesInSight) {
  open_match(begin(alice_and_bob({rules(9, 9, 9)})));
  for (int number = 1; number <= 40; ++number) {
    type(std::to_string(number) + "\r");
  }
  EXPECT_THAT(screen(), ContainsRegex("39. X 39.*40. O 40"));
}

TEST_F(MatchFlow, AMatchInMidRoundHasNoWelcome) {
  EXPECT_THAT(screen(), HasSubstr("Welcome"));
  open_match(begin(after_moves(alice_and_bob(), {5})));
  EXPECT_THAT(screen(), Not(HasSubstr("Welcome")));
}

TEST(MatchAtAnySize, InATallWindowAMessageStandsUnderThePrompt) {
  SeatedPlayer player{{200, 60}};
  player.open_match(begin(alice_and_bob()));
  player.type("5\r5\r");
  EXPECT_THAT(player.screen(), ContainsRegex("to move: *\n +Last: [^\n]*\n +Not played"));
}

TEST(MatchAtAnySize, ANameWithAFullStopStaysOnOneLine) {
  for (int width = 30; width <= 100; ++width) {
    SeatedPlayer player{{width, 24}};
    player.open_match(begin(start_match({}, {{name("Dr. Who")}, {name("Bob")}})));
    for (const char* keys : {"", "5\r5\r", "u"}) {
      player.type(keys);
      ASSERT_THAT(player.screen(),
                  AllOf(HasSubstr("Dr. Who"), Not(ContainsRegex("Dr\\.( [^W]|\n)"))));
    }
  }
}

}  // namespace
}  // namespace ttt::test
