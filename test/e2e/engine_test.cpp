#include "e2e/end_to_end.hpp"

namespace ttt::test {
namespace {

using Engine = EndToEnd;

TEST_F(Engine, BlocksAFourAndEndsOnEnd) {
  Piped brain{ttt({"engine"})};
  brain.send("START 15\r\n");
  brain.await("OK\n");
  brain.send("BOARD\r\n3,7,2\r\n2,7,1\r\n4,7,2\r\n0,0,1\r\n5,7,2\r\n0,14,1\r\n6,7,2\r\nDONE\r\n");
  brain.await("\n7,7\n");
  brain.send("BOARD\r\nEnd\r\n");
  const Outcome outcome = brain.finish();
  EXPECT_THAT(outcome.out, testing::MatchesRegex("OK\nMESSAGE depth [^\n]* line 7,7[^\n]*\n7,7\n"));
  EXPECT_EQ(outcome.exit, Exit{});
}

TEST_F(Engine, EndCutsASearchShortAndNoMoveFollows) {
  Piped brain{ttt({"engine"})};
  brain.send("INFO timeout_turn 3600000\nSTART 20\nBOARD\n1,1,2\n2,2,1\n3,1,2\nDONE\n");
  brain.await("OK\n");
  brain.send("END\n");
  const Outcome outcome = brain.finish();
  EXPECT_EQ(outcome.out, "OK\n");
  EXPECT_EQ(outcome.exit, Exit{});
}

TEST_F(Engine, AScriptThatEndsWithEndGetsItsMoves) {
  Launch launch = ttt();
  launch.arguments = {"sh", "-c", R"(exec "$0" engine <<END_OF_SCRIPT
START 20
INFO timeout_turn 250
TURN 1,1
END
END_OF_SCRIPT)",
                      TTT_PROGRAM};
  EXPECT_THAT(run(launch).out, testing::MatchesRegex("OK\nMESSAGE [^\n]*\n[0-9]+,[0-9]+\n"));
}

TEST_F(Engine, StartsUnderAManagersNameWithNoArguments) {
  Launch launch = ttt();
  launch.arguments = {std::filesystem::path{TTT_PROGRAM}.replace_filename("pbrain-ttt")};
  const Outcome outcome = run(launch, "ABOUT");
  EXPECT_THAT(outcome.out, testing::StartsWith(R"(name="ttt", version=)"));
  EXPECT_EQ(outcome.exit, Exit{});
}

TEST_F(Engine, ALimitOfNodesRepeatsAGame) {
  const std::string game =
      "START 15\nINFO timeout_turn 600000\nINFO max_node 2000\nTURN 7,7\nTURN 0,0\nTURN 14,0\n";
  const std::string moves = run(ttt({"engine"}), game).out;
  EXPECT_THAT(moves, testing::MatchesRegex("OK\n(MESSAGE [^\n]*\n[0-9]+,[0-9]+\n){3}"));
  EXPECT_EQ(run(ttt({"engine"}), game).out, moves);
}

using NumberedLevels = EndToEnd;

TEST_F(NumberedLevels, OneThreeAndEightAreTheThreeNames) {
  for (const auto& [number, word] : {std::pair{"1", "easy"}, {"3", "medium"}, {"8", "hard"}}) {
    const auto match_at = [&](const char* level) {
      return run(ttt({"--computer", "both", "--rounds", "3", "--seed", "5", "--level", level})).out;
    };
    EXPECT_THAT(match_at(number), AllOf(HasSubstr("Score:"), testing::Eq(match_at(word))));
  }
}

TEST_F(NumberedLevels, AnotherNumberIsRefusedWithTheRange) {
  for (const char* level : {"0", "9", "2.5"}) {
    expect_error(run(ttt({"--computer", "o", "--level", level})), 2, "1 to 8");
  }
}

TEST_F(NumberedLevels, AChangeToOneIsResumed) {
  const std::string file = sandbox_.path("match.ttt");
  run(ttt({"--p1", "Alice", "--computer", "o", "--save", file}), "1\n");
  run(ttt({"resume", file}), "resign\nlevel 5\ny\n1\n");
  EXPECT_THAT(run(ttt({"resume", file})).out, HasSubstr("at level 5."));
}

TEST_F(NumberedLevels, AChangeBeforeTheFirstMoveIsTheLevelThatHistoryNames) {
  Terminal game{ttt({"--p1", "Alice", "--computer", "o"})};
  game.await("Level 3 (medium)");
  game.type("s1\r");
  game.await("2. O");
  EXPECT_THAT(run(ttt({"history"})).out, HasSubstr("Computer, level 4,"));
}

TEST_F(NumberedLevels, TheNextIsSuggestedInBothViewsAfterThreeWinsRunning) {
  const std::string win = "resign o\nround\n";
  const std::string record =
      "ttt record 1\nsize 3x3\nwin 3\nstart x\nthink 9\ncomputer medium\nseed 1\n"
      "seat x person Alice\nseat o computer Computer\n"
      "move x 2,2\n" +
      win + "move x 2,2\n" + win + "move x 1,1\nmove o 2,1\nmove x 1,2\nmove o 2,2\n";
  const std::string file = sandbox_.path("match.ttt");
  write_file(file, record);
  EXPECT_THAT(run(ttt({"resume", file}), "3\n").out,
              has_line("3 wins in a row! To try level 4, type level 4."));
  write_file(file, record);
  Terminal game{ttt({"resume", file})};
  game.await("to move");
  game.type("3\r");
  game.await("3 wins in a row!");
  game.type("s");
  game.await("Level 4");
}

}  // namespace
}  // namespace ttt::test
