#include <gmock/gmock.h>

#include "support/games.hpp"
#include "ttt/engine/gomocup/brain.hpp"

namespace ttt::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;
using Milliseconds = std::chrono::milliseconds;

/// Its brain always takes the first free cell.
class Gomocup : public testing::Test {
 protected:
  /// Without their messages.
  std::vector<std::string> answers_to(std::string_view script) {
    text::LineSplitter lines = engine::gomocup::command_splitter();
    lines.feed(script);
    std::vector<std::string> answers;
    while (const auto line = lines.take()) {
      if (const auto answer = brain_.answer(*line)) {
        last_answer_ = *answer;
        answers.push_back(answer->substr(answer->rfind('\n') + 1));
      }
    }
    return answers;
  }

  engine::Limits limits_after(const std::string& settings) {
    answers_to("START 15\n" + settings + "BEGIN\n");
    return limits_;
  }

  Board board_;
  engine::Limits limits_;
  engine::Choice choice_;
  std::string last_answer_;
  engine::gomocup::Brain brain_{"1.2", [this](const Board& board, const engine::Limits& limits) {
                                  board_ = board;
                                  limits_ = limits;
                                  choice_.cell = free_cells(board).front();
                                  return choice_;
                                }};
};

auto error_about(const std::string& cause) {
  return testing::AllOf(StartsWith("ERROR "), HasSubstr(cause));
}

TEST_F(Gomocup, CellsAreColumnThenRowFromZero) {
  EXPECT_THAT(answers_to("RECTSTART 6,5\nBEGIN\nTURN 5,1\n"), ElementsAre("OK", "0,0", "1,0"));
  EXPECT_EQ(diagram(board_), "X...../.....O/....../....../......");
}

TEST_F(Gomocup, CaseSpacesAndLineEndingsMakeNoDifference) {
  EXPECT_THAT(answers_to("\xEF\xBB\xBFstart\t5\r\n\r\n  Turn 0 , 0 \rabout\r\n"),
              ElementsAre("OK", "1,0", R"(name="ttt", version="1.2")"));
}

TEST_F(Gomocup, ABoardReplacesThePositionWhateverItsOrderAndCounts) {
  EXPECT_THAT(answers_to("START 5\nBEGIN\nBOARD\n4,4,2\n3,3,2\n1,0,1\n2,2,2\ndone\n"),
              ElementsAre("OK", "0,0", "0,0"));
  EXPECT_EQ(diagram(board_), ".X.../...../..O../...O./....O");
  EXPECT_EQ(board_.turn(), Mark::X);
}

TEST_F(Gomocup, TakebackAndRestartRemoveMarks) {
  EXPECT_THAT(
      answers_to("START 5\nTURN 0,0\nTAKEBACK 1,0\nTAKEBACK 0,0\nTURN 1,0\nRESTART\nBEGIN\n"),
      ElementsAre("OK", "1,0", "OK", "OK", "0,0", "OK", "0,0"));
}

TEST_F(Gomocup, WhatItCannotTakeGetsOneErrorWithTheCauseAndChangesNothing) {
  for (const auto& [script, cause] : std::vector<std::pair<std::string, std::string>>{
           {"START 21\n", "5 to 20"},
           {"START 4\n", "5 to 20"},
           {"START\n", "no size"},
           {"RECTSTART 15\n", "WIDTH,HEIGHT"},
           {"TURN 0,0\n", "taken"},
           {"TURN 5,0\n", "off the board"},
           {"TURN -1,0\n", "off the board"},
           {"TURN 99999999999,0\n", "no cell"},
           {"TURN \x1b[2J\n", "\\x1b"},
           {"TAKEBACK 3,3\n", "no mark"},
           {"BEGIN\n", "empty board"},
           {"BOARD\n1,1,1\n1,1,2\nDONE\n", "twice"},
           {"BOARD\n1,1,3\n9,9,1\nDONE\n", "no mark"},
           {"BOARD\n9,9,1\nDONE\n", "off the board"},
           {"BOARD\n1,1,1" + std::string(5000, ' ') + "\nDONE\n", "too long"},
           {"SWAP2BOARD\n1,1\n2,2\nDONE\n", "three or five"},
           {"SWAP2BOARD\n1,1,1\n2,2,2\n3,3,1\nDONE\n", "no mark"},
           {std::string(5000, 'A') + "\n", "too long"}}) {
    answers_to("START 5\nBEGIN\n");
    EXPECT_THAT(answers_to(script + "TURN 4,4\n"), ElementsAre(error_about(cause), "1,0"))
        << script;
  }
}

