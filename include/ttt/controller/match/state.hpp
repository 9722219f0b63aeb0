#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "ttt/model/action.hpp"

namespace ttt {

/// Those from `Draw` on have a meaning only in a room.
enum class Verb {
  Undo,
  Redo,
  Resign,
  Rematch,
  Agree,
  Decline,
  Hint,
  Review,
  Quit,
  Draw,
  ClaimWin,
  ClaimDraw,
  Mute,
  Unmute,
  FreeSeat
};

/// A message for the other player of a room.
struct Say {
  std::string text;  ///< It is safe to print, and fits on one line.
  bool operator==(const Say&) const = default;
};

/// The message that this text makes, with whatever a terminal might obey spelled out.
[[nodiscard]] Say say_text(std::string_view typed);

struct Watcher {
  int id = 0;  ///< Two watchers may have the same name, but never the same number.
  std::string name;
  bool operator==(const Watcher&) const = default;
};

struct SendAway {
  Watcher watcher;
  bool operator==(const SendAway&) const = default;
};

/// What a player can ask of a match. A level is for the computer, and terms are proposed for the
/// next match in a room.
using Command = std::variant<Cell, Level, Verb, Terms, Say, SendAway>;

/// Whether it is a claim, which a guest carries out without waiting for a host who is away.
[[nodiscard]] inline bool is_claim(const Command& command) {
  return command == Command{Verb::ClaimWin} || command == Command{Verb::ClaimDraw};
}

struct Refused {
  Refusal refusal = Refusal::Taken;
  Command command;
  bool operator==(const Refused&) const = default;
};

/// What needs both players' consent in a room.
enum class Proposal { Undo, Redo, Rematch, Draw, NewMatch };

inline constexpr text::Keywords<Proposal, 5> proposal_words{
    {"undo", "redo", "rematch", "draw", "match"}};

struct Offer {
  Mark by = Mark::X;
  Proposal proposal = Proposal::Undo;
  Terms terms;  ///< The terms of a new match.

  bool operator==(const Offer&) const = default;
};

struct Said {
  Mark by = Mark::X;
  std::string text;
  bool operator==(const Said&) const = default;
};

/// The players' messages. Nothing of this is recorded.
struct Talk {
  static constexpr std::size_t kept = 8;

  // A player may send a burst of messages, and after that one in each interval.
  static constexpr int burst = 10;
  static constexpr Millis interval{1000};

  std::vector<Said> latest;
  /// Each message adds an interval to its sender's backlog, and time takes it away again.
  PerMark<Millis> backlog{};
  bool is_muted = false;  ///< True if this screen drops the other player's messages.
  bool is_off = false;    ///< True in a club whose members may not talk.

  bool operator==(const Talk&) const = default;
};

/// How long an opponent must have been away before the round can be claimed.
inline constexpr std::chrono::minutes time_to_claim{2};

inline constexpr Mark host_mark = Mark::X;
inline constexpr Mark guest_mark = Mark::O;

/// Who can come to a room. In a club neither player is the host: the club's own process owns the
/// match, and both are its guests.
enum class Reach { OtherUsers, OwnUser, Club };

/// How a friend on another machine gets in.
struct SshInvitation {
  std::string command;        ///< "ssh -p 2323 CODE@192.168.1.5"
  std::string watch_command;  ///< The same with the code for watching. `serve` has none.
  std::vector<std::string> other_addresses;
  std::string fingerprint;  ///< The fingerprint of the server's host key.
  bool operator==(const SshInvitation&) const = default;
};

/// How a match between two logins stands, as one screen sees it.
struct RoomState {
  std::string address;           ///< "alice/lunch". Empty for a guest by SSH, who is not told it.
  std::optional<Mark> own_seat;  ///< Empty for a watcher.
  PerMark<bool> connected{};
  std::optional<Offer> offer;
  bool awaiting_host = false;          ///< A request from this screen has no answer yet.
  PerMark<bool> silent{};              ///< True for a player who is connected, but does not answer.
  int watchers = 0;                    ///< The number of watchers, as far as this screen is told.
  std::vector<Watcher> watcher_names;  ///< Only the host's screen has them.
  Reach reach = Reach::OtherUsers;
  std::optional<SshInvitation> invitation;  ///< Only the host's screen has it.
  bool is_confined = false;                 ///< True for a guest by SSH, who has no home screen.
  bool is_referee = false;                  ///< True in the club's own process.
  bool is_tournament = false;
  Talk talk;

