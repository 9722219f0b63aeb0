#pragma once

#include <deque>
#include <optional>
#include <string>

#include "ttt/controller/event.hpp"
#include "ttt/record/reader.hpp"
#include "ttt/room/connection.hpp"

namespace ttt::club {

/// A `Member` has yet to give a name and a PIN, and one who is `Returning` gave them before the
/// connection broke. A `Command` is an organiser who asks one thing and goes.
enum class Role { Member, Returning, Organiser, Command };

struct Hello {
  Role role = Role::Member;
  /// Where a member's client is, a returning member's name, or an organiser's line to join with.
  std::string detail;
};

/// The hello of someone who has come to this game as a visitor, by SSH or otherwise.
[[nodiscard]] Hello as_member();

/// A game's connection to the account's club. It starts the club's process if none is running, and
/// does so again if that dies. Its calls throw if the club cannot be had, or dismisses this game.
class Client {
 public:
  explicit Client(Hello hello);

  /// Tells the club where the player is, if that has changed. At a match, `Started` or `Failed`
  /// answers.
  void follow(const Whereabouts& here);

  void ask(const AskClub& request);

  /// Passes on a player's command in a match. `Answered` answers.
  void ask(const Command& command);

  [[nodiscard]] pollfd interest() const { return connection_.interest(); }

  /// Reads and writes. `is_silent` says whether the player's own link has fallen silent.
  void transfer(bool is_silent);

  std::optional<Event> next_event();

  /// Sleeps until there is an event.
  Event await_event();

  /// Fills in what is only shown, and is no event of the match.
  void describe(RoomState& room) const;

 private:
  void tell_whereabouts();
  void reconnect();
  void hear(const std::string& line);
  void hear_in_match(const std::string& line);
  void arrive();

  Hello hello_;
  room::Connection connection_;
  std::deque<Event> events_;
  ClubUpdate update_;  ///< What has come so far of the next one.
  int unanswered_ = 0;
  Whereabouts here_;
  bool is_silent_ = false;

  /// How the match stands. Empty until the club has begun to send it, since lines about an earlier
  /// match may still be on their way.
  std::optional<RoomState> room_;
  std::optional<record::Reader> reader_;  ///< Set while the match's record is arriving.
  bool has_arrived_ = false;
  std::optional<Command> command_;  ///< The command that has no answer yet.
};

}  // namespace ttt::club
