// A friend on another machine, and the visitors of `ttt serve`.

#include <csignal>

#include "e2e/friends.hpp"

namespace ttt::test {
namespace {

std::vector<os::FileDescriptor> watch_descendants(pid_t id) {
  std::vector<os::FileDescriptor> watches;
  std::ranges::transform(descendants_of(id), std::back_inserter(watches), watch_process);
  return watches;
}

bool all_end(const std::vector<os::FileDescriptor>& watches) {
  return std::ranges::all_of(watches,
                             [](const auto& it) { return is_readable(it.get(), patience); });
}

TEST_F(Friends, ARoundFromTheHomeScreenWithEitherClient) {
  for (const bool is_dropbear : {false, true}) {
    const Sandbox own;
    Terminal alices{own.ttt({"--listen", "127.0.0.1:0"})};
    alices.click(alices.await("Play a friend"));
    alices.click(alices.await("On another machine"));
    give_name(alices, "Alice");
    alices.await("q quit");
    alices.await("Waiting for your friend");
    const SshLine line = line_in(alices.screen());
    Terminal bobs{is_dropbear ? dbclient(own, line) : ssh(own, line)};
    give_name(bobs, "Bob");
    bobs.await("┼");
    bool is_alices = true;
    for (const std::string cell : {"1", "4", "2", "5", "3"}) {
      Terminal& mover = is_alices ? alices : bobs;
      mover.await("Your turn");
      mover.type(cell + "\r");
      (is_alices ? bobs : alices).await("plays " + cell + ".");
      is_alices = !is_alices;
    }
    alices.type("n");
    EXPECT_EQ(bobs.finish(), Exit{});
    EXPECT_EQ(bobs.modes(), Modes{});
    EXPECT_THAT(bobs.screen(),
                AllOf(HasSubstr("Score: Alice 1, Bob 0"), HasSubstr("Alice (X) has left")));
  }
}

TEST_F(Friends, WithoutATerminalItIsLineMode) {
  host({"--rounds", "1"});
  EXPECT_THAT("\n" + host_->out(), has_line("A friend joins with: ssh -p " + line_.port + " " +
                                            line_.code + "@127.0.0.1"));
  host_->send("1\n2\n3\n");
  const Outcome outcome = run(client({"-T"}), "Bob\r\n4\r\n5\r\n");
  EXPECT_EQ(outcome.exit, Exit{});
  EXPECT_THAT(outcome.out, AllOf(has_line("Alice (X) wins."), Not(HasSubstr("\x1b"))));
}

TEST_F(Friends, TheFingerprintShownIsTheOneThatTheClientKeeps) {
  host();
  const auto guest = arrive("Bob");
  const std::string kept =
      run(sandbox_.command({"ssh-keygen", "-lf", sandbox_.path("home/known-hosts")})).out;
  EXPECT_THAT(host_->out(), HasSubstr(kept.substr(kept.find("SHA256:"), 50)));
}

TEST_F(Friends, AKeyCopiesTheLine) {
  Terminal alices{alice({"--listen", "127.0.0.1:0"})};
  const Place key = alices.await("copy line");
  const SshLine line = line_in(alices.screen());
  alices.click(key);
  alices.await([&] { return alices.output().find('\a') != std::string::npos; }, "the clipboard");
  const std::string sent = alices.output().substr(alices.output().find("\x1b]52;c;") + 7);
  EXPECT_EQ(run(sandbox_.command({"base64", "-d"}), sent.substr(0, sent.find('\a'))).out,
            "ssh -p " + line.port + " " + line.code + "@127.0.0.1");
}

TEST_F(Friends, TheSameLineReturnsADroppedGuestToHisSeat) {
  host();
  expect_play(*arrive("Bob"));
  host_->await("Bob (O) is disconnected");
  host_->await(line_.code);
  const auto guest = arrive("Bob");
  host_->send("9\n");
  guest->await("Bob (O) to move");
}

TEST_F(Friends, HeTakesOverFromALinkThatHasNotYetBeenMissed) {
  host();
  const auto stalled = arrive("Bob");
  stalled->process().signal(SIGSTOP);
  Piped again{client({"-T"})};
  again.send("Bob\ny\n");
  again.await(" in a row wins.");
  expect_play(again);
}

TEST_F(Friends, AKilledHostLeavesNoProcessAndTheSameLineWorksWhenSheIsBack) {
  host();
  auto guest = arrive("Bob");
  expect_play(*guest);
  const SshLine sent = line_;
  for (const Launch& again : {alice({"--listen", "127.0.0.1:0"}), ttt({"resume"})}) {
    Piped nameless{client({"-T"})};
    nameless.await("Your name");
    const auto watches = watch_descendants(host_->process().id());
    kill(host_);
    EXPECT_THAT(guest->finish().out, HasSubstr("the same line returns you"));
    EXPECT_EQ(watches.size(), 5);
    EXPECT_TRUE(all_end(watches));
    host_ = enter(again);
    ASSERT_EQ(line_in(host_->out()), sent);
    guest = arrive("Bob");
    EXPECT_THAT(guest->out(), HasSubstr("The last move was 1"));
  }
}

TEST_F(Friends, TheLineOutlivesAKillBeforeTheFirstMove) {
  host();
  const SshLine sent = line_;
  kill(host_);
  host();
  EXPECT_EQ(line_, sent);
}

TEST_F(Friends, AKilledServerIsStartedAgain) {
  host();
  Terminal guest{client()};
  give_name(guest, "Bob");
  guest.await("Waiting for Alice");
  const auto watches = watch_descendants(host_->process().id());
  ::kill(descendants_of(host_->process().id()).front(), SIGKILL);
  EXPECT_EQ(guest.finish(), Exit{1});
  EXPECT_EQ(guest.modes(), Modes{});
  EXPECT_TRUE(all_end(watches));
  host_->await("disconnected");
  expect_play(*arrive("Bob"));
}

TEST_F(Friends, AnotherNameWatches) {
  host();
  const auto guest = arrive("Bob");
  const auto watcher = arrive("Robert");
  watcher->send("5\n");
  watcher->await("you are only watching");
  expect_play(*guest);
  watcher->await("Bob (O) plays 1.");
}

TEST_F(Friends, ACodeEndsWithItsMatch) {
  host({"--rounds", "1"});
  const SshLine old = line_;
  host_->send("resign\n");
  const auto guest = arrive("Bob");
  EXPECT_EQ(host_->finish().exit, Exit{});
  host();
  EXPECT_THAT(run(ssh(sandbox_, {line_.port, old.code})).err, HasSubstr("That code is wrong"));
}

TEST_F(Friends, ACodeIsNotHandedOnFromAMatchThatWasLost) {
  host({"--no-save"});
  const SshLine old = line_;
  expect_play(*arrive("Bob"));
  kill(host_);
  host();
  EXPECT_NE(line_.code, old.code);
}

TEST_F(Friends, AMatchThatWasPutAsideKeepsItsLineAndTheCommandThatOpensIt) {
  host();
  const SshLine sent = line_;
  const auto guest = arrive("Bob");
  expect_play(*guest);
  host_->send("quit\n");
  EXPECT_THAT(host_->finish().out,
              HasSubstr("ttt host lunch --name Alice --listen 127.0.0.1:" + sent.port));
  host();
  EXPECT_EQ(line_, sent);
}

class Serving : public Friends {
 protected:
  void serve() {
    host_ = std::make_unique<Piped>(ttt({"serve", "--listen", "127.0.0.1:0"}));
    host_->await("Ctrl-C");
    line_ = line_in(host_->out());
  }

