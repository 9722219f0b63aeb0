// A club as its members see it.

#include <sys/resource.h>
#include <csignal>

#include "e2e/clubs.hpp"

namespace ttt::test {
namespace {

TEST_F(Clubs, TheEntranceAsksInTheFixedOrder) {
  EXPECT_THAT(
      run(member(), "Alice\r\nabc\r\n1234\r\n1235\r\n1234\r\n1234\r\n").out,
      testing::StartsWith("Your name: \nChoose a PIN: \nA PIN has 4 to 64 characters, of any "
                          "kind.\nChoose a PIN: \nPIN again: \nThe two PINs differ.\nChoose a "
                          "PIN: \nPIN again: \nWelcome, Alice.\n"));
  const Outcome again = run(member(), "alice\n4321\n\nBob\n\nALICE\n1234\n");
  EXPECT_THAT(again.out, AllOf(testing::StartsWith("Your name: \nPIN: \nWrong PIN.\n"),
                               has_line("Welcome, Alice.")));
  EXPECT_EQ(again.exit, Exit{});
}

TEST_F(Clubs, APinIsNeverEchoedAndTheTerminalIsLeftAsItWas) {
  for (const Arguments& arguments : {Arguments{"--shared"}, {"--shared", "--no-grid"}}) {
    Terminal game{ttt(arguments)};
    give_name(game, "Alice");
    game.await("Choose a PIN:");
    game.type("zebra?\r");
    game.await("PIN again:");
    game.type("zebra");
    game.process().signal(SIGTERM);
    game.finish();
    EXPECT_THAT(game.output(), Not(HasSubstr("zebra")));
    EXPECT_EQ(game.modes(), Modes{});
  }
}

TEST_F(Clubs, TwoChallengeAndPlayByMouseWithEitherClientAndEachKeepsTheMatch) {
  serve();
  Terminal alices{client()};
  Terminal bobs{dbclient(sandbox_, line_)};
  come_in(alices, "Alice");
  come_in(bobs, "Bob");
  alices.click(alices.await("Bob"));
  alices.click(alices.await("[ Challenge ]"));
  bobs.click(bobs.await("Alice challenges you"));
  alices.await("Your turn");
  alices.type("xy");
  bobs.await("Bob (O) wins.");
  for (Terminal* game : {&alices, &bobs}) {
    game->type("m");
    game->click(game->await("Computer, puzzles"));
    game->click(game->await("Past games"));
    game->await("Enter study");
    EXPECT_EQ(occurrences(game->screen(), "Bob beat Alice 1-0"), 1);
    EXPECT_THAT(game->output(), Not(HasSubstr(sandbox_.path(""))));
  }
}

TEST_F(Clubs, TwoPlayAMoveADayWithNobodyElseConnected) {
  {
    const auto alice = come_in("Alice");
    start_match(*alice, *come_in("Bob"));
  }
  EXPECT_EQ(run(member(), "Alice\n1234\ncontinue\n5\n").exit, Exit{});
  EXPECT_THAT(run(member(), "Bob\n1234\ncontinue alice\n1\nleave\nquit\n").out,
              AllOf(HasSubstr("It is your turn against Alice."), has_line("Bob (O) plays 1.")));
  Terminal alices{member()};
  come_in(alices, "Alice", false);
  alices.click(alices.await("Continue with Bob"));
  alices.await("Bob (O) plays 1.");
}

TEST_F(Clubs, LineModeChoosesAGameAndAClockAndWatches) {
  const auto alice = come_in("Alice");
  const auto bob = come_in("Bob");
  const auto third = come_in("Player 1");
  alice->send("game ultimate 5+3\nchallenge BOB\n");
  bob->await("\nAlice challenges you to Ultimate.\nThat is Ultimate, clock 5+3.");
  bob->send("accept\n");
  alice->await("to move: ");
  bob->await("Waiting for Alice");
  third->send("who\nwatch bob\n");
  third->await("\nAlice is playing Bob.\n");
  third->await("You are watching Bob (O).");
  alice->send("5-5\n");
  third->await("Alice (X) plays 5-5.");
  third->send("leave\nquit\n");
  EXPECT_EQ(third->finish().exit, Exit{});
}

TEST_F(Clubs, ComingsGoingsAndOtherMatchesNeverInterruptAPrompt) {
  const auto third = come_in("Player 1");
  const auto alice = come_in("Alice");
  start_match(*alice, *come_in("Bob"));
  third->send("quit\n");
  EXPECT_EQ(occurrences(third->finish().out, "Lobby: "), 1);
}

TEST_F(Clubs, AChallengeWaitsUntilItsMemberIsBackInTheLobby) {
  const auto bob = come_in("Bob");
  bob->send("computer\n");
  bob->await("to move: ");
  const auto alice = come_in("Alice");
  alice->send("challenge Bob\n");
  alice->await("on returning to the lobby");
  bob->send("leave\n");
  bob->await("Alice challenges you");
  EXPECT_EQ(occurrences(bob->out(), "to move: "), 1);
}

TEST_F(Clubs, LineModeHasTheComputerPuzzlesAndPastGames) {
  const std::string out = run(member(),
                              "Alice\n1234\n1234\ncomputer 1\n5\nleave\npuzzle\nleave\nhistory\n"
                              "continue 1\nresign\nn\nreplay 1\ndelete 1\ny\nhistory\n")
                              .out;
  EXPECT_THAT(out,
              testing::ContainsRegex("Computer \\(O\\) plays.*the puzzle of the day.*"
                                     "\n1. Alice 0-0 Computer, level 1.*Alice \\(X\\) resigns.*"
                                     "Moves: 5.*Delete Alice 0-1.*No match has been saved"));
}

TEST_F(Clubs, AMemberSeesNeitherAnothersMatchesNorTheAccountsOwn) {
  run(alice_and_bob({"--save", sandbox_.path("own.ttt")}), "5\nquit\n");
  std::filesystem::create_directories(sandbox_.path("home/.local/state/ttt"));
  std::filesystem::copy(sandbox_.path("own.ttt"), sandbox_.path("home/.local/state/ttt"));
  run(member(), "Alice\n1234\n1234\ncomputer\n5\nquit\n");
  EXPECT_THAT(run(member(), "Bob\n1234\n1234\nhistory\ncontinue\n").out,
              AllOf(HasSubstr("No match has been saved"), HasSubstr("no unfinished match")));
}

class DamagedInAClub : public Clubs {
 protected:
  void damage_records() const {
    for (const auto& file : std::filesystem::recursive_directory_iterator{sandbox_.path("home")}) {
      if (file.path().extension() == ".ttt") {
        write_file(file.path(), "not a record\n");
      }
    }
  }
};

TEST_F(DamagedInAClub, LineModeSaysThatTheRecordIsDamaged) {
  run(member(), "Alice\n1234\n1234\ncomputer 1\n5\nquit\n");
  damage_records();
  const std::string out = run(member(), "Alice\n1234\ncontinue 1\nreplay 1\n").out;
  EXPECT_EQ(occurrences(out, "That record is damaged"), 2);
}

TEST_F(DamagedInAClub, TheFullScreenRefusesTheRecordWithoutItsPath) {
  run(member(), "Alice\n1234\n1234\ncomputer 1\n5\nquit\n");
  damage_records();
  Terminal game{member()};
  come_in(game, "Alice", false);
  game.click(game.await("Computer, puzzles"));
  game.click(game.await("Past games"));
  game.click(game.await("Enter study"));
  game.await("a file that it needs cannot be used");
  EXPECT_THAT(game.output(), Not(HasSubstr("ttt-serve")));
}

TEST_F(Clubs, WithNoTalkNobodyIsOfferedItOrCanUseIt) {
  serve({"--no-talk"});
  const auto alice = come_in("Alice");
  const auto bob = come_in("Bob");
  start_match(*alice, *bob);
  alice->send("say hello\n5\n");
  alice->await("Talk is switched off");
  bob->await("plays 5.");
  EXPECT_THAT(bob->out(), AllOf(Not(HasSubstr("hello")), Not(HasSubstr("To talk"))));
}

TEST_F(Clubs, AMatchGoesOnWhenTheClubsProcessIsKilled) {
  const auto alice = come_in("Alice");
  const auto bob = come_in("Bob");
  start_match(*alice, *bob);
  alice->send("5\n");
  bob->await("plays 5.");
  ::kill(club_process(), SIGKILL);
  alice->await("The club is back");
  bob->await("The club is back");
  bob->send("1\n");
  alice->await("Bob (O) plays 1.");
}

TEST_F(Clubs, ASilentLinkIsShownToTheOpponent) {
  serve();
  const auto alice = come_in("Alice");
  const auto bob = come_in("Bob");
  start_match(*alice, *bob);
  alice->process().signal(SIGSTOP);
  bob->await("is not answering");
}

#if !defined(TTT_SANITIZE) && !defined(__SANITIZE_THREAD__)
TEST_F(Clubs, AMembersGameHasLimitedMemoryAndLoadsNeitherLibrary) {
  serve();
  const auto alice = come_in("Alice");
  EXPECT_THAT(read_file(guests_proc() / "limits"),
              testing::ContainsRegex("Max data size +268435456 +268435456"));
  EXPECT_THAT(read_file(guests_proc() / "maps"),
              AllOf(HasSubstr("ncurses"), Not(HasSubstr("sqlite")), Not(HasSubstr("sodium"))));
}

TEST_F(Clubs, AMemberWhoRunsOutOfMemoryIsToldSo) {
  serve();
  const auto alice = come_in("Alice");
  alice->send("game gomoku\ncomputer 8\n");
  alice->await("to move: ");
  // Play stays far below the true limit, so that is lowered until this game can have no more.
  const rlimit page{4096, 4096};
  ASSERT_EQ(prlimit(guests_game(), RLIMIT_DATA, &page, nullptr), 0);
  alice->send("8,8\n");
  alice->await("the game has run out of the memory or threads that it is allowed");
  EXPECT_EQ(alice->finish().exit, Exit{1});
}

TEST_F(Clubs, AMemberWhoseGameCannotStartAThreadIsToldSo) {
  Launch launch = member();
  // Otherwise glibc may give the computer's thread the stack of one that has ended.
  launch.environment["GLIBC_TUNABLES"] = "glibc.pthread.stack_cache_size=0";
  Piped alice{launch};
  alice.send("Alice\n1234\n1234\ncomputer 8\n");
  alice.await("to move: ");
  const rlimit less_than_a_stack{4U << 20U, 4U << 20U};
  ASSERT_EQ(prlimit(alice.process().id(), RLIMIT_DATA, &less_than_a_stack, nullptr), 0);
  alice.send("5\n");
  expect_error(alice.finish(), 1, "run out of the memory or threads that it is allowed");
}
#endif

}  // namespace
}  // namespace ttt::test
