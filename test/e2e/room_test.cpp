#include <sys/stat.h>

#include <array>
#include <csignal>
#include <random>

#include "e2e/rooms.hpp"

namespace ttt::test {
namespace {

TEST_F(Rooms, PipedMovesWaitForTheirTurnAndEachSideHasItsOwnScheme) {
  auto host = enter(alice());
  host->await("ttt join ");
  host->send("1\n2\n3\ny\nresign\nn\n");
  auto watcher = enter(ttt({"watch", "lunch", "--input", "coordinates"}));
  watcher->close_input();
  auto guest = enter(bob({"--input", "letter"}));
  guest->send("a\nd\ne\nyes\n");
  const std::array outcomes{host->finish(), guest->finish(), watcher->finish()};
  for (const Outcome& outcome : outcomes) {
    EXPECT_EQ(outcome.exit, Exit{});
    EXPECT_THAT(outcome.out, has_line("Score: Alice 1, Bob 1, draws 0."));
  }
  EXPECT_THAT(outcomes[0].out, has_line("Bob (O) plays 4."));
  EXPECT_THAT(outcomes[1].out,
              AllOf(has_line("Alice (X) plays a."), HasSubstr("Not played: a is taken")));
  EXPECT_THAT(outcomes[2].out,
              AllOf(has_line("Bob (O) plays 2,1."), HasSubstr("Alice (X) has left")));
  EXPECT_TRUE(std::filesystem::is_empty(folder()));
  EXPECT_THAT(enter(alice())->out(), HasSubstr("Round 1"));
}

TEST_F(Rooms, AGuestFindsTheVersionOfABestOfMatchAlsoWhenItsHostReturns) {
  auto host = enter(alice({"--best-of", "3"}));
  auto guest = enter(bob());
  host->send("resign\n");
  guest->await("Bob (O) to move: ");
  kill(host);
  host = enter(alice());
  guest->send("1\n2\n3\n");
  host->send("4\n5\n");
  EXPECT_THAT(guest->finish().out, has_line("Score: Alice 0, Bob 2, draws 0."));
}

TEST_F(Rooms, AScriptsFirstCommandWaitsForTheGuest) {
  auto host = enter(alice({"--rounds", "1"}));
  host->send("resign\n");
  EXPECT_THAT(run(bob()).out, has_line("Bob (O) wins."));
}

TEST_F(Rooms, TwoFullScreensAgreeOnUndoAndRematch) {
  Terminal host{alice()};
  host.await("/lunch");
  Terminal guest{bob()};
  guest.await("Waiting for Alice (X)");
  guest.type("5\r");
  guest.await("Not played");
  host.type("t");
  host.await("Hints are off");
  host.type("5\r");
  guest.await("Alice (X) plays 5.");
  guest.type("1\ru");
  host.await("Allow it?");
  host.type("n");
  guest.await("says no");
  host.await_absence("Allow it?");
  guest.type("u");
  host.await("Allow it?");
  host.type("y");
  guest.await("Taken back");
  guest.type("xyy");
  host.await("ready");
  EXPECT_TRUE(host.shows("Round 1"));
  host.type("y");
  guest.await("Round 2");
  guest.type("qy");
  EXPECT_EQ(host.finish(), Exit{});
  EXPECT_THAT(host.screen(),
              AllOf(HasSubstr("Bob (O) has left"), HasSubstr("ttt host lunch --name Alice")));
}

TEST_F(Rooms, TheBellCallsAPlayerUnlessItIsTurnedOff) {
  Terminal host{alice()};
  host.await("/lunch");
  Terminal guest{bob({"--no-bell"})};
  host.await("joined");
  EXPECT_EQ(occurrences(host.output(), "\a"), 1);
  host.type("5\ru");
  guest.await("Allow it?");
  EXPECT_EQ(occurrences(guest.output(), "\a"), 0);
}

TEST_F(Rooms, BothPlayersSeeHowManyAreWatching) {
  Terminal host{alice()};
  host.await("/lunch");
  auto first = enter(ttt({"watch", "lunch"}));
  Terminal guest{bob(), {40, 12}};
  guest.await("1 watching");
  auto second = enter(ttt({"watch", "lunch"}));
  host.await("2 watching");
  guest.await("2 watching");
  kill(first);
  kill(second);
  guest.await_absence("watching");
}

TEST_F(Rooms, TheCommandShownForADroppedGuestReturnsToTheSeat) {
  auto host = enter(alice());
  enter(bob());
  host->await("to return with: ttt");
  const std::size_t start = host->out().rfind("with: ttt") + 9;
  host->await("\n");
  const std::string words = host->out().substr(start, host->out().find('\n', start) - start);
  auto guest = enter(sandbox_.command({"sh", "-c", "exec \"$0\"" + words, TTT_PROGRAM}));
  host->await("Bob (O) is connected.");
}

TEST_F(Rooms, InLineModeAPlayerCanAskForAnUndoOrQuitOutOfTurn) {
  auto host = enter(alice());
  auto guest = enter(bob());
  host->send("5\n");
  host->await("Waiting for Bob (O) to move.");
  host->send("undo\n");
  guest->await("Allow it? (y/n) ");
  guest->send("y\n");
  guest->await("Taken back: 5");
  guest->await("Waiting for Alice");
  guest->send("quit\n");
  EXPECT_EQ(guest->finish().exit, Exit{});
  EXPECT_EQ(host->finish().exit, Exit{});
}

TEST_F(Rooms, EitherPlayerReturnsWithTheSameCommand) {
  for (const Arguments& saving : {Arguments{"--save", sandbox_.path("lunch.ttt")}, Arguments{}}) {
    auto host = enter(alice(saving));
    auto guest = enter(bob());
    host->send("1\n");
    guest->await("plays 1.");
    kill(guest);
    host->await("Bob (O) is disconnected");
    guest = enter(bob());
    for (const Arguments& again : {saving, Arguments{}}) {
      kill(host);
      guest->await("Alice (X) is disconnected");
      expect_error(run(ttt({"watch", "lunch"})), 1, "not connected");
      host = enter(alice(again));
      guest->await("Alice (X) is connected");
    }
    guest->send("4\n5\n");
    host->send("2\n3\nn\n");
    EXPECT_THAT(guest->finish().out, has_line("Score: Alice 1, Bob 0, draws 0."));
    host->finish();
  }
}

TEST_F(Rooms, AnUnfinishedMatchIsNeitherReplacedNorHandedToAnother) {
  auto host = enter(alice({"--size", "4"}));
  auto guest = enter(bob());
  host->send("16\n");
  guest->await("plays 16.");
  kill(host);
  expect_error(run(alice({"--size", "5"})), 1, "other rules");
  expect_error(run(ttt({"host", "lunch", "--name", "Bob"})), 1, "another name");
  host = enter(ttt({"resume"}));
  guest->send("1\n");
  host->await("Bob (O) plays 1.");
}

TEST_F(Rooms, AMoveSentToADyingHostIsSentAgain) {
  auto host = enter(alice());
  auto guest = enter(bob());
  host->send("1\n");
  guest->await("Bob (O) to move: ");
  host->process().signal(SIGSTOP);
  guest->send("5\n");
  guest->await("\n");
  kill(host);
  host = enter(alice());
  host->await("Bob (O) plays 5.");
  guest->await("Bob (O) plays 5.");
}

/// The position and score that a player's screen holds, in its own words.
std::string standing(Piped& player) {
  player.send("board\n");
  player.await("Row 1: ");
  const std::size_t start = player.out().rfind("Row 1: ");
  player.await(" is next.");
  return player.out().substr(start, player.out().rfind(" is next.") - start);
}

TEST_F(Rooms, BothSidesAgreeAfterKillsAtRandomMoments) {
  const Arguments endless{"--size", "7", "--win", "7", "--input", "number"};
  std::mt19937 random{11};
  std::array players{enter(alice(endless)), enter(bob({"--input", "number"}))};
  for (std::size_t played = 0; played < 36;) {
    Piped& mover = *players.at(played % 2);
    mover.send(std::to_string(played + 1) + "\n");
    const bool shown = played == 0 || random() % 3 == 0;
    if (shown) {
      mover.await("plays " + std::to_string(played + 1) + ".");
    }
    mover.pump(std::chrono::milliseconds{random() % 2});
    const std::size_t victim = random() % 2;
    kill(players.at(victim));
    players.at(1 - victim)->await("is disconnected");
    players.at(victim) = enter(victim == 0 ? alice(endless) : bob({"--input", "number"}));
    players.at(1 - victim)->await("is connected");
    const std::string agreed = standing(*players[1]);
    ASSERT_EQ(standing(*players[0]), agreed);
    const std::size_t marks = occurrences(agreed, " is X") + occurrences(agreed, " is O");
    ASSERT_THAT(marks, testing::AnyOf(played + 1, played + (shown ? 1 : 0)));
    played = marks;
  }
}

TEST_F(Rooms, TheSameUserAndNameMayTakeOverAfterAQuestion) {
  auto host = enter(alice({"--no-save"}));
  auto guest = enter(bob());
  host->send("1\n");
  guest->await("plays 1.");
  expect_error(run(ttt({"host", "lunch", "--name", "Bob"})), 1, "taken");
  EXPECT_EQ(run(bob(), "n\n").exit, Exit{});

  Piped new_guest{bob()};
  new_guest.await("Take over from there? (y/n) ");
  new_guest.send("y\n5\n");
  EXPECT_THAT(guest->finish().out, HasSubstr("from another login"));
  host->await("Bob (O) plays 5.");

  Terminal new_host{alice({"--no-save"})};
  new_host.await("still connected");
  new_host.type("y");
  EXPECT_THAT(host->finish().out, HasSubstr("from another login"));
  new_host.await("Bob (O) plays 5.");
  new_host.type("9\r");
  new_guest.await("Alice (X) plays 9.");
}

TEST_F(Rooms, AHostThatTakesOverGoesOnWithTheSameRecord) {
  auto host = enter(alice());
  auto guest = enter(bob());
  host->send("1\n");
  guest->await("plays 1.");
  Piped new_host{alice()};
  new_host.send("y\n2\n3\nn\n");
  host->finish();
  guest->send("4\n5\n");
  EXPECT_THAT(guest->finish().out, has_line("Alice (X) wins."));
  EXPECT_EQ(new_host.finish().err, "");
  ASSERT_EQ(sandbox_.records().size(), 1);
  EXPECT_EQ(occurrences(read_file(sandbox_.records().front()), "move "), 5);
}

TEST_F(Rooms, JoinListsThemAndAMissingOneIsAnError) {
  EXPECT_THAT(run(ttt({"join"})).out, HasSubstr("No room"));
  expect_error(run(bob()), 1, "no room");
  auto host = enter(alice());
  EXPECT_THAT(run(ttt({"join"})).out, HasSubstr("/lunch  Alice is waiting"));
  kill(host);
  EXPECT_THAT(run(ttt({"join"})).out, HasSubstr("No room"));
}

TEST_F(Rooms, ADeepFolderAndAStrictUmaskAreNoObstacle) {
  const std::string deep = sandbox_.path(std::string(120, 'd'));
  std::filesystem::create_directory(deep);
  Launch strict = ttt({"host", "lunch"}, {{"TTT_ROOM_DIR", deep}});
  strict.in_child = [] { umask(0077); };
  auto host = enter(strict);
  enter(ttt({"join", "lunch"}, {{"TTT_ROOM_DIR", deep}}));
  EXPECT_EQ(
      std::filesystem::directory_iterator { deep } -> status().permissions(),
      std::filesystem::perms{0755});
}

}  // namespace
}  // namespace ttt::test
