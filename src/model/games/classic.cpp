// A line of the winning length wins.

#include "model/games/games.hpp"

namespace ttt {
namespace {

void reward_line(BoardState& state, Cell cell) {
  const bool enough_marks = state.move_count >= 2 * state.rules.win_length() - 1;
  if (enough_marks && completes_line(state, cell, state.turn)) {
    state.winner = state.turn;
  }
}

}  // namespace

constinit const GameRules classic_rules{.settle = reward_line};

}  // namespace ttt
