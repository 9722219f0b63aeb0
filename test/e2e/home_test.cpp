#include "e2e/rooms.hpp"

namespace ttt::test {
namespace {

class FrontDoor : public Rooms {
 protected:
  static void go_home_in_mid_round(Terminal& game) {
    game.type("\x1b");
    game.await("keep playing");
    game.type("y");
  }
};

TEST_F(FrontDoor, ANewcomerPlaysTwoDifferentMatchesAndLeaves) {
  for (const Window window : {Window{}, Window{30, 10}}) {
    const Sandbox fresh;
    Terminal game{fresh.ttt({}), window};
    game.await("Two players");
    game.type("\rAlice\rMaxy\r");
    game.await("Alice (X) to move");
    game.type(typed_win);
    game.await("Alice (X) wins.");
    game.type("m");
    game.await("Alice 1-0 Maxy");
    game.type(down() + "\r" + down(2) + "h\r");
    game.await("Alice (X) to move");
    game.type("1\r");
    game.await("plays 5.");
    game.type("xy");
    game.await("Computer (O) wins.");
    game.type("n");
    EXPECT_EQ(game.finish(), Exit{});
    EXPECT_EQ(game.modes(), Modes{});
    EXPECT_TRUE(game.shows("Score: Alice 0, Computer 1"));
    EXPECT_EQ(fresh.records().size(), 2);
  }
}

TEST_F(FrontDoor, TheNextLaunchRemembersTheLastMatchButOptionsDoNot) {
  Terminal first{alice_and_bob({"--size", "15"})};
  first.await("to move");
  first.type("8,8\rxyn");
  first.finish();

  Terminal bare{ttt()};
  bare.await("Two players");
  bare.type("\r\r\r");
  bare.await("Welcome, Bob.");
  bare.await("5 in a row wins");

  Terminal flagged{ttt({"--computer", "o"})};
  flagged.await("Your name");
  flagged.type("\r");
  flagged.await("3 in a row wins");
  EXPECT_THAT(run(ttt(), "\n\nq\n").out,
              AllOf(HasSubstr("Welcome, Player 1."), HasSubstr("3 in a row")));
}

TEST_F(FrontDoor, AMatchLeftForHomeContinuesHoweverItIsSaved) {
  for (const Arguments& saving :
       {Arguments{}, Arguments{"--no-save"}, Arguments{"--save", sandbox_.path("own.ttt")}}) {
    Terminal game{alice_and_bob(saving)};
    game.await("to move");
    game.type(std::string{typed_win} + "y7\r");
    go_home_in_mid_round(game);
    game.click(game.await("Alice 1-0 Bob"));
    game.await("Round 2");
    game.await("Alice (X) plays 7.");
  }
}

TEST_F(FrontDoor, TheScoreOutlastsTheHomeScreenButNotANo) {
  Terminal game{alice_and_bob()};
  game.await("to move");
  game.type(std::string{typed_win} + "mq");
  EXPECT_EQ(game.finish(), Exit{});
  EXPECT_TRUE(game.shows("To resume the match: ttt resume"));
  EXPECT_THAT(run(ttt({"resume"}), "n\n").out, has_line("Score: Alice 1, Bob 0, draws 0."));
  expect_error(run(ttt({"resume"})), 1, "no unfinished match");
}

TEST_F(FrontDoor, ANewMatchFollowsOneThatEndedAndGetsItsOwnRecord) {
  Terminal game{alice_and_bob({"--best-of", "1", "--save", sandbox_.path("own.ttt")})};
  game.await("to move");
  game.type(typed_win);
  game.await("Alice wins the match 1-0.");
  game.type("y5\r");
  game.await("Bob (O) to move");
  EXPECT_THAT(read_file(sandbox_.records().at(0)),
              AllOf(HasSubstr("best-of 1"), testing::EndsWith("Bob\nmove x 2,2\n")));
}

TEST_F(FrontDoor, AnOpenListShowsANewRoomAndItsGuestComesHomeWhenItCloses) {
  Terminal guest{ttt()};
  guest.await("Two players");
  guest.type(down(2) + "\r");
  guest.await("No room is open");
  auto host = enter(alice());
  guest.click(guest.await("/lunch"));
  guest.await("Your name");
  guest.type("Bob\r");
  host->await("Bob (O) has joined.");
  host->send("quit\n");
  guest.await("Alice (X) has left");
  guest.await("Two players");
}

TEST_F(FrontDoor, ARoomThatCannotBeHostedBringsTheFormBack) {
  auto host = enter(ttt({"host", "game", "--name", "Alice"}));
  Terminal game{ttt()};
  game.await("Two players");
  game.type(down(2) + "\r\rBob\r\r\r");
  game.await("is taken");
  EXPECT_TRUE(game.shows("Bob"));
}

TEST_F(FrontDoor, NoSaveOutlastsASavedMatchInARoom) {
  auto host = enter(alice());
  auto guest = enter(bob());
  host->send("5\n");
  guest->await("plays 5.");
  kill(host);
  Terminal game{ttt({"--no-save"})};
  game.click(game.await("Continue"));
  game.await("plays 5.");
  go_home_in_mid_round(game);
  game.click(game.await("Two players"));
  game.await("X is");
  game.type("\r\r");
  game.await("Welcome");
  game.type("1\r");
  game.await("plays 1.");
  EXPECT_EQ(sandbox_.records().size(), 1);
}

TEST_F(FrontDoor, AWarningOutlastsTheKeysThatCameBeforeItAndLostMovesAreNamedOnLeaving) {
  write_file(sandbox_.path("file"), "");
  Terminal game{alice_and_bob({}, {{"HOME", sandbox_.path("file")}})};
  game.await("to move");
  game.type("1\r4\r");
  game.await("plays 4.");
  game.await("Warning");
  game.type("qy");
  EXPECT_EQ(game.finish(), Exit{});
  EXPECT_TRUE(game.shows("The last 2 moves were not saved."));
}

TEST_F(FrontDoor, TheMatchJustLeftIsDeletedThoughAQuitFollowsAtOnce) {
  Terminal game{alice_and_bob()};
  game.await("to move");
  game.type("5\r");
  go_home_in_mid_round(game);
  game.click(game.await("Past games"));
  game.await("unfinished");
  game.type("d");
  game.await("for good?");
  game.type("yq");
  EXPECT_EQ(game.finish(), Exit{});
  EXPECT_THAT(sandbox_.records(), testing::IsEmpty());
  EXPECT_FALSE(game.shows("To resume"));
}

TEST_F(FrontDoor, CtrlDLeavesAForm) {
  Terminal game{ttt()};
  game.await("Two players");
  game.type("\r\x04");
  EXPECT_EQ(game.finish(), Exit{});
  EXPECT_EQ(game.modes(), Modes{});
}

}  // namespace
}  // namespace ttt::test
