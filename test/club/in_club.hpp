#pragma once

#include <gmock/gmock.h>

#include <list>

#include "harness/sandbox.hpp"
#include "server/club.hpp"
#include "support/games.hpp"
#include "ttt/os/process.hpp"
#include "ttt/view/wording/club.hpp"

namespace ttt::test {

/// A club in the test's own process, whose clock moves only when it is told to.
class InClub : public testing::Test {
 protected:
  using For = AskClub::For;
  using Reply = ClubAnswer::Kind;

  /// The test's end of a connection. It goes to whatever match it is called to.
  struct Game {
    room::Connection connection;
    ClubView view;
    ClubUpdate update;
    std::optional<ClubAnswer> answer;
    std::string heard;
    std::optional<MatchId> match;
  };

  void open() {
    games_.clear();
    club_.reset();
    std::filesystem::create_directories(folder_);
    club_.emplace(folder_);
    club_->date = date_;
    open_club(*club_);
    organiser_ = &connect({club::Role::Organiser});
    go(*organiser_, {true});
  }

  Game& connect(const club::Hello& hello = {}) {
    auto [ours, theirs] = os::socket_pair();
    club_.value().sessions.push_back({room::Connection{std::move(theirs)}});
    Game& game = games_.emplace_back(Game{room::Connection{std::move(ours)}});
    send(game, club::club_line("hello", club::club_version, hello.role, hello.detail));
    return game;
  }

  void drop(Game& game) {
    games_.remove_if([&](const Game& it) { return &it == &game; });
    settle();
  }

  /// The answer is `Done` with no text if none has come.
  ClubAnswer ask(Game& game, For what, const std::string& text = "", const Terms& terms = {}) {
    game.answer.reset();
    send(game, club::club_line("ask", what, terms, text));
    return game.answer.value_or(ClubAnswer{});
  }

  ClubAnswer order(For what, const std::string& text = "") {
    return ask(*organiser_, what, text, {.clock = tournament_clock});
  }

  ClubAnswer log_in(Game& game, const std::string& member, const std::string& pin = "1234") {
    const ClubAnswer first = ask(game, For::Name, member);
    return first.kind == Reply::Refused ? first : ask(game, For::Pin, pin);
  }

  Game& come_in(const std::string& member) {
    Game& game = connect();
    EXPECT_EQ(log_in(game, member).kind, Reply::Welcome);
    go(game, {!game.match, game.match});
    return game;
  }

  void go(Game& game, const Whereabouts& place) {
    game.match = place.match;
    send(game, club::club_line("at", place.is_in_lobby, place.match.value_or(MatchId{}), false));
  }

  void start(Game& x, Game& o, const std::string& opponent, const Terms& terms = {}) {
    ask(x, For::Challenge, opponent, terms);
    ask(o, For::Accept);
  }

  /// Returns the club's answer, as a room's host would word it.
  std::string play(Game& game, const Command& command) {
    game.heard.clear();
    send(game, "play\t" + room::request_line(command));
    const std::size_t refusal = game.heard.find("refused ");
    return refusal == std::string::npos ? "done"
                                        : std::string{text::trim(game.heard.substr(refusal))};
  }

  void pass(std::chrono::seconds time) {
    for (auto left = time.count(); left > 0; --left) {
      club_.value().now += std::chrono::seconds{1};
      club_->date = ++date_;
      settle();
    }
  }

  /// Without the header.
  std::string standings() {
    order(For::News);
    const std::string all = view::standings_csv(organiser_->view);
    return all.substr(all.find('\n') + 1);
  }

  Sandbox sandbox_;
  std::filesystem::path folder_ = sandbox_.path("home/.local/state/ttt-serve");
  std::optional<club::Club> club_;
  Game* organiser_ = nullptr;

 private:
  void send(Game& game, const std::string& line) {
    game.connection.send(line);
    settle();
  }

  static void hear(Game& game, const std::string& line) {
    club::Fields fields{line};
    const std::string word = fields.text();
    game.heard += line + "\n";
    if (word == "answer") {
      game.answer = {fields.number<Reply>(), fields.text(), fields.rest()};
    } else if (line.find('\t') != std::string::npos &&
               std::ranges::count(
                   std::array{"hello", "news", "warning", "bye", "match", "no-match"}, word) == 0) {
      read_into(game.update, word, fields);
    }
    if (word == "end") {
      update(game.view, std::exchange(game.update, {}));
      if (const auto call = game.view.agenda.call;
          call && std::exchange(game.match, call) != call) {
        game.connection.send(club::club_line("at", false, *call, false));
      }
    }
  }

  void settle() {
    for (bool is_busy = true; is_busy;) {
      for (club::Session& session : club_.value().sessions) {
        session.connection.transfer();
      }
      work(*club_);
      is_busy = club_->pin_check.has_value();
      if (is_busy) {
        club_->pin_check->hash.wait();
      }
      for (Game& game : games_) {
        game.connection.transfer();
        while (const auto line = game.connection.take_line()) {
          hear(game, line->text);
          is_busy = true;
        }
      }
    }
  }

  std::int64_t date_ = 1'900'000'000;
  std::list<Game> games_;
};

}  // namespace ttt::test
