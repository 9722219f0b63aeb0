#pragma once

#include <chrono>

#include "ttt/model/advice.hpp"
#include "ttt/model/round.hpp"

namespace ttt {

/// What searches have found about one position's moves, other than the one that was played.
struct Alternatives {
  std::vector<Prospect> best;  ///< Each is the best of those that do not come before it.
  Value at_most = Value::Win;  ///< For all of them.
  double effort = 0;           ///< The share of the thinking time that the last search had.
  bool is_ranked = false;      ///< It went on to the second best and the third.

  bool operator==(const Alternatives&) const = default;
};

/// A review, and what it takes to go on with it.
struct Judgement {
  Review review;
  std::vector<Alternatives> alternatives;  ///< For each position, as far as any is known.
  bool is_final = false;                   ///< No search is left to make.

  bool operator==(const Judgement&) const = default;
};

/// Asks for a judgement that is a little deeper.
struct JudgementOrder {
  Round round;
  std::vector<Alternatives> known;
  std::chrono::milliseconds think{};  ///< The most for any one search.
  std::optional<std::size_t> shown;   ///< This position goes first, and has its moves ranked.

  bool operator==(const JudgementOrder&) const = default;
};

/// Before each move, and after the last.
[[nodiscard]] std::vector<Chances> chances_for_x(const Round& round, const Review& review);

/// The costliest move of these sides, a marked one before any other. If they lost nothing, the
/// round's turning point.
[[nodiscard]] std::optional<std::size_t> worst_move(const Round& round, const Review& review,
                                                    PerMark<bool> sides);

}  // namespace ttt
