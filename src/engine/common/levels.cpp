// The levels below the highest are set by work and never by time, so a seed gives the same game on
// any machine. Their mistakes are a person's: they do not look far, and at times do not look at
// all.

#include "common/games.hpp"
#include "common/hashing.hpp"
#include "ttt/model/games/renju.hpp"

namespace ttt::engine {
namespace {

/// On a small board good players draw, so no measured steps exist.
constexpr Ladder small_board_ladder{{{100, 0, 0},
                                     {50, 50, 0},
                                     {0, 100, 0},
                                     {0, 70, 500},
                                     {0, 45, 1000},
                                     {0, 25, 4000},
                                     {0, 10, 20'000}}};

/// On 3x3 a search takes no time, and lets the seed choose between two wins.
Cell strongest_move(const Board& board, Limits limits, std::uint64_t seed) {
  const auto forced = is_searched(board.rules()) ? forced_move(board) : std::nullopt;
  limits.stops_when_forced = true;
  return forced ? *forced : best_move(board, limits, seed).cell;
}

}  // namespace

std::optional<Cell> forced_move(const Board& board) {
  for (const Mark mark : {board.turn(), other(board.turn())}) {
    for (const Cell cell : completing_cells(board, mark)) {
      if (!foul_of(board, cell)) {
        return cell;
      }
    }
  }
  return std::nullopt;
}

Cell choose_move(const Board& board, Level level, const Limits& limits, std::uint64_t seed) {
  if (level == Level::Hard) {
    return strongest_move(board, limits, seed);
  }
  const Rules& rules = board.rules();
  const Ladder& ladder =
      rules.cell_count() > 49 ? *engine_for(rules).large_board_ladder : small_board_ladder;
  const Rung rung = ladder.at(static_cast<std::size_t>(number_of(level) - 1));
  const std::uint64_t mood = splitmix64(seed) % 100;
  if (Random random{seed}; mood < rung.childish + rung.glanced) {
    const Player& player = player_for(rules);
    return (mood < rung.childish ? player.childs_move : player.adults_move)(board, random);
  }
  // Longer lines have no table of shapes, which makes each node that much dearer.
  const std::uint64_t nodes = rules.win_length() > 5 ? rung.nodes / 16 + 1 : rung.nodes;
  const std::chrono::milliseconds sizes_the_tables{16};
  return strongest_move(board, {sizes_the_tables, limits.stop, nodes}, seed);
}

}  // namespace ttt::engine
