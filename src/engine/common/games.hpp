#pragma once

#include <random>

#include "ttt/engine/engine.hpp"

namespace ttt::engine {

using Random = std::mt19937_64;

[[nodiscard]] inline bool one_in(std::uint64_t chances, Random& random) {
  return random() % chances == 0;
}

inline constexpr std::size_t moves_ranked = 5;

/// How the computer plays one kind of game. The functions of engine.hpp choose among these.
struct Player {
  Analysis (*analyze)(const Board&, const Limits&);
  Bounds (*evaluate)(const Board&, const Limits&);
  Choice (*best_move)(const Board&, const Limits&, std::uint64_t seed);
  Choice (*explained_move)(const Board&, const Limits&);

  // With no search. The levels below the highest mix these with short searches.
  Cell (*childs_move)(const Board&, Random&);
  Cell (*adults_move)(const Board&, Random&);
};

/// It relies on any free cell being legal, and on an extra mark never hurting.
extern const Player classic_player;
extern const Player ultimate_player;

/// For any game on 3x3, which it knows only through `Board`.
extern const Player exact_player;

[[nodiscard]] inline const Player& player_for(const Rules& rules) {
  if (rules.game() == Game::Classic) {
    return classic_player;
  }
  return rules.game() == Game::Ultimate ? ultimate_player : exact_player;
}

}  // namespace ttt::engine
