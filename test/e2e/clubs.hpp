#pragma once

#include "e2e/friends.hpp"

namespace ttt::test {

/// The account's club, whose members come by `--shared`, or by SSH once it is served.
class Clubs : public Friends {
 protected:
  void SetUp() override {
    Friends::SetUp();
    if (!exists(std::filesystem::path{TTT_PROGRAM}.replace_filename("ttt-club"))) {
      GTEST_SKIP() << "it was built without SQLite and libsodium";
    }
  }

  void serve(Arguments more = {}) {
    more.insert(more.begin(), {"serve", "--listen", "127.0.0.1:0"});
    host_ = std::make_unique<Piped>(ttt(more));
    host_->await("Ctrl-C");
    line_ = line_in(host_->out());
  }

  [[nodiscard]] Launch member(const Arguments& options = {}) const {
    return line_.port.empty() ? ttt({"--shared"}) : client(options);
  }

  /// In line mode, once in the lobby.
  [[nodiscard]] std::unique_ptr<Piped> come_in(const std::string& name, bool is_new = true) const {
    auto game = std::make_unique<Piped>(member({"-T"}));
    game->send(name + (is_new ? "\n1234\n1234\n" : "\n1234\n"));
    game->await("Welcome, " + name + ".");
    return game;
  }

  static void come_in(Terminal& game, const std::string& name, bool is_new = true) {
    give_name(game, name);
    game.type(is_new ? "1234\r1234\r" : "1234\r");
    game.await("Standings");
  }

  /// Alice is X, and it is her move.
  static void start_match(Piped& alice, Piped& bob) {
    alice.send("challenge Bob\n");
    bob.await("\nAlice challenges you to Classic.\n");
    bob.send("accept\n");
    bob.await("Waiting for Alice (X) to move.");
    alice.await("Alice (X) to move: ");
  }

  [[nodiscard]] Outcome organise(Arguments words) const {
    words.insert(words.begin(), "club");
    return run(ttt(words));
  }

  [[nodiscard]] pid_t club_process() const {
    return std::stoi(read_file(sandbox_.path("home/.local/state/ttt-serve/club.lock")));
  }
};

}  // namespace ttt::test
