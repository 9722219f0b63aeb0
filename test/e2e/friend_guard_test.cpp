// What the SSH server refuses.

#include <csignal>
#include <list>

#include "e2e/friends.hpp"

namespace ttt::test {
namespace {

namespace fs = std::filesystem;

class FriendGuards : public Friends {};

TEST_F(FriendGuards, WrongCodesDoNotKeepOutTheRightOneFromTheSameAddress) {
  host();
  const SshLine wrong{line_.port, line_.code.substr(1)};
  EXPECT_THAT(run(dbclient(sandbox_, wrong)).err, HasSubstr("That code is wrong"));
  for (int guess = 1; guess < 12; ++guess) {
    const Outcome outcome = run(ssh(sandbox_, wrong));
    EXPECT_EQ(outcome.exit, Exit{255});
    EXPECT_THAT(outcome.err, HasSubstr("That code is wrong"));
  }
  expect_play(*arrive("Bob"));
}

TEST_F(FriendGuards, ACodeThatWasReadAloudGetsIn) {
  host();
  std::erase(line_.code, '-');
  std::ranges::transform(line_.code, line_.code.begin(),
                         [](char it) { return static_cast<char>(std::toupper(it)); });
  std::ranges::replace(line_.code, '0', 'O');
  expect_play(*arrive("Bob"));
}

TEST_F(FriendGuards, ThereIsNoCommandSubsystemOrForwarding) {
  host();
  const auto guest = arrive("Bob");
  const std::string wish = sandbox_.path("rooms/wish");
  EXPECT_THAT(run(client({}, {"touch", wish})).err, HasSubstr("exec request failed"));
  EXPECT_THAT(run(client({"-s"}, {"sftp"})).err, HasSubstr("subsystem request failed"));
  EXPECT_THAT(run(client({"-W", "127.0.0.1:" + line_.port})).err, HasSubstr("forwarding failed"));
  const Arguments forwards{"127.0.0.1:0:127.0.0.1:" + line_.port, wish + ":" + wish + "-target"};
  for (const std::string& forward : forwards) {
    EXPECT_THAT(run(client({"-N", "-o", "ExitOnForwardFailure=yes", "-R", forward})).err,
                HasSubstr("forwarding failed"));
  }
  EXPECT_FALSE(fs::exists(wish));
  expect_play(*guest);
}

TEST_F(FriendGuards, AConnectionGetsOneGame) {
  host();
  const std::string control = sandbox_.path("c");
  Piped first{client({"-T", "-M", "-S", control})};
  first.await("Your name");
  EXPECT_THAT(run(client({"-T", "-S", control, "-o", "ProxyCommand=false"})).err,
              HasSubstr("Session open refused"));
}

TEST_F(FriendGuards, TheGameGetsOnlyAPlainTerminalAndLocaleAndNoAgentOrDescriptor) {
  host();
  Launch launch = client(
      {"-A", "-o", "SetEnv=LD_PRELOAD=x HOME=x LC_ALL=../x LC_CTYPE=C.UTF-8 TTT_ROOM_DIR=x"});
  launch.environment["TERM"] = "../terminal";
  Terminal guest{launch};
  guest.await("Your name:");
  std::string variables = read_file(guests_proc() / "environ");
  std::ranges::replace(variables, '\0', ' ');
  EXPECT_EQ(variables, "TTT_ROOM_DIR=" + sandbox_.path("rooms") +
                           " LANG=C.UTF-8 LC_CTYPE=C.UTF-8 SSH_CLIENT=127.0.0.1 TTT_CONNECTION=" +
                           std::to_string(status_field(guests_game(), "PPid")) + " ");
  for (const auto& entry : fs::directory_iterator{guests_proc() / "fd"}) {
    EXPECT_THAT(fs::read_symlink(entry).string(), testing::ContainsRegex("^(pipe:|/dev/pts/)"));
  }
}

TEST_F(FriendGuards, LeavingTheRoomEndsTheConnection) {
  for (const std::string keys : {"\x1b", "q"}) {
    host();
    Terminal guest{client()};
    give_name(guest, "Bob");
    guest.await("q quit");
    guest.await("Waiting for Alice");
    guest.type(keys);
    guest.await("(y/N)");
    guest.type("y");
    EXPECT_EQ(guest.finish(), Exit{});
    EXPECT_THAT(guest.output(), AllOf(Not(HasSubstr("home")), Not(HasSubstr("Past games")),
                                      Not(HasSubstr(sandbox_.path("")))));
    EXPECT_EQ(host_->finish().exit, Exit{});
  }
}

TEST_F(FriendGuards, OneWhoLingersAtTheDoorDoesNotGetIntoTheNextMatch) {
  host();
  Piped late{client({"-T"})};
  late.await("Your name");
  host_->send("quit\n");
  host_->finish();
  host();
  late.send("Robert\n");
  EXPECT_THAT(late.finish().out, Not(HasSubstr("Welcome")));
  EXPECT_THAT(arrive("Bob")->out(), HasSubstr("Welcome, Bob."));
}

TEST_F(FriendGuards, AHugeWindowIsRefusedAndOneThatGrowsIsHeldAtTheLimit) {
  host();
  Terminal huge{client(), {501, 50}};
  EXPECT_EQ(huge.finish(), Exit{1});
  EXPECT_TRUE(huge.shows("your window is too large; make it at most 500 by 200"));
  Terminal guest{client()};
  guest.await("TIC-TAC-TOE");
  guest.resize({900, 30});
  guest.await([&] { return guest.find("TIC-TAC-TOE").value_or(Place{}).column == (500 - 11) / 2; },
              "the title in the middle of 500 columns");
}

TEST_F(FriendGuards, TheSeventeenthGuestIsToldThatItIsFull) {
  host();
  const auto guest = arrive("Bob");
  std::list<Piped> others;
  while (others.size() < 15) {
    others.emplace_back(client({"-T"})).await("Your name");
  }
  EXPECT_THAT(run(client()).err, HasSubstr("all the connections that it can take"));
  expect_play(*guest);
}

TEST_F(FriendGuards, SilentCallersAreLimitedInNumber) {
  host();
  const auto guest = arrive("Bob");
  std::vector<os::FileDescriptor> callers;
  while (callers.size() < 64) {
    EXPECT_THAT(read_some(callers.emplace_back(silent_caller(line_)).get()),
                HasSubstr("SSH-2.0-libssh"));
  }
  EXPECT_THAT(run(client()).err, HasSubstr("Too many people are logging in"));
  expect_play(*guest);
}

TEST_F(FriendGuards, AWatcherWhoStopsReadingHoldsNobodyUp) {
  host({"--rounds", "300"});
  const auto guest = arrive("Bob");
  const auto watcher = arrive("Robert", true);
  watcher->process().signal(SIGSTOP);
  for (int round = 0; round < 300; ++round) {
    host_->send("1\n2\n3\n");
    guest->send("4\n5\n");
    guest->await("Alice (X) wins.");
    host_->pump({});
  }
  EXPECT_THAT(host_->finish().out, has_line("Alice wins the match 300-0."));
}

TEST_F(FriendGuards, TheCodeIsOnlyInAPrivateFileBesideTheKey) {
  host();
  const auto guest = arrive("Bob");
  expect_play(*guest);
  const fs::path folder = sandbox_.path("home/.local/state/ttt-ssh");
  EXPECT_EQ(fs::status(folder).permissions(), fs::perms::owner_all);
  for (const char* name : {"host-key", "room-lunch.code"}) {
    EXPECT_EQ(fs::status(folder / name).permissions(),
              fs::perms::owner_read | fs::perms::owner_write);
  }
  EXPECT_THAT(read_file(folder / "room-lunch.code"), HasSubstr(line_.code));
  EXPECT_THAT(read_file(sandbox_.records().at(0)), Not(HasSubstr(line_.code)));
  for (const pid_t id : descendants_of(host_->process().id())) {
    const std::string process = "/proc/" + std::to_string(id);
    EXPECT_THAT(read_file(process + "/cmdline") + read_file(process + "/environ"),
                Not(HasSubstr(line_.code)));
  }
}

TEST_F(FriendGuards, NothingListensUnlessItIsAskedFor) {
  host();
  expect_play(*arrive("Bob"));
  kill(host_);
  host_ = enter(alice());
  EXPECT_THAT(descendants_of(host_->process().id()), testing::IsEmpty());
  host_->send("quit\n");
  EXPECT_THAT(host_->finish().err, HasSubstr("only if you host for another machine"));
}

TEST_F(FriendGuards, APortThatIsTakenIsNamed) {
  host();
  expect_error(run(ttt({"serve", "--listen", "127.0.0.1:" + line_.port})), 1,
               "cannot listen at port " + line_.port);
}

TEST_F(FriendGuards, ADamagedHostKeyIsNamedAndLeftAlone) {
  host();
  kill(host_);
  const std::string key = sandbox_.path("home/.local/state/ttt-ssh/host-key");
  write_file(key, "damaged");
  expect_error(run(alice({"--listen", "127.0.0.1:0"})), 1, key);
  EXPECT_EQ(read_file(key), "damaged");
}

TEST_F(Rooms, WithoutItsServerTheGameSaysWhatIsMissing) {
  const std::string game = sandbox_.share(TTT_PROGRAM);
  expect_error(run(sandbox_.command({game, "host", "lunch", "--ssh", "--listen", "127.0.0.1:0"})),
               1, "libssh");
  expect_error(run(sandbox_.command({game, "serve", "--listen", "127.0.0.1:0"})), 1, "libssh");
}

}  // namespace
}  // namespace ttt::test
