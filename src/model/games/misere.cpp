// Whoever makes three in a row loses.

#include "model/games/games.hpp"

namespace ttt {

constinit const GameRules misere_rules{.settle = [](BoardState& state, Cell cell) {
  if (completes_line(state, cell, state.turn)) {
    state.winner = other(state.turn);
  }
}};

}  // namespace ttt
