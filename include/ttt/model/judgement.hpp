#pragma once

#include <chrono>

#include "ttt/model/advice.hpp"
#include "ttt/model/round.hpp"

namespace ttt {

/// What searches have found about one position's moves, other than the one that was played.
struct Alternatives {
  std::vector<Prospect> best;  ///< The best of those moves, in order.
  Value at_most = Value::Win;  ///< None of those moves is worth more than this.
  double effort = 0;           ///< The share of the thinking time that the last search had.
  bool is_ranked = false;      ///< True if that search also found the second best and the third.

  std::vector<Cell>
      win;  ///< If the position is won and that needs explaining, the moves to the end.
  std::optional<Fact> purpose;  ///< What the best move is for, if that needs explaining.

  bool operator==(const Alternatives&) const = default;
};

/// A review, and what it takes to go on with it.
struct Judgement {
  Review review;
  std::vector<Alternatives> alternatives;  ///< One for each position that has been searched.
  bool is_final = false;                   ///< No search is left to make.

  bool operator==(const Judgement&) const = default;
};

/// Asks for a judgement that is a little deeper.
struct JudgementOrder {
  Round round;
  std::vector<Alternatives> known;
  std::chrono::milliseconds think{};  ///< The time limit for any one search.
  std::optional<std::size_t> shown;  ///< This position is searched first, and has its moves ranked.

  bool operator==(const JudgementOrder&) const = default;
};

/// X's chances before each move, and after the last.
[[nodiscard]] std::vector<Chances> chances_for_x(const Round& round, const Review& review);

/// The costliest move of these sides, preferring one that is marked. If they lost nothing, it is
/// the round's turning point.
[[nodiscard]] std::optional<std::size_t> worst_move(const Round& round, const Review& review,
                                                    PerMark<bool> sides);

}  // namespace ttt
