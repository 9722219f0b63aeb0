// Rooms whose folder, host or limits change under them.

#include <fcntl.h>
#include <sys/file.h>

#include <csignal>

#include "e2e/rooms.hpp"
#include "harness/caller.hpp"

namespace ttt::test {
namespace {

class RoomUpsets : public Rooms {
 protected:
  static Launch with_descriptors(rlim_t count, Launch launch) {
    launch.in_child = [count] {
      const rlimit limit{count, count};
      setrlimit(RLIMIT_NOFILE, &limit);
    };
    return launch;
  }

  /// Alice has played cell 1, and both players have dropped.
  void leave_unfinished(const Arguments& options) const {
    auto host = enter(alice(options));
    auto guest = enter(bob());
    host->send("1\n");
    guest->await("plays 1.");
    kill(host);
  }
};

TEST_F(RoomUpsets, AHostPutsItsFolderBackWhenItNextWakes) {
  auto host = enter(alice());
  auto guest = enter(bob());
  std::filesystem::remove_all(folder());
  kill(guest);
  host->await("is disconnected");
  enter(bob());
}

TEST_F(RoomUpsets, ASecondHostFindsTheFirstThoughItsFolderIsGone) {
  auto host = enter(alice({"--no-save"}));
  host->await("ttt join");
  std::filesystem::remove_all(folder());
  EXPECT_THAT(run(alice(), "n\n").out, HasSubstr("Take over from there?"));
}

TEST_F(RoomUpsets, AGuestWaitsForAHostWhoseFolderIsGone) {
  auto host = enter(alice());
  auto guest = enter(bob());
  host->send("1\n");
  guest->await("plays 1.");
  host->process().signal(SIGSTOP);
  std::filesystem::remove_all(folder());
  kill(host);
  guest->await("Alice (X) is disconnected");
  guest->send("board\n");  // Wakes it, so that it calls while there is no folder.
  guest->await("is next.");
  host = enter(alice());
  guest->await("Alice (X) is connected");
}

TEST_F(RoomUpsets, ALiveRoomsFolderIsLockedAgainstCleaners) {
  auto host = enter(alice());
  const os::FileDescriptor opened{open(folder().c_str(), O_RDONLY | O_CLOEXEC)};
  ASSERT_TRUE(opened);
  EXPECT_NE(flock(opened.get(), LOCK_EX | LOCK_NB), 0);
}

TEST_F(RoomUpsets, ACallerWhoGaveUpOnAStoppedHostTakesNothing) {
  auto host = enter(alice());
  host->process().signal(SIGSTOP);
  Terminal early{ttt({"join", "lunch", "--name", "Robert"})};
  early.await("is not answering");
  early.type("\x03");
  early.finish();
  host->process().signal(SIGCONT);
  auto guest = enter(bob());
  host->await("Bob (O) has joined.");
}

TEST_F(RoomUpsets, AGuestIsToldOfAStoppedHostAndCanQuit) {
  auto host = enter(alice({"--start", "o"}));
  auto guest = enter(bob());
  host->process().signal(SIGSTOP);
  guest->send("5\nquit\n");
  EXPECT_EQ(guest->finish().exit, Exit{});
  host->process().signal(SIGCONT);
  EXPECT_THAT(host->finish().out, has_line("Bob (O) plays 5."));
}

TEST_F(RoomUpsets, AGuestPlaysOnOnceAStoppedHostAnswers) {
  auto host = enter(alice({"--start", "o"}));
  Terminal guest{bob()};
  guest.await("Your turn");
  host->process().signal(SIGSTOP);
  guest.type("5\r");
  guest.await("answering");
  host->process().signal(SIGCONT);
  guest.await("plays 5.");
  guest.await_absence("answering");
}

TEST_F(RoomUpsets, ShortOfDescriptorsAHostTurnsWatchersAwayAndSeatsItsGuest) {
  auto host = enter(with_descriptors(64, alice()));
  std::vector<Caller> callers;
  std::string answers;
  for (int count = 0; count < 64; ++count) {
    answers += callers.emplace_back(folder(), "hello 4 watch\n").hear("ready");
  }
  EXPECT_GT(occurrences(answers, "denied full"), 0);
  EXPECT_EQ(occurrences(answers, "denied full") + occurrences(answers, "ready"), 64);
  for (int count = 0; count < 64; ++count) {
    callers.emplace_back(folder(), "");
  }
  host->send("1\n2\n3\n");
  EXPECT_THAT(run(bob(), "4\n5\n").out, has_line("Alice (X) wins."));
  EXPECT_EQ(host->finish().err, "");
  EXPECT_EQ(sandbox_.records().size(), 1);
}

TEST_F(RoomUpsets, ShortOfDescriptorsTheListIsWhole) {
  std::vector<std::unique_ptr<Piped>> hosts(24);
  for (std::size_t room = 0; room < hosts.size(); ++room) {
    hosts[room] = enter(ttt({"host", "room" + std::to_string(room)}));
  }
  EXPECT_EQ(occurrences(run(with_descriptors(20, ttt({"join"}))).out, "is waiting"), hosts.size());
}

TEST_F(RoomUpsets, ACallerInUtf16IsDisconnected) {
  auto host = enter(alice());
  EXPECT_EQ(Caller(folder(), "\xFE\xFFhello 4 watch\n").hear(), "denied junk\n");
}

TEST_F(RoomUpsets, AHostKilledAfterTheLastMoveReturnsToTheResult) {
  Terminal host{alice({"--rounds", "2"})};
  host.await("ttt join");
  const Caller guest{folder(), "hello 4 join Bob\nresign\nrematch\n"};
  host.await("Next round?");
  host.type("y");
  host.await("Round 2");
  guest.say("resign\n");
  host.await("wins the match");
  host.process().signal(SIGKILL);
  host.finish();
  EXPECT_THAT(run(alice({"--rounds", "2"})).out, has_line("Alice wins the match 2-0."));
  EXPECT_THAT(enter(alice({"--rounds", "2"}))->out(), HasSubstr("Round 1 of 2"));
}

TEST_F(RoomUpsets, AMatchThatMovesToANamedFileLeavesNoOldCopy) {
  leave_unfinished({});
  auto host = enter(alice({"--save", sandbox_.path("lunch.ttt")}));
  host->send("2\n3\nn\n");
  run(bob(), "4\n5\n");
  host->finish();
  expect_error(run(ttt({"resume"})), 1, "no unfinished match");
  EXPECT_EQ(occurrences(read_file(sandbox_.path("lunch.ttt")), "move "), 5);
}

TEST_F(RoomUpsets, AnOptionThatTheUnfinishedMatchContradictsIsNamed) {
  leave_unfinished({"--size", "4", "--start", "alternate"});
  for (const Arguments& options : {Arguments{"--size", "3"},
                                   {"--win", "3"},
                                   {"--start", "x"},
                                   {"--rounds", "2"},
                                   {"--no-save"}}) {
    expect_error(run(alice(options)), 1, options.front());
  }
  EXPECT_THAT(enter(alice({"--size", "4"}))->out(), HasSubstr("The last move was 1"));
}

TEST_F(RoomUpsets, AHostGoesOnWithARecordThatWasCutShort) {
  leave_unfinished({});
  const auto path = sandbox_.records().at(0);
  write_file(path, read_file(path) + "move o 2" + std::string(40, '\0'));
  const Outcome outcome = run(alice(), "quit\n");
  EXPECT_THAT(outcome.out, HasSubstr("The last move was 1"));
  expect_error(outcome, 0, "cut short");
}

TEST_F(RoomUpsets, AHostThatTakesOverIsHandedALongMatchWhole) {
  std::string record =
      "ttt record 1\nsize 3x3\nwin 3\nstart x\nroom lunch\nseat x login 0 Alice\n"
      "seat o login 0 Bob\n";
  for (int round = 0; round < 30'000; ++round) {
    record += "resign o\nround\n";
  }
  write_file(sandbox_.path("long.ttt"), record);
  auto host = enter(alice({"--save", sandbox_.path("long.ttt")}));
  std::filesystem::remove_all(sandbox_.path("home/.local/state/ttt"));
  Piped successor{alice({"--no-save"})};
  successor.send("y\n");
  successor.await("Round 30001");
}

}  // namespace
}  // namespace ttt::test
