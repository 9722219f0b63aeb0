#include <pwd.h>

#include <csignal>

#include "e2e/rooms.hpp"
#include "harness/caller.hpp"

namespace ttt::test {
namespace {

namespace fs = std::filesystem;

using RoomGuards = Rooms;

TEST_F(RoomGuards, TheHostChecksEveryRequest) {
  auto host = enter(alice());
  const Caller guest{folder(), "hello 4 join Bob\nmove 1,1\n"};
  EXPECT_THAT(guest.hear("refused"), HasSubstr("refused out-of-turn"));
  host->send("1\n");
  EXPECT_THAT(guest.hear("move"), "move x 1,1\n");
  for (const auto& [request, answer] :
       std::map<std::string, std::string>{{"move 1,1", "refused taken\n"},
                                          {"move 4,4", "refused off-board\n"},
                                          {"hint", "refused hints-off\n"},
                                          {"agree", "refused no-offer\n"}}) {
    guest.say(request + "\n");
    EXPECT_EQ(guest.hear("\n"), answer);
  }
  EXPECT_THAT(Caller(folder(), "hello 4 watch\nmove 2,2\n").hear(), HasSubstr("denied junk"));
  guest.say("move x 2,2\n");
  EXPECT_EQ(guest.hear(), "denied junk\n");
  host->await("Bob (O) is disconnected");
  EXPECT_EQ(occurrences(host->out(), " plays "), 1);
}

TEST_F(RoomGuards, AFaultyPeerIsDisconnectedAndTheMatchGoesOn) {
  auto host = enter(alice());
  const Caller silent{folder(), ""};
  std::string flood = "hello 4 join Bob\n";
  for (int request = 0; request < 5000; ++request) {
    flood += "redo\n";
  }
  for (const auto& [words, denial] :
       std::map<std::string, std::string>{{"\xff\x01junk\n", "junk"},
                                          {std::string(10'000, 'a'), "junk"},
                                          {flood, "junk"},
                                          {"hello 4 join \x1b[2J\n", "junk"},
                                          {"hello 2 join Bob\n", "version"}}) {
    EXPECT_THAT(Caller(folder(), words).hear(), testing::EndsWith("denied " + denial + "\n"));
  }
  host->send("1\n2\n3\n");
  EXPECT_THAT(run(bob(), "4\n5\n").out, has_line("Alice (X) wins."));
}

TEST_F(RoomGuards, APeerThatStopsReadingIsDisconnected) {
  auto host = enter(alice({"--rounds", "1000000", "--no-save"}));
  const Caller asleep{folder(), "hello 4 watch\n"};
  const Caller guest{folder(), "hello 4 join Bob\n"};
  // Each round is 15 bytes for the sleeper, and the kernel holds some 200 KB for it.
  for (int round = 0; round < 8000; ++round) {
    guest.say("resign\nrematch\n");
    ASSERT_THAT(guest.hear("round\n"), HasSubstr("round\n"));
    host->pump(std::chrono::milliseconds{0});
  }
  EXPECT_LT(occurrences(asleep.hear(), "round\n"), 8000);
}

TEST_F(RoomGuards, ARoomHoldsSixtyFourWatchers) {
  auto host = enter(alice());
  std::vector<Caller> watchers;
  for (int count = 0; count < 64; ++count) {
    ASSERT_THAT(watchers.emplace_back(folder(), "hello 4 watch\n").hear("ready"),
                HasSubstr("ready"));
  }
  expect_error(run(ttt({"watch", "lunch"})), 1, "is full");
  auto guest = enter(bob());
  watchers.pop_back();
  enter(ttt({"watch", "lunch"}));
}

TEST_F(RoomGuards, BothSidesRefuseAFolderThatOthersCanWriteTo) {
  auto host = enter(alice());
  fs::permissions(folder(), fs::perms::others_write, fs::perm_options::add);
  expect_error(run(bob()), 1, "not safe");
  expect_error(run(ttt({"host", "dinner"})), 1, "not safe");
}

TEST_F(RoomGuards, ALinkInTheFoldersPlaceIsRefused) {
  fs::create_directory_symlink(sandbox_.path("home"), folder());
  expect_error(run(alice()), 1, "not safe");
}

/// Three users that every Debian system has.
class OtherUsers : public Rooms {
 protected:
  void SetUp() override {
    if (geteuid() != 0) {
      GTEST_SKIP() << "only root can run programs as other users";
    }
  }

  [[nodiscard]] Launch as(const char* user, const Arguments& arguments) const {
    return sandbox_.ttt_as(getpwnam(user)->pw_uid, arguments);
  }
};

TEST_F(OtherUsers, OnlyTheInvitedJoinWatchOrSeeTheRoom) {
  auto host = enter(as("daemon", {"host", "lunch", "--invite", "bin"}));
  host->await("ttt join daemon/lunch\n");
  EXPECT_THAT(run(as("bin", {"join"})).out, HasSubstr("daemon/lunch"));
  for (const char* stranger : {"nobody", "root"}) {
    EXPECT_THAT(run(as(stranger, {"join"})).out, Not(HasSubstr("lunch")));
    expect_error(run(as(stranger, {"join", "daemon/lunch", "--name", "bin"})), 1,
                 "not open to you");
    expect_error(run(as(stranger, {"watch", "daemon/lunch"})), 1, "not open to you");
  }
  host->send("1\n2\n3\n");
  EXPECT_THAT(run(as("bin", {"join", "daemon/lunch"}), "4\n5\n").out,
              has_line("Score: daemon 1, bin 0, draws 0."));
}

TEST_F(OtherUsers, AWatcherIsKnownByItsLoginAndStaysOutOnceSentAway) {
  auto host = enter(as("daemon", {"host", "lunch", "--open"}));
  auto watcher = enter(as("bin", {"watch", "daemon/lunch"}));
  host->send("remove bin\n");
  expect_error(watcher->finish(), 1, "taken you out");
  expect_error(run(as("bin", {"watch", "daemon/lunch"})), 1, "taken you out");
  enter(as("nobody", {"watch", "daemon/lunch"}));
}

TEST_F(OtherUsers, ASeatBelongsToItsUserWhateverNameAnotherClaims) {
  auto host = enter(as("daemon", {"host", "lunch", "--open"}));
  const Arguments join{"join", "daemon/lunch", "--name", "Bob"};
  auto guest = enter(as("bin", join));
  expect_error(run(as("nobody", join), "y\n"), 1, "taken");
  kill(guest);
  host->await("is disconnected");
  expect_error(run(as("nobody", join)), 1, "taken");
  enter(as("nobody", {"watch", "daemon/lunch"}));
}

TEST_F(OtherUsers, AFolderMadeByAnotherIsPassedOver) {
  const fs::path squatted =
      sandbox_.path("rooms/ttt-" + std::to_string(getpwnam("daemon")->pw_uid));
  fs::create_directory(squatted);
  fs::create_directory(squatted.string() + ".aaaaaa");
  expect_error(run(as("bin", {"join", "daemon/lunch"})), 1, "not safe");
  auto host = enter(as("daemon", {"host", "lunch", "--invite", "bin"}));
  EXPECT_TRUE(fs::is_empty(squatted) && fs::is_empty(squatted.string() + ".aaaaaa"));
  EXPECT_THAT(run(as("bin", {"join"})).out, HasSubstr("daemon/lunch"));
  fs::remove(squatted);
  expect_error(run(as("daemon", {"host", "lunch", "--name", "Bob"})), 1, "taken");
  enter(as("bin", {"join", "daemon/lunch"}));
}

TEST_F(OtherUsers, ABareNameFindsTheOneRoomThatIsOpenToYou) {
  auto closed = enter(as("nobody", {"host", "lunch"}));
  auto host = enter(as("daemon", {"host", "lunch", "--invite", "bin"}));
  EXPECT_THAT(enter(as("bin", {"join", "lunch"}))->out(), HasSubstr("daemon/lunch"));
  auto another = enter(as("root", {"host", "lunch", "--open"}));
  expect_error(run(as("bin", {"watch", "lunch"})), 1, "daemon/lunch, root/lunch");
}

TEST_F(OtherUsers, AnInvitedUsersHomeScreenOffersTheRoomAndThenTheSeat) {
  Terminal host{as("daemon", {})};
  host.await("Two players");
  host.type(down(2) + "\r\rAlice\r\r");
  host.await("Name a login to invite");
  host.type("bin\r");
  host.await("ttt join daemon/game");
  for (const char* offer : {"Join Alice", "Rejoin Alice"}) {
    Terminal guest{as("bin", {})};
    guest.await(offer);
    guest.type("j");
    guest.await("You are O");
    guest.process().signal(SIGKILL);
    host.await("disconnected");
  }
}

}  // namespace
}  // namespace ttt::test
