#include <csignal>

#include "e2e/end_to_end.hpp"
#include "harness/ssh_server.hpp"

namespace ttt::test {
namespace {

constexpr uid_t first_user = 1;
constexpr uid_t second_user = 2;

class Ssh : public EndToEnd {
 protected:
  std::string game_ = sandbox_.share(TTT_PROGRAM);
  std::string two_players_ = game_ + " --p1 Alice --p2 Bob";
};

/// The manual's recipe for OpenSSH, which leads to a club.
class SshRecipe : public Ssh {
 protected:
  void SetUp() override {
    const auto club = std::filesystem::path{TTT_PROGRAM}.replace_filename("ttt-club");
    if (!exists(club)) {
      GTEST_SKIP() << "it was built without SQLite and libsodium";
    }
    std::ignore = sandbox_.share(club);
  }

  /// The manual's own recipe, with the path of the game under test.
  [[nodiscard]] std::string recipe() const {
    const std::string manual = read_file(TTT_SOURCE_DIR "/man/ttt-serve.6");
    const auto start = manual.find("Match User play");
    std::string settings = manual.substr(start, manual.find(".Ed", start) - start);
    const std::string installed = "/usr/local/bin/ttt";
    return settings.replace(settings.find(installed), installed.size(), game_);
  }

  static void give_name(Terminal& visitor, const std::string& name) {
    visitor.await("Your name");
    visitor.type(name + "\r1234\r1234\r");
    visitor.await("Welcome, " + name);
  }
};

TEST_F(Ssh, ARoundWithATerminal) {
  const SshServer server{sandbox_, first_user};
  Terminal client{server.ssh({"-t"}, two_players_)};
  client.await("┼");
  client.type(typed_win);
  client.await("Alice (X) wins.");
  client.type("n");
  EXPECT_EQ(client.finish(), Exit{});
  EXPECT_EQ(client.modes(), Modes{});
}

TEST_F(Ssh, ARoundWithoutOne) {
  const SshServer server{sandbox_, first_user};
  const Outcome outcome = run(server.ssh({}, two_players_), piped_win);
  EXPECT_EQ(outcome.exit, Exit{});
  EXPECT_THAT(outcome.out, has_line("Alice (X) wins."));
}

TEST_F(Ssh, AKilledClientLeavesNoProcess) {
  const SshServer server{sandbox_, first_user};
  for (const char* terminal : {"-tt", "-T"}) {
    for (const std::string& command : {two_players_, game_ + " host lunch"}) {
      Piped client{server.ssh({terminal}, "echo $$; exec " + command)};
      client.await("in a row wins");
      const os::FileDescriptor game = watch_process(std::stoi(client.out()));
      client.process().signal(SIGKILL);
      EXPECT_TRUE(is_readable(game.get(), patience)) << terminal << ' ' << command;
    }
  }
}

TEST_F(SshRecipe, OpensTheGameAndNothingElse) {
  const SshServer server{sandbox_, first_user, recipe()};
  const std::string wish = sandbox_.path("rooms/wish");
  for (const std::string& command : {"touch " + wish, "--save " + wish}) {
    EXPECT_THAT(run(server.ssh({}, command), "Bob\n1234\n1234\n").out, has_line("Welcome, Bob."));
  }
  const Outcome forwarding =
      run(server.ssh({"-o", "ExitOnForwardFailure=yes", "-R", wish + ":" + wish + "-target"}));
  EXPECT_THAT(forwarding.err, HasSubstr("forwarding failed"));
  EXPECT_FALSE(std::filesystem::exists(wish));

  Terminal visitor{server.ssh({})};
  give_name(visitor, "Alice");
  visitor.type("\r");
  visitor.await("Two players");
  visitor.type("\r\r");
  visitor.await(" to move");
  visitor.type("\x1a");  // With no shell to fall back to, Ctrl-Z only redraws.
  visitor.await([&] { return occurrences(visitor.output(), " to move") == 2; }, "the redraw");
  visitor.type(typed_win);
  visitor.await("Alice (X) wins.");
}

TEST_F(SshRecipe, MakesVisitorsMembersOfTheAccountsClub) {
  const SshServer server{sandbox_, first_user, recipe()};
  Terminal alice{server.ssh({})};
  give_name(alice, "Alice");
  Piped bob{server.ssh({"-T"})};
  bob.send("Bob\n1234\n1234\nchallenge alice\n");
  alice.await("Bob challenges you to Classic.");
  alice.type("y");
  bob.await("to move");
  bob.send("5\n");
  alice.await("Bob (X) plays 5.");
}

TEST_F(Ssh, AMatchBetweenTwoLogins) {
  const SshServer alices{sandbox_, first_user};
  const SshServer bobs{sandbox_, second_user};
  Terminal alice{alices.ssh(
      {"-t"}, game_ + " host lunch --name Alice --invite " + std::to_string(second_user))};
  alice.await("q quit");  // The last row: over a link, a frame arrives in pieces.
  const std::string screen = alice.screen();
  const auto start = screen.find("ttt join") + 3;
  Terminal bob{bobs.ssh(
      {"-t"}, game_ + screen.substr(start, screen.find('\n', start) - start) + " --name Bob")};
  alice.await("Your turn");
  bool alices_turn = true;
  for (const std::string cell : {"1", "4", "2", "5", "3"}) {
    (alices_turn ? alice : bob).type(cell + "\r");
    (alices_turn ? bob : alice).await("plays " + cell + ".");
    alices_turn = !alices_turn;
  }
  bob.type("n");
  for (Terminal* player : {&alice, &bob}) {
    EXPECT_EQ(player->finish(), Exit{});
    EXPECT_TRUE(player->shows("Score: Alice 1, Bob 0, draws 0."));
  }
}

}  // namespace
}  // namespace ttt::test
