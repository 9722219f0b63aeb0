// Whoever makes three in a row loses.

#include "model/games/games.hpp"

namespace ttt {
namespace {

void punish_line(BoardState& state, Cell cell) {
  if (completes_line(state, cell, state.turn)) {
    state.winner = other(state.turn);
  }
}

}  // namespace

constinit const GameRules misere_rules{.settle = punish_line};

}  // namespace ttt
