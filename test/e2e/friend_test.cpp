// A friend on another machine.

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
  const Place key = alices.await("w copy");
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

}  // namespace
}  // namespace ttt::test