  Millis opponent_away_for{};
  /// True from the reopening of a room until both players are back. The absent one could not have
  /// come any sooner, so until then neither the clock nor the absence counts.
  bool awaits_return = false;
  /// True if the host's game has been stopped for long, or was started again, since the host last
  /// moved. Only then does it believe a guest who claims the round.
  bool host_was_away = false;

  bool operator==(const RoomState&) const = default;
};

/// Work for the engine. Its result counts only while the state still holds the same ticket.
struct Search {
  enum class Purpose { Move, Hint, Review };

  Purpose purpose = Purpose::Move;
  std::uint64_t ticket = 0;

  bool operator==(const Search&) const = default;
};

/// Takes a round back to one of its moves, an undo at a time. In a room each needs consent.
struct Retry {
  std::size_t moves_kept = 0;

  /// The retry that lets the player make this move again, or answer it again if it was the
  /// computer's.
  [[nodiscard]] static Retry of(const Match& match, std::size_t move);

  bool operator==(const Retry&) const = default;
};

struct State {
  Match match;
  std::optional<RoomState> room;
  std::optional<Search> search;
  std::uint64_t tickets_issued = 0;
  bool ended = false;
  bool warns = false;  ///< True if a move that loses at once to the computer has to be given twice.
  std::optional<Cell> warned_of;
  bool has_lobby = false;  ///< True for a member of a club, who returns there from any match.
  Millis spent{};          ///< The time that has passed since the running clock was last read.

  bool operator==(const State&) const = default;
};

/// Empty for a watcher, and outside a room.
[[nodiscard]] std::optional<Mark> own_seat(const State& state);

[[nodiscard]] bool is_in_club(const State& state);

/// Whether this process owns the match of a room.
[[nodiscard]] bool is_host(const State& state);

/// Whether a room's host has dropped or fallen silent.
[[nodiscard]] bool is_host_away(const State& state);

/// Whether a club's match is over for good: it belonged to a tournament, or a player has gone.
[[nodiscard]] bool is_over_in_club(const State& state);

/// Whether this screen's keyboard plays `mark`.
[[nodiscard]] bool plays_here(const State& state, Mark mark);

/// False on a watcher's screen, and where the computer has both seats.
[[nodiscard]] bool has_player_here(const State& state);

/// False while the host is away, or has yet to answer this screen. True outside a room.
[[nodiscard]] bool host_can_answer(const State& state);

/// Whether a cell entered at this screen would be played now.
[[nodiscard]] bool awaits_move_here(const State& state);

[[nodiscard]] bool is_watching(const State& state);

/// Whether this screen is waiting for an answer from a host who is connected.
[[nodiscard]] bool is_answer_due(const State& state);

/// An offer from this screen that waits for an answer.
[[nodiscard]] std::optional<Offer> own_offer(const State& state);

/// An offer that this screen should answer.
[[nodiscard]] std::optional<Offer> offer_to_answer(const State& state);

/// False for a message of the other player's while this screen has them muted.
[[nodiscard]] bool is_heard(const State& state, const Said& said);

/// Whether the other player has dropped or fallen silent during a round.
[[nodiscard]] bool is_opponent_away(const State& state);

/// Whether that has lasted long enough for this screen to claim the round.
[[nodiscard]] bool may_claim(const State& state);

/// Whether this screen is asked to accept an offer. A rematch has its own question.
[[nodiscard]] bool is_asked_to_allow(const State& state);

}  // namespace ttt
