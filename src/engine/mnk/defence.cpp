#include "mnk/defence.hpp"

#include <algorithm>

#include "mnk/draws/live_lines.hpp"

namespace ttt::engine {

double potential(const Position& position, Mark attacker, int moves) {
  double sum = 0;
  for (int gap = std::min(moves, position.win_length()); gap > 0; --gap) {
    sum =
        (sum + position.open_lines(attacker, gap)) / 2;  // Exact: these are small binary fractions.
  }
  return sum;
}

bool potential_defends(const Position& position, Mark attacker, int moves, bool attacker_to_move) {
  return potential(position, attacker, moves) < (attacker_to_move ? 0.5 : 1.0);
}

bool pairing_defends(const Position& position, Mark attacker, int moves) {
  const int reach = std::min(moves, position.win_length());
  int open = 0;
  for (int gap = 1; gap <= reach; ++gap) {
    open += position.open_lines(attacker, gap);
  }
  // With nearly as many lines as free squares, a pairing is too rare to be worth the look.
  if (4 * open > 3 * position.free_count()) {
    return false;
  }
  const auto lines = draws::LiveLines::of(position, attacker, reach);
  return lines && has_pairing(*lines);
}

}  // namespace ttt::engine
