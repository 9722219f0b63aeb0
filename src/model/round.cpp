#include "ttt/model/round.hpp"

#include <cassert>

namespace ttt {

const Board& Round::board() const { return board_before(standing_); }

const Board& Round::board_before(std::size_t step) const {
  return step == 0 ? opening_ : steps_.at(step - 1).board;
}

std::span<const Step> Round::moves() const {
  return resigned() ? steps().first(standing_ - 1) : steps();
}

std::optional<Mark> Round::resigned() const {
  if (steps().empty() || steps().back().cell) {
    return std::nullopt;
  }
  return steps().back().by;
}

std::optional<Mark> Round::winner() const {
  if (const auto loser = resigned()) {
    return other(*loser);
  }
  return board().winner();
}

void Round::add(const Step& step) {
  assert(!is_over());
  steps_.resize(standing_);
  steps_.push_back(step);
  ++standing_;
}

void Round::undo() {
  assert(!steps().empty());
  --standing_;
}

void Round::redo() {
  assert(!undone().empty());
  ++standing_;
}

}  // namespace ttt
