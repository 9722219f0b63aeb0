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

/// The share of the points that a side can expect, in 100, with a draw counting half. It is exact
/// where the value is proved. Otherwise it is an estimate, and never 0 or 100.
using Chances = int;
inline constexpr Chances even_chances = 50;
inline constexpr Chances all_chances = 100;

/// What a move does on the board. A "three" lacks two marks, whatever the winning length.
enum class Idea {
  None,
  Threatens,
  Builds,
  Hinders,
  TakesBoard,
  Sends,
  LetsChoose,
  Wins,
  Forks,
  Blocks,
  FourAndThree,
  TwoThrees,
  OpenThree,
  BlocksOpenThree,
  BlocksFork,
  LiesOnLines,
  ThreatensBoard,
  BlocksBoard,
  GivesNothing,
  LeavesSafeCells,
  Vanishes,
};

/// Something that anyone can check by looking at the board.
struct Fact {
  Cell move;
  Idea idea = Idea::None;
  /// Where to look: the cells that would win or are safe, or else the marks that it speaks of.
  std::vector<Cell> cells;
  int number = 0;  ///< Of marks or lines, or a small board.

  bool operator==(const Fact&) const = default;
};

struct Hint {
  enum class Reason { Wins, Blocks, Forks, ForcesWin, HoldsDraw, DelaysLoss, Unproved };
  using Idea = ttt::Idea;

  Cell cell;
  Reason reason = Reason::Unproved;

  /// Where the win is made after a fork, where the opponent wins at once in a lost position, the
  /// next steps of a forced win, or the idea's cells.
  std::vector<Cell> cells;
  int number = 0;                  ///< Moves to a forced win, or the idea's number.
  Idea idea = Idea::None;          ///< For a move that neither wins, loses nor has to block.
  std::optional<Fact> gift;        ///< The most that the opponent can do in reply.
  std::optional<Chances> chances;  ///< Where they are an estimate.

  bool operator==(const Hint&) const = default;
};

/// A move, and how it leaves the side that makes it.
struct Prospect {
  Fact fact;
  Bounds bounds;
  Chances chances = even_chances;

  bool operator==(const Prospect&) const = default;
};

/// How a position stands for the side to move.
struct Outlook {
  Bounds value;
  Chances chances = even_chances;
  std::vector<Prospect> best;  ///< A few moves, the best first. None once the round is over.

  bool operator==(const Outlook&) const = default;
};

enum class Grade { Mistake, Blunder, MissedWin };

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
  Chances chances_lost = 0;
  std::optional<Grade> grade;  ///< By estimate too, whereas `mistake` needs a proof.

  bool operator==(const MoveReview&) const = default;
};

struct Review {
  std::vector<MoveReview> moves;
  std::optional<std::size_t> decisive;  ///< The mistake that lost the round.

  /// Where no move can be blamed: the one after which the round is first proved lost.
  std::optional<std::size_t> first_lost;
  std::optional<Cell> unrefuted;  ///< Reviews leave it empty: `positions` has the best moves.

  std::vector<Outlook> positions;            ///< Before each move, and after the last.
  std::optional<std::size_t> turning_point;  ///< As `decisive`, by estimate too.

  bool operator==(const Review&) const = default;
};

}  // namespace ttt