TEST_F(Gomocup, NoMoveIsMadeBeforeStart) {
  EXPECT_THAT(answers_to("BEGIN\nTURN 1,1\nBOARD\n1,1,1\nDONE\nRESTART\n"),
              testing::AllOf(testing::SizeIs(4), testing::Each(error_about("START"))));
}

TEST_F(Gomocup, NoMoveIsMadeAfterFiveInARowUntilItIsTakenBack) {
  EXPECT_THAT(
      answers_to(
          "START 9\nBOARD\n0,5,2\n1,5,2\n2,5,2\n3,5,2\nDONE\nTURN 4,5\nTAKEBACK 4,5\nTURN 8,8\n"),
      ElementsAre("OK", "0,0", error_about("five in a row"), "OK", "1,0"));
}

TEST_F(Gomocup, StartTakesTwentyAndBothSides) {
  EXPECT_THAT(answers_to("START 20\nTURN 19,19\nSTART 15 12\nBEGIN\n"),
              ElementsAre("OK", "0,0", "OK", "0,0"));
  EXPECT_EQ(board_.rules(), rules(12, 15, 5));
}

TEST_F(Gomocup, AnotherRuleIsRefusedAtEachRequestForAMoveUntilFreestyleReturns) {
  EXPECT_THAT(answers_to("START 15\nINFO rule 8\n"), ElementsAre("OK"));
  EXPECT_THAT(answers_to("BEGIN\nTURN 1,1\nBOARD\nDONE\nSWAP2BOARD\nDONE\n"),
              testing::AllOf(testing::SizeIs(4), testing::Each(error_about("rule"))));
  EXPECT_THAT(answers_to("INFO rule 0\nBEGIN\n"), ElementsAre("0,0"));
}

TEST_F(Gomocup, TheStandardRuleMayComeBeforeTheBoard) {
  EXPECT_THAT(answers_to("INFO rule 1\nSTART 20\nBEGIN\n"), ElementsAre("OK", "0,0"));
  EXPECT_EQ(board_.rules().rule(), Rule::Standard);
}

TEST_F(Gomocup, InRenjuTheBrainIsXOnlyIfItOpened) {
  answers_to("START 15\nINFO rule 4\nTURN 7,7\n");
  EXPECT_EQ(board_.turn(), Mark::O);
  answers_to("BOARD\n7,7,1\n8,8,2\nDONE\n");
  EXPECT_EQ(board_.turn(), Mark::X);
  EXPECT_EQ(board_.at({7, 7}), Mark::X);
}

TEST_F(Gomocup, RenjuIsRefusedOnAnotherBoard) {
  EXPECT_THAT(answers_to("START 20\nINFO rule 4\nBEGIN\n"),
              ElementsAre("OK", error_about("15x15")));
}

TEST_F(Gomocup, NoInfoIsAnswered) {
  EXPECT_THAT(
      answers_to("INFO folder C:\\brains\nINFO\nINFO game_type 1\nINFO rule x\nINFO folder " +
                 std::string(9000, 'a') + "\nPLAY 1,1\n"),
      ElementsAre(StartsWith("UNKNOWN ")));
}

TEST_F(Gomocup, AMoveComesAfterAMessageWithDepthScoreAndLine) {
  choice_.forecast = {.depth = 9, .score = -35, .nodes = 700, .line = {{0, 0}, {1, 2}}};
  answers_to("START 15\nBEGIN\n");
  EXPECT_EQ(last_answer_, "MESSAGE depth 9 score -35 nodes 700 line 0,0 2,1\n0,0");
}

