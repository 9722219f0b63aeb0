#include "e2e/end_to_end.hpp"

namespace ttt::test {
namespace {

using Studying = EndToEnd;

constexpr const char* five_in_a_row = "h8 a1 h9 a2 h10 a3 h11 a4 h12";

TEST_F(Studying, LineModePrintsTheReviewOfAGame) {
  EXPECT_THAT(run(ttt({"study", "--moves", "5 2 8 1 3 4 7"})).out,
              AllOf(HasSubstr("\nMove 6 was a blunder. Better: 7.\n"),
                    has_line("Chances for X: 50 50 100 50 50 50 100 100")));
}

TEST_F(Studying, LineModePrintsTheAnalysisOfAPosition) {
  EXPECT_EQ(run(ttt({"study", "XO./.X./..."})).out, run(ttt({"analyze", "XO./.X./..."})).out);
}

TEST_F(Studying, AFileGivesWhatItsMovesGiveHoweverItWasSaved) {
  const std::string expected = run(ttt({"study", "--moves", "5 1 9"})).out;
  for (const std::string& text :
       {std::string{"5 1 9"}, std::string{"\xEF\xBB\xBF\r\n1. 5 1\r\n2. 9\r\n\r\n"}}) {
    write_file(sandbox_.path("game.txt"), text);
    EXPECT_EQ(run(ttt({"study", sandbox_.path("game.txt")})).out, expected);
    EXPECT_EQ(run(ttt({"study", "-"}), text).out, expected);
  }
}

TEST_F(Studying, ABadFileIsNamedWithTheCause) {
  const std::string file = sandbox_.path("game.sgf");
  expect_error(run(ttt({"study", file})), 1, file);
  write_file(file, "");
  expect_error(run(ttt({"study", file})), 1, file + ": it is empty");
  write_file(file, "(;GM[4];B[hh];W[hh])");
  expect_error(run(ttt({"study", file})), 1, file + ": move 2: h8 is taken");
  write_file(file, std::string(2U << 20U, '('));
  expect_error(run(ttt({"study", file})), 1, "the limit is 1 MiB");
}

TEST_F(Studying, ABinaryFileIsToldWhichFormatsAreRead) {
  write_file(sandbox_.path("game.pos"), "\x03pq\x80");
  expect_error(run(ttt({"study", sandbox_.path("game.pos")})), 1,
               "This format is not read. Those that are: SGF");
}

constexpr const char* two_threes_on_h8 = "f8 a1 g8 c1 h6 e1 h7 g1";

TEST_F(Studying, AReviewAndAnAnalysisStateTheRule) {
  EXPECT_THAT(run(ttt({"study", "--think", "1", "--moves", "h8"})).out,
              testing::StartsWith("Rule: freestyle.\n"));
  EXPECT_THAT(
      run(ttt({"analyze", "--think", "1", "--rule", "renju", "--moves", two_threes_on_h8})).out,
      testing::EndsWith("\nrule: renju\nforbidden: 8,8\n"));
}

TEST_F(Studying, AForbiddenMoveCostsNoTurnAndTheRuleIsSaved) {
  const std::string file = sandbox_.path("match.ttt");
  run(alice_and_bob({"--rule", "renju", "--moves", two_threes_on_h8, "--save", file}), "q\n");
  EXPECT_THAT(
      run(ttt({"resume", file, "--input", "letter"}), "h8\nh9\n").out,
      AllOf(has_line(
                "Not played: two open threes at once are forbidden to X, and h8 would make them."),
            has_line("Alice (X) plays h9.")));
}

TEST_F(Studying, EveryLineOfAFileAndOfTheBoardIsSavedAndExported) {
  const std::string file = sandbox_.path("game.sgf");
  write_file(file, "(;RE[W+R];B[hh](;W[ii]C[Solid.])(;W[aa]))");
  Terminal board{ttt({"study", file, "--think", "1"})};
  board.await("Rule: freestyle.");
  board.type("\x1b[F%");
  board.await("What if: move 2.");
  board.type("\x1b[3~");
  board.await("deleted.");
  board.type("g7\rx");
  board.await("study-1.ttt");
  EXPECT_THAT(run(ttt({"study", "study-1.ttt", "--export", "sgf"})).out,
              HasSubstr("RE[W+R]\n;B[hh](\n;W[ii]C[Solid.])(\n;W[gg]))"));
}

TEST_F(Studying, AMatchStartsAfterTheGivenMovesAndSavesThem) {
  const std::string file = sandbox_.path("match.ttt");
  EXPECT_THAT(run(alice_and_bob({"--moves", "1 4 2 5", "--save", file}), "3\n").out,
              has_line("Alice (X) wins."));
  EXPECT_THAT(run(ttt({"replay", file})).out, has_line("Moves: 1 4 2 5 3"));
}

TEST_F(Studying, AnExportedRoundOpensAgain) {
  const std::string file = sandbox_.path("match.ttt");
  run(alice_and_bob({"--game", "gomoku", "--moves", "h8 i7", "--save", file}), "a15\n");
  for (const char* format : {"sgf", "psq"}) {
    const std::string exported = run(ttt({"replay", file, "--export", format})).out;
    EXPECT_THAT(run(ttt({"study", "-", "--think", "1"}), exported).out,
                testing::ContainsRegex("took h8.*took i7.*Move 3: [^\n]* took a15"));
  }
}

TEST_F(Studying, OnlyFiveInARowIsExported) {
  const std::string file = sandbox_.path("match.ttt");
  run(alice_and_bob({"--save", file}), piped_win);
  expect_error(run(ttt({"replay", file, "--export", "sgf"})), 1, "only five in a row");
}

TEST_F(Studying, AnalyzeNamesItsMoveAsThePlayerWouldTypeIt) {
  EXPECT_THAT(run(ttt({"analyze", "--game", "gomoku", "--moves", "h8 h7 h9 a1 h10 a3 h11 a5"})).out,
              AllOf(has_line("best: 12,8"),
                    testing::EndsWith("\nmove: h12\nchances: 100\nrule: freestyle\n")));
}

TEST_F(Studying, AnalyzeEndsWithTheBoardAndTheVerdictAtATerminal) {
  Terminal shell{ttt({"analyze", "XX./OO./..."})};
  shell.await("X can win, whatever O does. X should play 3.");
}

TEST_F(Studying, AVerdictTooLongForTheListIsAMarkAndNotHalfAWord) {
  Terminal game{ttt({"study", "--moves", "h10 a1 i10 a3 j10 a5 k10 a7 h12"})};
  game.await("9. X h12 !");
}

TEST_F(Studying, AMoveIsTriedAndTakenBack) {
  Terminal game{ttt({"study", "--moves", "1 4 2 5 3"})};
  game.await("Better: 5.");
  game.type("z");
  game.await("What if: move 2.");
  game.type("9\r");
  game.await("What if: move 3.");
  game.type("u");
  game.await("Move 2 of 5.");
}

TEST_F(Studying, AClickOnTheListShowsThatMove) {
  Terminal game{ttt({"study", "--moves", "1 4 2 5 3"})};
  game.await("Better: 5.");
  game.click(game.await("3. X 2"));
  game.await("Move 3 of 5.");
}

TEST_F(Studying, APastedGameOpensAndABadOneLeavesTheBoard) {
  Terminal game{ttt({"study"})};
  game.await("paste a game");
  game.paste("(;GM[4]SZ[15]\n;B[hh];W[ig])");
  game.await("Move 2 of 2.");
  game.paste("h8 h8");
  game.await("Not read");
  EXPECT_TRUE(game.shows("Move 2 of 2."));
}

TEST_F(Studying, OneKeyShowsAndCopiesTheLineToSend) {
  Terminal game{ttt({"study", "--moves", five_in_a_row})};
  game.await("Move 9 of 9.");
  game.type("w");
  game.await("ttt study --game gomoku --moves");
  game.await([&] { return occurrences(game.output(), "\x1b]52;") == 1; }, "the copy");
}

TEST_F(Studying, OneKeySavesANewFileEachTime) {
  Terminal game{ttt({"study", "--moves", "5 1"})};
  game.await("Move 2 of 2.");
  game.type("x9\rx");
  game.await("study-2.ttt");
  EXPECT_THAT(run(ttt({"replay", sandbox_.path("study-1.ttt")})).out, has_line("Moves: 5 1"));
  EXPECT_THAT(run(ttt({"replay", sandbox_.path("study-2.ttt")})).out, has_line("Moves: 5 1 9"));
}

TEST_F(Studying, PlayGoesOnAgainstTheComputerAsANewMatch) {
  Terminal game{ttt({"study", "--moves", "1 4 2 5 9 6"})};
  game.await("Better: ");
  game.type("\x1b[F" + left(2) + "y");
  game.await("Computer");
  game.type("3\r");
  game.await("(X) wins.");
  EXPECT_THAT(run(ttt({"replay"})).out, has_line("Moves: 1 4 2 5 3"));
}

TEST_F(Studying, APositionIsSavedWithTheMovesAfterIt) {
  Terminal game{ttt({"study", "x../.o./..."})};
  game.await("to move");
  game.type("9\r3\r7\rx");
  game.await("study-1.ttt");
  EXPECT_THAT(run(ttt({"replay", sandbox_.path("study-1.ttt")})).out,
              has_line("Position: x../.o./...\nMoves: 9 3 7"));
}

TEST_F(Studying, PlayingOnFromAPositionIsSaved) {
  Terminal game{ttt({"study", "xx./oo./..."})};
  game.await("to move");
  game.type("y");
  game.await("Computer");
  game.type("3\r");
  game.await("(X) wins.");
  EXPECT_THAT(run(ttt({"replay"})).out, has_line("Position: xx./oo./...\nMoves: 3"));
}

TEST_F(Studying, AnSgfFileIsConvertedFromItsOwnCharacterSet) {
  const std::string file = sandbox_.path("game.sgf");
  // The second byte of the first name is that of a backslash.
  for (const auto& [heading, name] :
       {std::pair<std::string, std::string>{"CA[Shift_JIS]PB[\x95\x5C]", "表"},
        {"CA[Shift_JIS]PB[\x95\x5C\\]]", "表]"},
        {"CA[gb2312]PB[\xBA\xDA\xB7\xBD]", "黑方"},
        {"CA[gb2312]PB[黑方]", "黑方"}}) {
    write_file(file, "(;GM[4]" + heading + ";B[hh];W[ii])");
    EXPECT_THAT(run(ttt({"study", file, "--think", "1"})).out, HasSubstr(name + " (X) took h8"));
  }
}

TEST_F(EndToEnd, NoCopyIsSentThatGnuScreenWouldSpillOnTheBoard) {
  std::string moves;
  for (int cell = 0; cell < 160; ++cell) {
    moves += std::to_string(cell / 18 + 1) + "," + std::to_string(cell % 18 + 1) + " ";
  }
  for (const std::string term : {"xterm", "screen"}) {
    Terminal game{
        ttt({"study", "--size", "19", "--win", "19", "--moves", moves}, {{"TERM", term}})};
    game.await("of 160");
    game.type("w");
    game.await("Copied");
    game.type("\x04");
    game.finish();
    EXPECT_EQ(occurrences(game.output(), "\x1b]52;"), term == "screen" ? 0 : 1);
  }
}

}  // namespace
}  // namespace ttt::test
