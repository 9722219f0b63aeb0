#include "ttt/model/round.hpp"

#include <cassert>

namespace ttt {

const Board& Round::board() const { return board_before(standing_); }

const Board& Round::board_before(std::size_t step) const {
  return step == 0 ? opening_ : steps_.at(step - 1).board;
}

std::span<const Step> Round::moves() const {
  return early_ending() ? steps().first(standing_ - 1) : steps();
}

std::optional<Ending> Round::early_ending() const {
  if (steps().empty() || steps().back().cell) {
    return std::nullopt;
  }
  return steps().back().ending;
}

std::optional<Mark> Round::winner() const {
  const auto ending = early_ending();
  if (ending == Ending::Resigns || ending == Ending::RunsOutOfTime) {
    return other(steps().back().by);
  }
  return ending == Ending::ClaimsWin ? steps().back().by : board().winner();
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

std::vector<Cell> cells_of(const Round& round) {
  std::vector<Cell> cells;
  for (const Step& step : round.moves()) {
    cells.push_back(step.cell.value());
  }
  return cells;
}

}  // namespace ttt
