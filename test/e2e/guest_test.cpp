// What a guest of any room is shown and keeps.

#include "e2e/rooms.hpp"

namespace ttt::test {
namespace {

class Guests : public Rooms {
 protected:
  [[nodiscard]] Launch at_bobs(const Arguments& arguments) const {
    return ttt(arguments, {{"XDG_STATE_HOME", sandbox_.path("bob")}});
  }

  [[nodiscard]] std::unique_ptr<Piped> join(Arguments more = {}) const {
    more.insert(more.begin(), {"join", "lunch", "--name", "Bob"});
    return enter(at_bobs(more));
  }

  [[nodiscard]] std::string history() const { return run(at_bobs({"history"})).out; }

  static void play(Piped& mover, Piped& other, const std::string& cell) {
    mover.send(cell + "\n");
    other.await("plays " + cell + ".");
  }
};

TEST_F(Guests, AMatchIsInTheirPastGamesOnceHoweverOftenTheyReturn) {
  const auto host = enter(alice({"--rounds", "1"}));
  play(*host, *join(), "1");
  host->await("disconnected");
  const auto stalled = join();
  Piped guest{at_bobs({"join", "lunch", "--name", "Bob"})};
  guest.send("y\n4\n5\n");
  host->send("2\n3\n");
  EXPECT_EQ(guest.finish().exit, Exit{});
  EXPECT_EQ(occurrences(history(), ".ttt"), 1);
  EXPECT_THAT(history(), HasSubstr("Alice 1-0 Bob"));
  EXPECT_THAT(run(at_bobs({"replay"})).out, has_line("Moves: 1 4 2 5 3"));
}

TEST_F(Guests, TheirCopyIsNeverResumedOrHosted) {
  auto host = enter(alice());
  play(*host, *join(), "5");
  kill(host);
  expect_error(run(at_bobs({"resume"})), 1, "no unfinished match");
  EXPECT_THAT(enter(at_bobs({"host", "lunch"}))->out(), Not(HasSubstr("Alice")));
}

TEST_F(Guests, AHostWhoComesBackWithAnotherMatchGivesThemAnotherRecord) {
  auto host = enter(alice({"--no-save"}));
  const auto guest = join();
  play(*host, *guest, "5");
  kill(host);
  host = enter(alice({"--size", "4"}));
  guest->await("another match");
  play(*host, *guest, "16");
  EXPECT_THAT(history(),
              AllOf(HasSubstr("Classic"), HasSubstr("on 4x4"), Not(HasSubstr("damaged"))));
}

TEST_F(Guests, NoSaveKeepsNoCopy) {
  const auto host = enter(alice());
  play(*host, *join({"--no-save"}), "5");
  EXPECT_THAT(history(), HasSubstr("No match has been saved"));
}

TEST_F(Guests, OneWithTheHostsHomeAddsNoSecondRecord) {
  const auto host = enter(alice());
  play(*host, *enter(bob()), "5");
  EXPECT_EQ(occurrences(run(ttt({"history"})).out, ".ttt"), 1);
}

TEST_F(Guests, AnInvitationComesToAnOpenHomeScreenAndGoesWithItsRoom) {
  Terminal home{at_bobs({})};
  home.await("Two players");
  const auto host = enter(alice());
  home.await("Join Alice");
  host->send("quit\n");
  home.await_absence("Join Alice");
}

TEST_F(Guests, TheListSaysThatADroppedSeatIsTheirs) {
  const auto host = enter(alice());
  join().reset();
  EXPECT_THAT(run(at_bobs({"join"})).out, HasSubstr("The seat against Alice is yours, as Bob."));
}

}  // namespace
}  // namespace ttt::test
