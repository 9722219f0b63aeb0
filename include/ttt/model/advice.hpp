#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "ttt/model/rules.hpp"
#include "ttt/text/keywords.hpp"

namespace ttt {

/// How a game ends for one side when both play perfectly.
enum class Value { Loss, Draw, Win };

inline constexpr text::Keywords<Value, 3> value_words{{"loss", "draw", "win"}};

/// What has been proved about a value. It starts as "anything", and proofs narrow it.
struct Bounds {
  Value at_least = Value::Loss;
  Value at_most = Value::Win;

  [[nodiscard]] std::optional<Value> proved() const {
    return at_least == at_most ? std::optional{at_least} : std::nullopt;
  }

  bool operator==(const Bounds&) const = default;
};

[[nodiscard]] constexpr Value for_opponent(Value value) {
  if (value == Value::Draw) {
    return value;
  }
  return value == Value::Win ? Value::Loss : Value::Win;
}

[[nodiscard]] constexpr Bounds for_opponent(Bounds bounds) {
  return {for_opponent(bounds.at_most), for_opponent(bounds.at_least)};
}

/// How a win is forced.
struct Proof {
  int moves = 0;  ///< The most that the winner needs, counting only its own.
  std::vector<Cell>
      line;  ///< Both sides' moves to the end. Empty if there was no time to find them.

  bool operator==(const Proof&) const = default;
};

struct Hint {
  enum class Reason { Wins, Blocks, Forks, ForcesWin, HoldsDraw, DelaysLoss, Unproved };

  /// What a move does that is not proved to be good.
  enum class Idea { None, Threatens, Builds, Hinders, TakesBoard, Sends, LetsChoose };

  Cell cell;
  Reason reason = Reason::Unproved;

  /// Where the win is made after a fork or a threat, where the opponent wins at once in a lost
  /// position, or the next steps of a forced win.
  std::vector<Cell> cells;
  int number =
      0;  ///< Moves to a forced win, marks in the line built or hindered, or a small board.
  Idea idea = Idea::None;

  bool operator==(const Hint&) const = default;
};

/// A move that is proved worse than another.
struct Mistake {
  Cell better;
  Value kept = Value::Draw;  ///< The least that the better move secures.
  std::vector<Cell> line;    ///< From the better move on, if it wins.

  bool operator==(const Mistake&) const = default;
};

struct MoveReview {
  Bounds after;  ///< For the side that moved.
  std::optional<Mistake> mistake;
  std::vector<Cell> punishment;  ///< How the loser then loses, after a move that is singled out.

  bool operator==(const MoveReview&) const = default;
};

struct Review {
  std::vector<MoveReview> moves;
  std::optional<std::size_t> decisive;  ///< The mistake that lost the round.

  /// Where no move can be blamed: the one after which the round is first proved lost.
  std::optional<std::size_t> first_lost;
  std::optional<Cell>
      unrefuted;  ///< In that move's place. No loss was found after it, nor ruled out.

  bool operator==(const Review&) const = default;
};

}  // namespace ttt
