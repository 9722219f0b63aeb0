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

struct Hint {
  enum class Reason { Wins, Blocks, Forks, ForcesWin, HoldsDraw, DelaysLoss, Unproved };

  Cell cell;
  Reason reason = Reason::Unproved;

  bool operator==(const Hint&) const = default;
};

/// A move that is proved worse than another, or that is proved to lose where another is not.
struct Mistake {
  Cell better;
  Value kept = Value::Draw;  ///< The least that the better move secures.

  bool operator==(const Mistake&) const = default;
};

struct MoveReview {
  Bounds after;  ///< For the side that moved.
  std::optional<Mistake> mistake;

  bool operator==(const MoveReview&) const = default;
};

struct Review {
  std::vector<MoveReview> moves;
  std::optional<std::size_t> decisive;  ///< The mistake that gave the result away.

  bool operator==(const Review&) const = default;
};

}  // namespace ttt
