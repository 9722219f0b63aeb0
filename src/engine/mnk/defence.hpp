#pragma once

#include "mnk/position.hpp"

// Proofs, with no search, that a side cannot win within a number of its own moves.
namespace ttt::engine {

/// The sum of 2^-gap over the attacker's open lines that it has the moves to complete.
[[nodiscard]] double potential(const Position& position, Mark attacker, int moves);

/// The Erdős–Selfridge theorem: below a potential of 1, a defender who is to move and always takes
/// the square of greatest weight blocks every line. A move by the attacker at most doubles it.
[[nodiscard]] bool potential_defends(const Position& position, Mark attacker, int moves,
                                     bool attacker_to_move);

/// Looks for separate pairs of free squares such that every line holds a whole pair. The defender
/// then answers each move with its partner. It may miss a pairing, and tries only up to 64 free
/// squares.
[[nodiscard]] bool pairing_defends(const Position& position, Mark attacker, int moves);

}  // namespace ttt::engine