TEST_F(Gomocup, AProvedScoreIsAWord) {
  choice_.bounds = {Value::Win, Value::Win};
  answers_to("START 15\nBEGIN\n");
  EXPECT_THAT(last_answer_, HasSubstr(" score win "));
}

TEST_F(Gomocup, UnderSwap2ItOpensWithThreeMarksAndGoesOnFromThem) {
  EXPECT_THAT(
      answers_to("START 5\nSWAP2BOARD\nDONE\nTURN 4,4\n"),
      ElementsAre("OK", testing::MatchesRegex("[0-4],[0-4] [0-4],[0-4] [0-4],[0-4]"), "0,0"));
  EXPECT_EQ(board_.mark_count(), 4);
}

TEST_F(Gomocup, UnderSwap2ItMovesIfTheSecondPlayerStandsWell) {
  choice_.chances = 60;
  EXPECT_THAT(answers_to("START 5\nSWAP2BOARD\n1,1\n2,2\n3,3\nDONE\nTURN 4,4\n"),
              ElementsAre("OK", "0,0", "1,0"));
  EXPECT_EQ(diagram(board_), "X..../.O.../..X../...O./....O");
}

TEST_F(Gomocup, UnderSwap2ItTakesTheFirstPlayersSideIfThatStandsBetter) {
  choice_.chances = 40;
  EXPECT_THAT(answers_to("START 5\nSWAP2BOARD\n1,1\n2,2\n3,3\n1,0\n2,0\nDONE\nTURN 4,4\n"),
              ElementsAre("OK", "SWAP", "0,0"));
  EXPECT_EQ(diagram(board_), ".OX../.X.../..O../...X./....O");
}

TEST_F(Gomocup, ATurnKeepsSomeOfItsTimeInHand) {
  EXPECT_EQ(limits_after("INFO timeout_turn 130\n").think, Milliseconds{100});
  EXPECT_EQ(limits_after("INFO timeout_turn 0\n").think, Milliseconds{0});
}

TEST_F(Gomocup, TheTimeLeftCountsUnlessTheMatchHasNoLimit) {
  EXPECT_EQ(limits_after("INFO timeout_turn 5000\nINFO time_left -5\n").think, Milliseconds{0});
  EXPECT_GT(limits_after("INFO timeout_match 0\nINFO time_left 0\n").think, Milliseconds{4000});
}

TEST_F(Gomocup, TheTimeLeftMayComeBeforeTheStartButNotFromTheLastGame) {
  const std::string limits =
      "INFO timeout_turn 5000\nINFO timeout_match 100000\nINFO time_left 300\n";
  EXPECT_LT(limits_after(limits + "START 15\n").think, Milliseconds{300});
  EXPECT_GT(limits_after(limits + "START 15\nBEGIN\nRESTART\n").think, Milliseconds{4000});
}

TEST_F(Gomocup, LimitsOfWorkAndMemoryReachTheSearchAndTheClockStillHolds) {
  const engine::Limits limits =
      limits_after("INFO max_node 300\nINFO max_depth 4\nINFO max_memory 30000000\n");
  EXPECT_EQ(limits.nodes, 300);
  EXPECT_EQ(limits.depth, 4);
  EXPECT_LT(limits.table_bytes.value(), 30'000'000);
  EXPECT_TRUE(limits.is_timed_too);
}

TEST(GomocupClock, AGameThatFillsTheBoardStaysWithinTheMatchsTime) {
  for (const int match : {1000, 15'000, 180'000}) {
    engine::gomocup::Allowance allowance;
    allowance.set("timeout_turn", 30'000);
    allowance.set("timeout_match", match);
    Milliseconds spent{};
    for (int free = Rules::max_cells; free > 0; free -= 2) {
      const Milliseconds taken = allowance.for_a_move(free).think + Milliseconds{2};
      allowance.spend(taken);
      spent += taken;
    }
    EXPECT_LT(spent.count(), match);
    EXPECT_GT(spent.count(), match / 2);
  }
}

}  // namespace
}  // namespace ttt::test
