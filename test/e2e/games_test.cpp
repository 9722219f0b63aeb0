#include "e2e/rooms.hpp"
#include "harness/caller.hpp"

namespace ttt::test {
namespace {

using GamesInLines = Rooms;

TEST_F(GamesInLines, UltimateAnnouncesBoardsAndTeachesItsRules) {
  const std::string out = run(alice_and_bob({"--game", "ultimate", "--no-grid"}),
                              "51\n9-9\n5\n2\n5 \n3\n3 5\n5-9\nboard\nmoves\nq\n")
                              .out;
  EXPECT_THAT(out,
              AllOf(has_line("Not played: Alice sent you to board 1."),
                    has_line("Alice (X) plays 5-3.\nAlice (X) takes board 5."),
                    has_line("Not played: board 5 is won, so it is closed."),
                    has_line("Board 5: won by X."), has_line("Moves: 5-1 1-5 5-2 2-5 5-3 3-5")));
}

TEST_F(GamesInLines, AVanishedMarkIsAnnouncedAfterItsMove) {
  EXPECT_THAT(
      run(alice_and_bob({"--game", "vanishing"}), "1\n4\n2\n6\n8\n9\n1\n5\nn\n").out,
      AllOf(HasSubstr("vanishes only after"), has_line("Alice (X) plays 5.\nX vanishes from 1."),
            has_line("Alice (X) wins.")));
}

TEST_F(GamesInLines, MisereIsLostByALineAndReviewed) {
  EXPECT_THAT(run(alice_and_bob({"--game", "Misère"}), std::string{piped_win} + "review\nn\n").out,
              AllOf(has_line("Bob (O) wins."), HasSubstr("Move 5")));
}

TEST_F(GamesInLines, TheComputerPlaysEachToItsEndAndGivesHints) {
  for (const char* game : {"ultimate", "misere", "vanishing"}) {
    EXPECT_THAT(run(ttt({"--game", game, "--computer", "both", "--level", "hard", "--think", "2",
                         "--rounds", "1"}))
                    .out,
                HasSubstr("\nScore: "));
    EXPECT_THAT(run(alice_and_bob({"--game", game, "--think", "20"}), "hint\nq\n").out,
                HasSubstr("Hint: "));
  }
}

TEST_F(GamesInLines, GomokuIsFiveInARowInLetters) {
  EXPECT_THAT(run(alice_and_bob({"--game", "gomoku"}), "o15\nq\n").out,
              has_line("Alice (X) plays o15."));
  EXPECT_THAT(run(alice_and_bob({"--game", "gomoku", "--size", "6"}), "q\n").out,
              HasSubstr("5 in a row"));
}

TEST_F(GamesInLines, AGameWithOneBoardRefusesAnother) {
  expect_error(run(ttt({"--game", "ultimate", "--size", "9"})), 2, "one board");
  expect_error(run(ttt({"host", "lunch", "--game", "misere", "--win", "3"})), 2, "--win");
  expect_error(run(ttt({"--game", "gomoku", "--win", "4"})), 2, "five in a row");
  expect_error(run(ttt({"--game", "chess"})), 2, "vanishing");
}

TEST_F(GamesInLines, AnalyzeJudgesAListOfMoves) {
  const std::string diagram = run(ttt({"analyze", "XO./.X./..."})).out;
  for (const char* moves : {"1 2 5", "Moves: 1 2 5", "1, 2, 5", "1,2,5"}) {
    EXPECT_EQ(run(ttt({"analyze", "--moves", moves})).out, diagram) << moves;
  }
  EXPECT_EQ(run(ttt({"analyze", "--input", "coords", "--moves", "1,1 1,2 2,2"})).out,
            run(ttt({"analyze", "--input", "coords", "XO./.X./..."})).out);
  EXPECT_THAT(run(ttt({"analyze", "--game", "vanishing", "--moves", ""})).out,
              AllOf(has_line("value: win"), has_line("1,2 win"), has_line("2,2 draw")));
  EXPECT_THAT(run(ttt({"analyze", "--game", "misere", "XXX/OO./..."})).out, "status: o-wins\n");
  EXPECT_EQ(
      occurrences(run(ttt({"analyze", "--game", "ultimate", "--think", "5", "--moves", "5-3"})).out,
                  " unknown"),
      10);
}

TEST_F(GamesInLines, AnalyzeNamesTheMoveThatCannotBePlayed) {
  expect_error(run(ttt({"analyze", "--game", "ultimate", "--moves", "5-3 1-1"})), 2,
               "move 2: Player 1 sent you to board 3");
  expect_error(run(ttt({"analyze", "--moves", "5 x"})), 2, "move 2: \"x\" is not a cell");
  expect_error(run(ttt({"analyze", "--game", "vanishing", "X../.../..."})), 2, "--moves");
  expect_error(run(ttt({"analyze", "X../.../...", "--moves", "1"})), 2, "--moves");
}

TEST_F(GamesInLines, ARoomCarriesAnyGame) {
  auto host = enter(alice({"--game", "vanishing"}));
  host->send("1\n2\n8\n5\nn\n");
  EXPECT_THAT(run(bob({"--input", "letter"}), "d\nf\ni\n").out,
              AllOf(has_line("X vanishes from a."), has_line("Alice (X) wins.")));
}

TEST_F(GamesInLines, ARoomSendsItsRecordAndThenWhatHappens) {
  auto host = enter(alice({"--rounds", "1"}));
  auto watcher = enter(ttt({"watch", "lunch"}));
  const Caller guest{folder(), "hello 4 join Bob\n"};
  const std::string user = std::to_string(geteuid());
  EXPECT_EQ(
      guest.hear("watchers 1\n"),
      "ttt record 4\nsize 3x3\nwin 3\nstart x\nrounds 1\nthink 1000\nroom lunch\nseat x login " +
          user + " Alice\nseat o open\njoin o login " + user + " Bob\nhere o\nready\nwatchers 1\n");
  host->send("5\n");
  EXPECT_EQ(guest.hear("\n"), "move x 2,2\n");
  guest.say("resign\n");
  EXPECT_EQ(guest.hear(), "resign o\ndone\nleft x\n");
}

}  // namespace
}  // namespace ttt::test