  static void come_in(Terminal& visitor, const std::string& name) {
    give_name(visitor, name);
    visitor.await("Two players");
  }
};

TEST_F(Serving, VisitorsHostAndJoinEachOtherAndEachKeepsTheMatch) {
  serve();
  Terminal alices{client()};
  Terminal bobs{dbclient(sandbox_, line_)};
  come_in(alices, "Alice");
  come_in(bobs, "Bob");
  alices.type(down(2) + "\r");
  alices.await("Host a room");
  EXPECT_FALSE(alices.shows("another machine"));
  alices.type("\r\r");
  bobs.click(bobs.await("Join Alice"));
  alices.await("Your turn");
  alices.type("xy");
  bobs.await("Bob (O) wins.");
  alices.type("m");
  for (Terminal* visitor : {&alices, &bobs}) {
    visitor->click(visitor->await("Past games"));
    visitor->await("Enter study");
    EXPECT_EQ(occurrences(visitor->screen(), "Bob beat Alice 1-0"), 1);
    EXPECT_THAT(visitor->output(), Not(HasSubstr(sandbox_.path(""))));
  }
}

TEST_F(Serving, TwoWhoHostAtTheSameMomentEachGetARoom) {
  serve();
  Terminal alices{client()};
  Terminal bobs{client()};
  come_in(alices, "Alice");
  come_in(bobs, "Bob");
  for (Terminal* visitor : {&alices, &bobs}) {
    visitor->type(down(2) + "\r\r");
    visitor->await("[ Start ]");
  }
  alices.type("\r");
  alices.await("then game");
  bobs.type("\r");
  bobs.await("then game2");
}

TEST_F(Serving, VisitorsAndTheOperatorSeeNothingOfEachOthers) {
  const auto operators = enter(alice({"--open"}));
  serve();
  Terminal visitor{client()};
  come_in(visitor, "Alice");
  visitor.type(down(2) + "\r");
  visitor.await("No room is open");
  visitor.type("\r\r");
  visitor.await("then game");
  Terminal guest{client()};
  come_in(guest, "Bob");
  guest.click(guest.await("Join Alice"));
  visitor.await("Your turn");
  visitor.type("5\r");
  guest.await("plays 5.");
  EXPECT_THAT(sandbox_.records(), testing::IsEmpty());
  EXPECT_THAT(run(ttt({"join"})).out, AllOf(HasSubstr("/lunch"), Not(HasSubstr("/game"))));
}

TEST_F(Serving, ItKeepsItsLineUntilTheFileOfItsCodeIsRemoved) {
  serve();
  const SshLine sent = line_;
  Piped visitor{client({"-T"})};
  visitor.await("Name for");
  const auto watches = watch_descendants(host_->process().id());
  host_->process().signal(SIGINT);
  EXPECT_THAT(visitor.finish().out, HasSubstr("the server has stopped"));
  EXPECT_TRUE(all_end(watches));
  serve();
  EXPECT_EQ(line_, sent);
  kill(host_);
  std::filesystem::remove(sandbox_.path("home/.local/state/ttt-ssh/serve.code"));
  serve();
  EXPECT_NE(line_.code, sent.code);
}

#if !defined(TTT_SANITIZE) && !defined(__SANITIZE_THREAD__)
TEST_F(Serving, AVisitorsMemoryIsLimited) {
  serve();
  Piped visitor{client({"-T"})};
  visitor.await("Name for");
  EXPECT_THAT(read_file(guests_proc() / "limits"),
              testing::ContainsRegex("Max data size +268435456 +268435456"));
}

TEST_F(Serving, AVisitorWhoRunsOutOfMemoryIsToldSo) {
  serve();
  Terminal visitor{client()};
  come_in(visitor, "Alice");
  visitor.type(down() + "\r" + down() + left(2) + down() + right(7) + "\r");
  visitor.await("a1-o15");
  visitor.await("Level: hard");
  // Play stays far below the true limit, so that is lowered until this game can have no more.
  const rlimit page{4096, 4096};
  ASSERT_EQ(prlimit(guests_game(), RLIMIT_DATA, &page, nullptr), 0);
  visitor.type("h8\r");
  visitor.await("run out of the memory that it is allowed");
  EXPECT_EQ(visitor.finish(), Exit{1});
}
#endif

}  // namespace
}  // namespace ttt::test
