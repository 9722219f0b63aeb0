#include <unistd.h>

#include "e2e/end_to_end.hpp"

namespace ttt::test {
namespace {

using LineMode = EndToEnd;

TEST_F(LineMode, PlaysARoundInTheFixedWording) {
  const Outcome outcome = run(alice_and_bob(), piped_win);
  EXPECT_EQ(outcome.exit, Exit{});
  EXPECT_THAT(outcome.out,
              AllOf(HasSubstr("Welcome, Alice. You are X.\nWelcome, Bob. You are O."),
                    has_line("Bob (O) plays 4.\n\n X | 2 | 3\n---+---+---\n O | 5 | 6"),
                    has_line("Alice (X) wins.\nScore: Alice 1, Bob 0, draws 0."),
                    has_line("Play again? (y/n) "), Not(HasSubstr("\x1b"))));
  EXPECT_EQ(outcome.err, "");
  EXPECT_THAT(sandbox_.records(), testing::IsEmpty());
}

TEST_F(LineMode, MovesAsPeopleSaveThemGiveTheSameTranscript) {
  const std::string clean = run(alice_and_bob(), piped_win).out;
  for (const std::string& moves : std::vector<std::string>{
           "1\r\n4\r\n2\r\n5\r\n3\r\n", "\uFEFF1\n4\n2\n5\n3", " 1 \n\n\t4\n \n2\n５\n3\n",
           to_utf16("\uFEFF1\r\n4\r\n2\r\n5\r\n3\r\n", false)}) {
    EXPECT_EQ(run(alice_and_bob(), moves).out, clean);
  }
}

TEST_F(LineMode, EachRefusalHasItsCauseAndCostsNoTurn) {
  const std::string out = run(alice_and_bob(), "1\n1\n10\n2abc\n1,3\n\x1b[2J\n4\n2\n5\n3\n").out;
  EXPECT_THAT(out, AllOf(has_line("Not played: 1 is taken by Alice (X)."),
                         HasSubstr("\nNot played: \"10\" is off the board"),
                         HasSubstr("\nNot played: \"2abc\" is not a cell"),
                         HasSubstr("\"1,3\" is not a cell; type a number from 1 to 9."),
                         has_line("Alice (X) wins."), Not(HasSubstr("\x1b"))));
}

TEST_F(LineMode, AHugeLineIsRefusedOnce) {
  const std::string huge(std::size_t{4} << 20U, '5');
  const std::string out = run(alice_and_bob(), huge + "\n" + std::string{piped_win}).out;
  EXPECT_EQ(occurrences(out, "Not played: "), 1);
  EXPECT_THAT(out, AllOf(HasSubstr("4 KiB"), has_line("Alice (X) wins.")));
}

TEST_F(LineMode, NamesAreAskedForUntilTheyWillDo) {
  EXPECT_THAT(run(ttt(), "Zo\xEB\n Zoë \n\n" + std::string{piped_win}).out,
              AllOf(HasSubstr("UTF-8"), has_line("Score: Zoë 1, Player 2 0, draws 0.")));
}

TEST_F(LineMode, YesStartsARematchAndAnythingElseIsAskedAgain) {
  const std::string round{piped_win};
  const Outcome outcome =
      run(alice_and_bob({"--start", "alternate"}), round + "5\nYES\n" + round + "no\n1\n");
  EXPECT_EQ(outcome.exit, Exit{});
  EXPECT_EQ(occurrences(outcome.out, "\nPlay again? (y/n) "), 3);
  EXPECT_THAT(outcome.out, has_line("Score: Alice 1, Bob 1, draws 0."));
}

TEST_F(LineMode, AgreedRoundsAreNotAskedAbout) {
  const Outcome outcome =
      run(alice_and_bob({"--rounds", "2"}), "resign\n1\n2\n3\n5\n4\n6\n8\n7\n9\n");
  EXPECT_EQ(outcome.exit, Exit{});
  EXPECT_THAT(outcome.out, AllOf(has_line("Bob (O) wins."), Not(HasSubstr("Play again")),
                                 has_line("It's a draw.\nScore: Alice 0, Bob 1, draws 1.")));
}

TEST_F(LineMode, UndoAtTheRematchQuestionTakesBackThePoint) {
  EXPECT_THAT(run(alice_and_bob(), std::string{piped_win} + "undo\n9\n6\n").out,
              has_line("Score: Alice 0, Bob 1, draws 0."));
}

TEST_F(LineMode, HIsACellAndBoardSpeaksThePosition) {
  const Outcome outcome = run(alice_and_bob({"--input", "letter"}), "h\nboard\nhelp\nq\n");
  EXPECT_EQ(outcome.exit, Exit{});
  EXPECT_THAT(outcome.out, AllOf(has_line("Alice (X) plays h."), HasSubstr("resign"),
                                 has_line("Row 3: h is X.")));
}

TEST_F(LineMode, NoGridSaysEachMoveAndDrawsNothingAlsoAtATerminal) {
  Terminal game{alice_and_bob({"--no-grid", "--size", "15", "--input", "letter"})};
  game.type("h8\rq\r");
  EXPECT_EQ(game.finish(), Exit{});
  EXPECT_THAT(game.output(), AllOf(HasSubstr("Alice (X) plays h8.\r\nBob (O) to move: "),
                                   Not(HasSubstr("  .")), Not(HasSubstr("\x1b"))));
}

TEST_F(LineMode, InputThatEndsEarlyIsAnError) {
  expect_error(run(ttt(), "Alice\n"), 1, "input ended");
  expect_error(run(alice_and_bob(), "1\n"), 1, "input ended");
  Launch closed = alice_and_bob();
  closed.in_child = [] { close(STDIN_FILENO); };
  expect_error(run(closed), 1, "input ended");
}

TEST_F(LineMode, AClosedOutputEndsAWaitingGame) {
  Piped game{alice_and_bob()};
  game.await("Alice (X) to move: ");
  game.close_output();
  expect_error(game.finish(), 1, "closed");
}

using Computer = EndToEnd;

TEST_F(Computer, ASeedRepeatsTheWholeTranscript) {
  const auto transcript = [&](const std::string& seed) {
    return run(ttt({"--computer", "both", "--rounds", "6", "--seed", seed})).out;
  };
  EXPECT_THAT(transcript("1"), HasSubstr("\nScore: Computer 1 "));
  EXPECT_EQ(transcript("1"), transcript("1"));
  EXPECT_NE(transcript("1"), transcript("2"));
}

TEST_F(Computer, UndoTakesBackItsReplyAndTheLevelChangesBetweenRounds) {
  const std::string out = run(ttt({"--p1", "Alice", "--computer", "o", "--level", "easy"}),
                              "1\nundo\nboard\nresign\nlevel hard\ny\n1\nq\n")
                              .out;
  EXPECT_THAT(out,
              AllOf(Not(HasSubstr(" is O")), has_line("The level is now 8 (hard)."),
                    HasSubstr("Computer (O) plays 5.\n\n X | 2 | 3\n---+---+---\n 4 | O | 6")));
}

TEST_F(Computer, HintsAndReviewsTeach) {
  const std::string out =
      run(alice_and_bob(), "1\nhint\n2\n5\nhint\n9\n7\n3\nhint\n4\nreview\n").out;
  EXPECT_THAT(
      out, AllOf(HasSubstr("\nHint: Take 5. It guards against a forced win"),
                 has_line("To try again from move 2, type: retry 2"),
                 has_line("Hint: Take 4. That wins."), has_line("Move 2 was a blunder. Better: 5."),
                 HasSubstr("For example, with X to move: ")));
}

TEST_F(Computer, AHintNamesAForksCells) {
  EXPECT_THAT(run(alice_and_bob(), "1\n5\n9\n3\nhint\nq\n").out,
              has_line("Hint: Take 7. It makes two threats at once, to win at 4 or at 8. Bob "
                       "cannot stop you from winning."));
}

TEST_F(Computer, ADrawnRoundIsDecidedByNoMoveAndCanBeTriedAgain) {
  EXPECT_THAT(run(alice_and_bob(), "5\n2\n8\n1\n3\n7\n4\n6\n9\nreview\nretry 3\nmoves\nq\n").out,
              AllOf(HasSubstr("\nMove 3 was a missed win. Better: "),
                    Not(HasSubstr("turning point")), has_line("Moves: 5 2")));
}

TEST_F(Computer, AWarningComesOnceBeforeAMoveThatLosesAtOnce) {
  const Arguments options{"--p1", "Alice", "--computer", "o", "--level", "hard", "--warn"};
  const std::string out = run(ttt(options), "1\n2\n4\n4\nn\n").out;
  EXPECT_THAT(out, AllOf(HasSubstr("\nCareful: O can win at 7."), has_line("Computer (O) wins.")));
  EXPECT_EQ(occurrences(out, "Careful"), 1);
}

TEST_F(Computer, KeysResizeAndQuitAnswerWhileItThinks) {
  Terminal game{ttt({"--p1", "Alice", "--computer", "o", "--level", "hard", "--size", "19",
                     "--think", "3600000"})};
  game.await("Alice (X) to move");
  game.await([&] { return occurrences(game.screen(), "·") == 361; }, "every cell");
  game.type("10,10\r");
  game.await("Computer (O) is thinking");
  game.resize({20, 12});
  game.await("It needs");
  game.resize({80, 24});
  game.await("is thinking");
  game.type("u");
  game.await("Alice (X) to move");
  game.type("\r");
  game.await("is thinking");
  game.type("qy");
  EXPECT_EQ(game.finish(), Exit{});
}

}  // namespace
}  // namespace ttt::test
