// A side has at most three marks. Its fourth goes on a free cell, then its oldest vanishes, and
// only then are lines counted.

#include "model/games/vanishing.hpp"

#include <algorithm>

#include "model/games/games.hpp"

namespace ttt {
namespace {

void vanish_oldest(BoardState& state, Cell cell) {
  // `recent` holds both sides' three marks, so its last is the mover's oldest.
  if (const std::size_t oldest = state.recent.back(); oldest != 0) {
    state.marks[state.turn].reset(oldest - 1);
  }
  std::shift_right(state.recent.begin(), state.recent.end(), 1);
  state.recent.front() = static_cast<std::uint8_t>(state.rules.index_of(cell) + 1);
  classic_rules.settle(state, cell);
}

}  // namespace

constinit const GameRules vanishing_rules{.settle = vanish_oldest, .move_limit = 100};

std::optional<Cell> fading_cell(const Board& board) {
  const auto& recent = board.state().recent;
  const int oldest = recent[5] != 0 ? recent[5] : recent[4];
  return oldest != 0 && !board.is_over() ? std::optional{board.rules().cell_at(oldest - 1)}
                                         : std::nullopt;
}

}  // namespace ttt
