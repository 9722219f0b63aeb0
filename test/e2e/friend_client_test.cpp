// The SSH server, and the ways in which clients and their links differ.

#include <csignal>

#ifdef TTT_HAS_LIBSSH
#include <libssh/libssh.h>
#endif

#include "e2e/friends.hpp"
#include "ssh/addresses.hpp"
#include "ttt/ssh/server.hpp"

namespace ttt::test {
namespace {

/// A server whose time limits are a few seconds, with a game at one keyboard behind it.
class ImpatientServer : public Friends {
 protected:
  void SetUp() override {
    Friends::SetUp();
    if (IsSkipped()) {
      return;
    }
    os::FileDescriptor listener = ttt::ssh::listen_as({{"127.0.0.1", 0}, false});
    line_ = {std::to_string(os::port_of(listener)), "secret"};
    const os::Program program{{std::filesystem::path{TTT_PROGRAM}.parent_path() / "ttt-sshd",
                               sandbox_.path("key"), "2", "2", "3", TTT_PROGRAM, "--no-save",
                               "--p1", "Alice", "--p2", "Bob"}};
    server_.emplace(program, std::move(listener), line_.code);
  }

  std::optional<ttt::ssh::SshServer> server_;
};

TEST_F(ImpatientServer, ACallerWhoSaysNothingIsDropped) {
  const os::FileDescriptor caller = silent_caller(line_);
  do {
    ASSERT_TRUE(is_readable(caller.get(), patience));
  } while (!read_some(caller.get()).empty());
}

TEST_F(ImpatientServer, ALinkThatFallsSilentIsDroppedAndToldWhy) {
  Piped guest{ssh(sandbox_, line_, {"-T"})};
  guest.await("to move");
  const os::FileDescriptor game = watch_process(descendants_of(getpid()).back());
  guest.process().signal(SIGSTOP);
  ASSERT_TRUE(is_readable(game.get(), patience));
  guest.process().signal(SIGCONT);
  EXPECT_THAT(guest.finish().out, HasSubstr("your link was silent"));
}

TEST_F(ImpatientServer, AClientThatWakesAfterItWasDroppedGetsItsTerminalBack) {
  Terminal guest{client()};
  guest.await("to move");
  const std::vector<pid_t> processes = descendants_of(getpid());
  const os::FileDescriptor connection = watch_process(processes.at(processes.size() - 2));
  guest.process().signal(SIGSTOP);
  ASSERT_TRUE(is_readable(connection.get(), patience));
  guest.process().signal(SIGCONT);
  guest.finish();
  EXPECT_EQ(guest.modes(), Modes{});
  EXPECT_THAT(guest.screen(), AllOf(HasSubstr("your link was silent"), Not(HasSubstr("Bye Bye"))));
}

TEST_F(ImpatientServer, SilenceCountsFromAQuestionThatWasSent) {
  Piped guest{client({"-T", "-v"})};
  guest.await("to move");
  // This limit is three seconds, and a question is due after a fifteenth of it. Were any of them
  // not sent, the link would be dropped before so many had been answered.
  wait_until(
      [&] {
        return guest.pump(std::chrono::milliseconds{50}),
               occurrences(guest.err(), "keepalive@openssh.com") >= 20;
      },
      "the questions");
  guest.send("5\nquit\n");
  EXPECT_THAT(guest.finish().out, has_line("Alice (X) plays 5."));
}

class Clients : public Friends {};

TEST_F(Clients, AFriendHasTwoMinutesToTrustTheKey) {
  host();
  std::string words = read_file("/proc/" + std::to_string(guests_game()) + "/cmdline");
  std::ranges::replace(words, '\0', ' ');
  EXPECT_THAT(words, HasSubstr("host-key 16 120 60 "));
}

TEST_F(Clients, ASilentLinkIsShownAndSoIsItsReturn) {
  host();
  const auto guest = arrive("Bob");
  guest->process().signal(SIGSTOP);
  host_->await("Bob (O) is not answering");
  guest->process().signal(SIGCONT);
  host_->send("5\n");
  host_->await("Waiting for Bob (O) to move.");
}

TEST_F(Clients, EitherEraseKeyTakesBackAWholeLetterInLineMode) {
  host();
  Terminal guest{client({"-t"}, {"--", "--plain"})};
  guest.await("Your name:");
  guest.type(
      "Boé\x7f"
      "ü\b"
      "b\r");
  host_->await("Bob (O) has joined.");
}

TEST_F(Clients, AGuestCanAskForSpeech) {
  host();
  Piped guest{client({}, {"--", "--no-grid"})};
  guest.send("Bob\n");
  guest.await("Waiting for Alice");
  EXPECT_THAT(guest.out(), Not(HasSubstr("---")));
}

TEST_F(Clients, AGuestCanAskForAsciiAndNoColour) {
  host();
  Terminal guest{client({"-t", "-o", "SetEnv=NO_COLOR=yes"}, {"--", "--ascii"})};
  give_name(guest, "Bob");
  guest.await("Waiting for Alice");
  EXPECT_FALSE(guest.shows_colour());
  EXPECT_FALSE(guest.shows("┼"));
}

#ifdef TTT_HAS_LIBSSH
/// OpenSSH and Dropbear always begin with the method "none", so libssh stands in for other clients.
class Logins : public Friends {
 protected:
  using Method = int (*)(ssh_session);

  static int by_password(ssh_session session) {
    return ssh_userauth_password(session, nullptr, "any");
  }
  static int by_questions(ssh_session session) {
    return ssh_userauth_kbdint(session, nullptr, nullptr);
  }

  [[nodiscard]] bool logs_in(const std::string& code, std::initializer_list<Method> methods) const {
    const std::unique_ptr<ssh_session_struct, void (*)(ssh_session)> session{ssh_new(), ssh_free};
    const bool reads_configuration = false;
    ssh_options_set(session.get(), SSH_OPTIONS_PROCESS_CONFIG, &reads_configuration);
    ssh_options_set(session.get(), SSH_OPTIONS_SSH_DIR, sandbox_.path("home").c_str());
    ssh_options_set(session.get(), SSH_OPTIONS_HOST, "127.0.0.1");
    ssh_options_set(session.get(), SSH_OPTIONS_PORT_STR, line_.port.c_str());
    ssh_options_set(session.get(), SSH_OPTIONS_USER, code.c_str());
    return ssh_connect(session.get()) == SSH_OK && std::ranges::any_of(methods, [&](Method method) {
             return method(session.get()) == SSH_AUTH_SUCCESS;
           });
  }
};

TEST_F(Logins, TheRightCodeGetsInByAnyMethod) {
  host();
  run_tool(sandbox_.command(
      {"ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", sandbox_.path("home/id_ed25519")}));
  EXPECT_TRUE(logs_in(line_.code, {by_password}));
  EXPECT_TRUE(logs_in(line_.code, {by_questions}));
  EXPECT_TRUE(logs_in(line_.code, {[](ssh_session session) {
                        ssh_options_set(session, SSH_OPTIONS_IDENTITY_AGENT, "%d/no-agent");
                        return ssh_userauth_publickey_auto(session, nullptr, nullptr);
                      }}));
}

TEST_F(Logins, AWrongCodeIsOneGuessHoweverManyMethodsTryIt) {
  host();
  for (int connection = 0; connection < 9; ++connection) {
    EXPECT_FALSE(logs_in("wrong", {by_password, by_questions, by_password}));
  }
  EXPECT_TRUE(logs_in(line_.code, {by_password}));
}
#endif

}  // namespace
}  // namespace ttt::test
