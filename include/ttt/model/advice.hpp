#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "ttt/model/mark.hpp"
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
  int moves = 0;  ///< The most moves that the winner needs, counting only its own.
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
  ThreatensPastMark,
  ThreatensForbiddenCell,
  Fouls,
  MakesLosingLine,
  PreparesWin,
  GuardsAgainstWin,
};

/// A straight line of cells that one side is filling.
struct Segment {
  Mark by = Mark::X;
  Cell from;
  Cell to;

  bool operator==(const Segment&) const = default;
};

/// What a move does. Anyone can check that on the board, except for the last two ideas.
struct Fact {
  Cell move;
  Idea idea = Idea::None;
  /// The cells that would win or are safe, or else the marks that the idea is about.
  std::vector<Cell> cells;
  /// A count of marks or lines, the number of a small board, or a `Foul`. For the last two ideas it
  /// is 1 if the win is by a forbidden cell.
  int number = 0;
  std::vector<Segment> lines;  ///< The lines that the move threatens to make, or that it stops.

  bool operator==(const Fact&) const = default;
};

/// Both sides' moves from some position on, each with what it does.
using Continuation = std::vector<Fact>;

struct Hint {
  Continuation line;  ///< The move and what should follow, to the end if it is proved to win.
  std::optional<Value> value;  ///< What is proved: a win, at least a draw, or a loss in any case.
  bool is_only_move = false;
  std::optional<Fact> gift;        ///< In Ultimate, the best that the opponent can do in reply.
  int other_gifts = 0;             ///< How many other moves would give a board or a free choice.
  std::optional<Chances> chances;  ///< Set only if the chances are an estimate.
  std::optional<std::size_t> turning_point;  ///< In a lost position, the move that lost it.

  bool operator==(const Hint&) const = default;
};

/// A move, with the prospects of the side that makes it.
struct Prospect {
  Fact fact;
  Bounds bounds;
  Chances chances = even_chances;
  std::vector<Cell> sequel;  ///< The next few moves that the search expects.

  bool operator==(const Prospect&) const = default;
};

/// How a position stands for the side to move.
struct Outlook {
  Bounds value;
  Chances chances = even_chances;
  std::vector<Prospect> best;  ///< A few moves, the best first. None once the round is over.
  Continuation line;  ///< The expected play. If a win is proved and explained, it goes to the end.

  bool operator==(const Outlook&) const = default;
};

enum class Grade { Mistake, Blunder, MissedWin };

struct MoveReview {
  Bounds after;  ///< What is proved after the move, for the side that made it.
  Chances chances_lost = 0;
  std::optional<Grade> grade;

  bool operator==(const MoveReview&) const = default;
};

struct Review {
  std::vector<MoveReview> moves;
  std::vector<Outlook> positions;  ///< One for the position before each move, and one for the last.
  std::optional<std::size_t> first_lost;     ///< The move after which the round is proved lost.
  std::optional<std::size_t> turning_point;  ///< The loser's costliest move, perhaps by estimate.

  bool operator==(const Review&) const = default;
};

}  // namespace ttt
