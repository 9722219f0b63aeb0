// The line is the seat: who gets in by which line, and when a line stops working.

#include <pwd.h>

#include "e2e/friends.hpp"

namespace ttt::test {
namespace {

class Seats : public Friends {
 protected:
  void expect_refused(const SshLine& line) const {
    EXPECT_THAT(run(ssh(sandbox_, {line_.port, line.code})).err, HasSubstr("That code is wrong"));
  }

  /// Alice and Bob have each made a move, and her game has been killed.
  void leave_unfinished() {
    host();
    expect_play(*arrive("Bob"));
    kill(host_);
  }
};

TEST_F(Seats, AWatcherWhoComesFirstCanNeitherSitNorSpeak) {
  host();
  const auto watcher = arrive("Bob", true);
  for (const char* command : {"5\n", "say hello\n"}) {
    watcher->send(command);
    watcher->await("ou are only watching");
  }
  expect_play(*arrive("Bob"));
  watcher->await("Bob (O) plays 1.");
}

TEST_F(Seats, TheFriendsLineGivesItBackUnderAnyName) {
  host();
  expect_play(*arrive("Bob"));
  host_->await("is disconnected");
  const auto guest = arrive("Robert");
  host_->send("9\n");
  guest->await("Bob (O) to move");
}

TEST_F(Seats, AGuestSeesNoRoomNameAndNoLogin) {
  host_ = enter(ttt({"host", "lunch", "--listen", "127.0.0.1:0"}));
  read_lines();
  const auto watcher = arrive("Robert", true);
  Terminal guest{client()};
  give_name(guest, "Bob");
  guest.await("Waiting for Host (X)");
  Piped again{client({"-T"})};
  again.send("Bob\nn\n");
  again.await("Take over");
  guest.type("qy");
  guest.finish();
  for (const std::string& shown : {guest.output(), watcher->finish().out, again.finish().out}) {
    EXPECT_THAT(shown,
                AllOf(Not(HasSubstr("lunch")), Not(HasSubstr(getpwuid(geteuid())->pw_name))));
  }
}

TEST_F(Seats, AWatcherWhoIsSentAwayStaysOutAndTheOthersStay) {
  host();
  const SshLine old = watch_line_;
  const auto guest = arrive("Bob");
  const auto first = arrive("Robert", true);
  const auto second = arrive("Bobby", true);
  host_->send("who\nremove robert\n");
  host_->await("Robert is watching, as number 1.\nBobby is watching, as number 2.");
  EXPECT_THAT(first->finish().out, HasSubstr("the host has taken you out"));
  host_->await("SHA256");
  read_lines();
  expect_refused(old);
  expect_play(*guest);
  second->await("Bob (O) plays 1.");
  EXPECT_THAT(arrive("Robert", true)->out(), HasSubstr("The last move was 1"));
}

TEST_F(Seats, FreeingItMakesANewLineAndANewMatch) {
  host();
  const SshLine old = line_;
  const auto guest = arrive("Bob");
  const auto watcher = arrive("Robert", true);
  Piped late{client({"-T"})};
  late.await("Your name");
  expect_play(*guest);
  host_->send("free\n");
  EXPECT_THAT(guest->finish().out, HasSubstr("the host has taken you out"));
  host_->await("SHA256");
  read_lines();
  expect_refused(old);
  late.send("Bobby\n");
  EXPECT_THAT(late.finish().out, HasSubstr("withdrawn this line"));
  expect_play(*arrive("Bob"));
  watcher->await("The seat is free");
  watcher->await("Bob (O) plays 1.");
  EXPECT_EQ(sandbox_.records().size(), 2);
}

TEST_F(Seats, APersonWhoReopensTheRoomCanContinueOnTheSameLine) {
  leave_unfinished();
  Terminal alices{alice({"--listen", "127.0.0.1:0"})};
  alices.await("unfinished match: Alice 0-0 Bob");
  alices.type("y");
  alices.await(line_.code);
  EXPECT_THAT(arrive("Bob")->out(), HasSubstr("The last move was 1"));
}

TEST_F(Seats, StartingAfreshMakesNewLinesAndKeepsTheOldMatch) {
  leave_unfinished();
  const std::array old{line_, watch_line_};
  Terminal alices{alice({"--listen", "127.0.0.1:0", "--plain"}), {120, 50}};
  alices.await("start afresh? (y/n)");
  alices.type("n\r");
  alices.await("Waiting for your friend");
  line_ = line_in(alices.screen());
  std::ranges::for_each(old, [&](const SshLine& line) { expect_refused(line); });
  EXPECT_THAT(run(ttt({"history"})).out, HasSubstr("Alice 0-0 Bob, Classic, unfinished"));
}

TEST_F(Seats, AnotherFriendsLineIsNotHandedToAnOlderMatch) {
  leave_unfinished();
  const auto bobs_match = sandbox_.path("bob.ttt");
  std::filesystem::rename(sandbox_.records().at(0), bobs_match);
  host();
  const SshLine roberts = line_;
  const auto guest = arrive("Robert");
  host_->send("5\n");
  guest->await("plays 5.");
  kill(host_);
  host({"--save", bobs_match});
  expect_refused(roberts);
}

}  // namespace
}  // namespace ttt::test
