#pragma once

#include "e2e/rooms.hpp"
#include "harness/friend.hpp"

namespace ttt::test {

/// Alice hosts the room "lunch" in line mode, and friends come to it by SSH.
class Friends : public Rooms {
 protected:
  void SetUp() override {
    if (!std::filesystem::exists(std::filesystem::path{TTT_PROGRAM}.replace_filename("ttt-sshd"))) {
      GTEST_SKIP() << "it was built without libssh";
    }
  }

  void host(Arguments more = {}) {
    more.insert(more.end(), {"--listen", "127.0.0.1:0"});
    host_ = enter(alice(more));
    read_lines();
  }

  void read_lines() {
    line_ = line_in(host_->out());
    watch_line_ = line_in(host_->out(), "Others watch with");
  }

  [[nodiscard]] Launch client(const Arguments& options = {}, const Arguments& command = {}) const {
    return ssh(sandbox_, line_, options, command);
  }

  /// In line mode, once in the room.
  [[nodiscard]] std::unique_ptr<Piped> arrive(const std::string& name, bool watches = false) const {
    auto guest = std::make_unique<Piped>(ssh(sandbox_, watches ? watch_line_ : line_, {"-T"}));
    guest->send(name + "\n");
    guest->await(" in a row wins.");
    return guest;
  }

  /// The process that plays for the only guest.
  [[nodiscard]] pid_t guests_game() const { return descendants_of(host_->process().id()).back(); }
  [[nodiscard]] std::filesystem::path guests_proc() const {
    return "/proc/" + std::to_string(guests_game());
  }

  static void give_name(Terminal& guest, const std::string& name) {
    guest.await("Your name");
    guest.type(name + "\r");
  }

  /// Alice takes the centre, and Bob sees it and answers.
  void expect_play(Piped& guest) {
    host_->send("5\n");
    guest.await("Alice (X) plays 5.");
    guest.send("1\n");
    host_->await("Bob (O) plays 1.");
  }

  std::unique_ptr<Piped> host_;
  SshLine line_;
  SshLine watch_line_;
};

}  // namespace ttt::test
