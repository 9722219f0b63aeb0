#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "ttt/model/match.hpp"

namespace ttt {

/// What needs both players' consent in a room.
enum class Proposal { Undo, Redo, Rematch };

inline constexpr text::Keywords<Proposal, 3> proposal_words{{"undo", "redo", "rematch"}};

struct Offer {
  Mark by = Mark::X;
  Proposal proposal = Proposal::Undo;

  bool operator==(const Offer&) const = default;
};

inline constexpr Mark host_mark = Mark::X;
inline constexpr Mark guest_mark = Mark::O;

/// Who can come to a room, which decides how its screens point the way there.
enum class Reach { OtherUsers, OwnUser, SharedAccount };

/// How a friend on another machine gets in.
struct SshInvitation {
  std::string command;  ///< "ssh -p 2323 CODE@192.168.1.5"
  std::vector<std::string> other_addresses;
  std::string fingerprint;  ///< Of the host key.
  bool operator==(const SshInvitation&) const = default;
};

/// How a match between two logins stands, as one screen sees it.
struct RoomState {
  std::string address;           ///< "alice/lunch"
  std::optional<Mark> own_seat;  ///< Empty for a watcher.
  PerMark<bool> connected{};
  std::optional<Offer> offer;
  bool awaiting_host = false;   ///< A request from this screen has no answer yet.
  bool host_is_silent = false;  ///< That answer is overdue.
  int watchers = 0;             ///< As far as this screen is told.
  Reach reach = Reach::OtherUsers;
  std::optional<SshInvitation> invitation;  ///< Only the host's screen has it.
  bool is_confined = false;                 ///< This screen has no home screen to go to.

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

  /// To play the move again. If it was the computer's, to answer it again.
  [[nodiscard]] static Retry of(const Match& match, std::size_t move);

  bool operator==(const Retry&) const = default;
};

struct State {
  Match match;
  std::optional<RoomState> room;
  std::optional<Search> search;
  std::uint64_t tickets_issued = 0;
  bool ended = false;
  bool warns = false;  ///< Before a move against the computer that loses at once.
  std::optional<Cell> warned_of;

  bool operator==(const State&) const = default;
};

/// Empty for a watcher, and outside a room.
[[nodiscard]] std::optional<Mark> own_seat(const State& state);

/// Whether this screen's keyboard plays `mark`.
[[nodiscard]] bool plays_here(const State& state, Mark mark);

/// Neither a watcher's screen nor one where the computer has both seats.
[[nodiscard]] bool has_player_here(const State& state);

/// False while the host is away, or has yet to answer this screen. True outside a room.
[[nodiscard]] bool host_can_answer(const State& state);

/// Whether a cell entered at this screen would be played now.
[[nodiscard]] bool awaits_move_here(const State& state);

[[nodiscard]] bool is_watching(const State& state);

/// A connected host is about to answer this screen.
[[nodiscard]] bool is_answer_due(const State& state);

/// An offer from this screen that waits for an answer.
[[nodiscard]] std::optional<Offer> own_offer(const State& state);

/// An offer that this screen should answer.
[[nodiscard]] std::optional<Offer> offer_to_answer(const State& state);

/// That offer is an undo or a redo, to allow or refuse. A rematch has the usual question instead.
[[nodiscard]] bool is_asked_to_allow(const State& state);

}  // namespace ttt
