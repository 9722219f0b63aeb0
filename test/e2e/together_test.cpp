// An evening in one room: talk, clocks, draws and changes of game.

#include <csignal>

#include "e2e/rooms.hpp"

namespace ttt::test {
namespace {

/// Any one reading is on the screen for only a second, which a busy machine could miss.
void await_time(Terminal& game, const std::string& pattern) {
  game.await([&] { return testing::Value(game.screen(), testing::ContainsRegex(pattern)); },
             pattern);
}

class Together : public Rooms {
 protected:
  void meet(const Arguments& options = {}) {
    host_ = enter(alice(options));
    guest_ = enter(bob());
  }

  void play_first_moves() {
    host_->send("5\n");
    guest_->send("1\n");
    host_->await("plays 1.");
    guest_->await("plays 1.");
  }

  void change_to_misere() {
    host_->send("resign\n");
    guest_->await("Play again?");
    guest_->send("game misere 2+1\n");
    host_->await("Bob (O) proposes a new match: Misere, clock 2+1.");
    host_->send("y\n");
    guest_->await("A new match begins");
  }

  std::unique_ptr<Piped> host_;
  std::unique_ptr<Piped> guest_;
};

TEST_F(Together, AMessageReachesOnlyThePlayersAndStaysText) {
  meet();
  const auto watcher = enter(ttt({"watch", "lunch"}));
  guest_->send("say Grüß dich, {} %s \x1b[2J 你好\n");
  host_->await("\nBob says: Grüß dich, {} %s \\x1b[2J 你好\n");
  host_->send("5\nsay good luck\n");
  guest_->await("\nAlice says: good luck\n");
  guest_->send("1\n");
  watcher->await("plays 1.");
  EXPECT_THAT(watcher->out() + read_file(sandbox_.records().at(0)),
              AllOf(Not(HasSubstr("dich")), Not(HasSubstr("luck"))));
}

TEST_F(Together, AMutedPlayerIsNotHeardUntilUnmuted) {
  meet();
  host_->send("mute\n");
  host_->await("Bob is muted.");
  guest_->send("say first\n");
  guest_->await("Bob says: first");
  host_->send("unmute\n");
  host_->await("no longer muted");
  guest_->send("say second\n");
  host_->await("Bob says: second");
  EXPECT_THAT(host_->out(), Not(HasSubstr("first")));
}

TEST_F(Together, AClockRunsOutOnBothScreensAndInTheRecord) {
  meet({"--clock", "0.03", "--rounds", "1"});
  play_first_moves();
  for (Piped* side : {host_.get(), guest_.get()}) {
    side->await("\nAlice (X) ran out of time.\n");
    side->await("\nBob (O) wins.\n");
    side->finish();
  }
  EXPECT_THAT(run(ttt({"replay"})).out, has_line("Alice (X) ran out of time."));
}

TEST_F(Together, AClockAtOneKeyboardRunsOutToo) {
  Terminal game{alice_and_bob({"--clock", "0.05"})};
  game.await("0:03");
  game.type("5\r1\r");
  await_time(game, "0:0[0-2]");
  game.await("Bob (O) wins.");
}

TEST_F(Together, AKilledHostComesBackWithTheTimeThatWasShown) {
  Terminal host{alice({"--clock", "5+3"})};
  host.await("ttt join");
  guest_ = enter(bob());
  host.await("joined");
  host.type("5\r");
  guest_->send("1\n");
  await_time(host, "4:5[0-8]");
  host.process().signal(SIGKILL);
  host.finish();
  kill(guest_);
  EXPECT_THAT(run(alice(), "quit\n").out, testing::ContainsRegex("Time: Alice 4:5[0-8], Bob 5:00"));
}

TEST_F(Together, AStoppedHostIsShownAndLosesNoTime) {
  meet({"--clock", "0.05"});
  play_first_moves();
  host_->process().signal(SIGSTOP);
  guest_->await("Alice (X) is not answering");  // By then three seconds have long passed.
  host_->send("9\n");
  host_->process().signal(SIGCONT);
  guest_->await("Alice (X) plays 9.");
  host_->await("Alice (X) plays 9.");
  EXPECT_THAT(host_->out(), Not(HasSubstr("not answering")));
}

TEST_F(Together, AStoppedGuestIsShownButCannotYetBeClaimedAgainst) {
  meet();
  guest_->process().signal(SIGSTOP);
  host_->await("Bob (O) is not answering");
  host_->send("claim\n");
  host_->await("away for two minutes");
}

TEST_F(Together, ADrawIsOfferedAndAccepted) {
  meet();
  guest_->send("draw\n");
  host_->await("Bob (O) offers a draw.");
  host_->send("y\n");
  guest_->await("It's a draw.\nScore: Alice 0, Bob 0, draws 1.");
}

TEST_F(Together, AGuestWhoQuitsInMidRoundCanResign) {
  host_ = enter(alice());
  Terminal guest{bob()};
  guest.await("Waiting for Alice");
  guest.type("q");
  guest.await("Continue another day?");
  guest.type("x");
  EXPECT_EQ(guest.finish(), Exit{});
  EXPECT_TRUE(guest.shows("Alice (X) wins."));
  EXPECT_THAT(host_->finish().out, has_line("Bob (O) resigns."));
}

TEST_F(Together, LineModeAtATerminalAsksToo) {
  host_ = enter(alice());
  Terminal guest{bob({"--plain"})};
  guest.await("Waiting for Alice");
  guest.type("quit\r");
  guest.await("another day");
  guest.type("continue\r");
  EXPECT_EQ(guest.finish(), Exit{});
  EXPECT_THAT(host_->finish().out, Not(HasSubstr("resigns")));
}

TEST_F(Together, AnotherGameStartsWithTheWatchersAndARecordOfItsOwn) {
  meet();
  const auto watcher = enter(ttt({"watch", "lunch"}));
  change_to_misere();
  play_first_moves();
  watcher->await("A new match begins: Misere");
  watcher->await("plays 1.");
  EXPECT_THAT(run(ttt({"history"})).out, AllOf(HasSubstr("Alice 0-1 Bob, Classic  /"),
                                               HasSubstr("Alice 0-0 Bob, Misere, in play")));
}

TEST_F(Together, TheHostsFirstCommandReturnsToTheGameThatWasAgreedSince) {
  const Arguments options{"--size", "4", "--save", sandbox_.path("first.ttt")};
  meet(options);
  change_to_misere();
  kill(host_);
  host_ = std::make_unique<Piped>(alice(options));
  host_->await("Misere");
  play_first_moves();
  EXPECT_THAT(guest_->out(), Not(HasSubstr("another match")));
}

TEST_F(Together, BothCanReviewAndPlayOn) {
  meet();
  host_->send("1\n2\n3\nreview\ny\n5\n");
  guest_->send("4\n5\nreview\ny\n");
  for (Piped* side : {host_.get(), guest_.get()}) {
    side->await("blunder");
    side->await("Round 2");
  }
}

TEST_F(Together, ARoomStartsFromGivenMovesAndItsClockWaitsForThePlayersOwn) {
  meet({"--moves", "5 1 9", "--clock", "5+3"});
  guest_->send("moves\n3\n");
  guest_->await("Moves: 5 1 9");
  host_->await("Bob (O) plays 3.");
  host_->send("7\n");
  host_->await("Alice (X) plays 7.");
  host_->await("Time: Alice 5:00, Bob 5:00.");
}

}  // namespace
}  // namespace ttt::test
