// A club as its organiser sees it.

#include <csignal>

#include "e2e/clubs.hpp"

namespace ttt::test {
namespace {

TEST_F(Clubs, ALessonFromTheOrganisersScreen) {
  Terminal desk{ttt({"serve", "--listen", "127.0.0.1:0"})};
  desk.await("q quit");
  line_ = line_in(desk.screen(), "Join with");
  Terminal alices{client()};
  come_in(alices, "Alice");
  const auto bob = come_in("Bob");
  desk.await("2 here");
  desk.type("b");
  desk.click(desk.await("[ Start ]"));
  desk.await("20 minutes left");
  alices.click(alices.await("Enter the tournament"));
  alices.await("Leave the tournament");  // Whoever enters first is X.
  bob->await("A tournament is running");
  bob->send("enter\n");
  desk.await("v Bob");
  desk.type("\r");
  desk.await("You are watching");
  alices.await("Your turn");
  alices.type("xy");
  desk.await("Bob (O) wins.");
  desk.type("m");
  desk.await("1. Bob");
  bob->await("Bob (X) to move: ");
  alices.await("Waiting for Bob (X)");
  desk.type("q");
  desk.await("Stop the server");
  desk.type("y");
  EXPECT_EQ(desk.finish(), Exit{});
  EXPECT_THAT(bob->finish().out, HasSubstr("the server has stopped"));
}

TEST_F(Clubs, TheScreenInAnotherShellHasTheLineAndResetsAndRemoves) {
  serve();
  const auto bob = come_in("Bob");
  Terminal desk{ttt({"club"})};
  desk.await(line_.code);
  desk.await("Bob");
  desk.type("ky");
  EXPECT_THAT(bob->finish().out, HasSubstr("removed you"));
  desk.await("a allow");
  desk.type("apy");
  desk.await("The new PIN for Bob is ");
  const std::string screen = desk.screen();
  const std::string pin = screen.substr(screen.find(" is ", screen.find("new PIN for")) + 4, 6);
  EXPECT_THAT(run(member({"-T"}), "Bob\n" + pin + "\nmine\nmine\n").out, has_line("Welcome, Bob."));
}

TEST_F(Clubs, WithoutTheServerOnlyWhoAndTournamentAreRefused) {
  {
    const auto alice = come_in("Alice");
    const auto bob = come_in("Bob");
    start_match(*alice, *bob);
    EXPECT_EQ(organise({"who"}).out, "Alice is playing Bob.\nBob is playing Alice.\n");
    alice->send("resign\nquit\n");
    alice->finish();
  }
  expect_error(organise({"who"}), 1, "not open");
  expect_error(organise({"tournament", "10"}), 1, "not open");
  EXPECT_EQ(organise({"standings", "--csv"}).out,
            "name,points,won,drawn,lost\nBob,2,1,0,0\nAlice,0,0,0,1\n");
  EXPECT_THAT(organise({"reset", "bob"}).out,
              testing::ContainsRegex("^The new PIN for Bob is [0-9]{6}\n$"));
  EXPECT_EQ(organise({"remove", "Alice"}).exit, Exit{});
  expect_error(organise({"allow", "Alice", "B"}), 1, "No member is called \"Alice B\"");
  EXPECT_EQ(occurrences(run(ttt({"history"})).out, "Alice 0-1 Bob"), 1);
}

TEST_F(Clubs, AWrongCommandNamesItsCause) {
  expect_error(organise({"whom"}), 2, "no command for a club");
  expect_error(organise({"remove"}), 2, "needs a member's NAME");
  expect_error(organise({"who", "Bob"}), 2, "takes no more words");
  expect_error(organise({"who", "--csv"}), 2, "does not go with `ttt club who`");
  expect_error(organise({"tournament", "soon"}), 2, "a number of minutes");
  expect_error(organise({"tournament", "5", "--clock", "none"}), 2, "needs a clock");
  expect_error(organise({}), 1, "needs a terminal");
}

TEST_F(Clubs, ATournamentGoesOnAfterTheServerIsKilled) {
  serve();
  ASSERT_EQ(organise({"tournament", "10", "--size", "4", "--clock", "5+0"}).exit, Exit{});
  auto alice = come_in("Alice");
  auto bob = come_in("Bob");
  alice->send("enter\n");
  alice->await("You have entered");
  bob->send("enter\n");
  alice->await("to move: ");
  bob->await("Waiting for Alice");
  alice->send("16\n");
  bob->await("plays 16.");
  const os::FileDescriptor club = watch_process(club_process());
  kill(host_);
  ASSERT_TRUE(is_readable(club.get(), patience));
  serve();
  bob = come_in("Bob", false);
  bob->await("The last move was 16");
  bob->send("resign\n");
  bob->await("Alice (X) wins.");
  EXPECT_THAT(organise({"standings"}).out, HasSubstr("\n1. Alice: 2 points"));
}

TEST_F(Clubs, TheServerKeepsItsLineUntilTheFileOfItsCodeIsRemoved) {
  serve();
  const SshLine sent = line_;
  host_->process().signal(SIGINT);
  EXPECT_EQ(host_->finish().exit, Exit{.signal = SIGINT});
  serve();
  EXPECT_EQ(line_, sent);
  kill(host_);
  std::filesystem::remove(sandbox_.path("home/.local/state/ttt-ssh/serve.code"));
  serve();
  EXPECT_NE(line_.code, sent.code);
}

TEST_F(Clubs, ADamagedDatabaseIsNamedToTheOrganiserButNotToAMember) {
  std::filesystem::create_directories(sandbox_.path("home/.local/state/ttt-serve"));
  write_file(sandbox_.path("home/.local/state/ttt-serve/club.db"), std::string(4096, 'x'));
  expect_error(run(ttt({"serve", "--listen", "127.0.0.1:0"})), 1, "ttt-serve cannot be opened");
  const Outcome outcome = run(member());
  expect_error(outcome, 1, "the club cannot be opened");
  EXPECT_THAT(outcome.err, Not(HasSubstr(sandbox_.path(""))));
}

}  // namespace
}  // namespace ttt::test
