#include <algorithm>

#include "common/chances.hpp"
#include "common/games.hpp"
#include "exact/solution.hpp"

namespace ttt::engine {
namespace {

Bounds exactly(Ending ending) { return {ending.value, ending.value}; }

/// The move with the highest merit. The generator settles ties.
template <typename Merit>
Cell best_by(const Board& board, Random& random, Merit merit) {
  return std::ranges::max(shuffled(legal_moves(board), random), {}, merit);
}

/// Of two moves that end alike, the better leaves the opponent more ways to go wrong.
Cell perfect_move(const Board& board, std::uint64_t seed) {
  Random random{seed};
  return best_by(board, random, [&](Cell move) {
    const Board next = *board.play(move);
    const auto traps = std::ranges::count_if(legal_moves(next), [&](Cell reply) {
      return ending_after(next, reply).value < ending_of(next).value;
    });
    return std::pair{ending_after(board, move).merit(), traps};
  });
}

Choice perfect_line(const Board& board, const Limits& /*limits*/, std::uint64_t seed) {
  const Ending ending = ending_of(board);
  Choice choice{
      perfect_move(board, seed), exactly(ending), exactly(ending), {}, chances_of(ending.value)};
  choice.proof.moves = (ending.plies + (ending.value == Value::Win ? 1 : 0)) / 2;
  for (Board next = board; std::ssize(choice.proof.line) < ending.plies;) {
    next = *next.play(choice.proof.line.emplace_back(perfect_move(next, seed)));
  }
  return choice;
}

Choice perfect_move_except(const Board& board, const Limits& /*limits*/,
                           const std::vector<Cell>& moves) {
  const Cell cell = std::ranges::max(legal_moves(board), {}, [&](Cell move) {
    return std::pair{std::ranges::count(moves, move) == 0, ending_after(board, move).merit()};
  });
  const Ending ending = ending_after(board, cell);
  return {cell, exactly(ending), exactly(ending), {}, chances_of(ending.value)};
}

Analysis exact_analysis(const Board& board, const Limits& limits) {
  const Choice best = perfect_line(board, limits, 0);
  Analysis analysis{
      .value = best.value, .best = best.cell, .proof = best.proof, .chances = best.chances};
  for (const Cell cell : legal_moves(board)) {
    analysis.moves.push_back({cell, exactly(ending_after(board, cell))});
  }
  return analysis;
}

/// A person sees only so many moves ahead.
Cell move_in_sight(const Board& board, int sight, Random& random) {
  return best_by(board, random, [&](Cell move) {
    const Ending ending = ending_after(board, move);
    return ending.plies <= sight ? ending.merit() : 0;
  });
}

/// Mostly sees what the move itself does, and now and then the reply.
Cell near_sighted_move(const Board& board, Random& random) {
  constexpr std::array sights{0, 1, 1, 1, 2};
  return move_in_sight(board, sights.at(below(sights.size(), random)), random);
}

/// Sees the reply and the move after it.
Cell fair_sighted_move(const Board& board, Random& random) {
  return move_in_sight(board, 3, random);
}

}  // namespace

constinit const Player exact_player{exact_analysis, perfect_line, perfect_move_except,
                                    near_sighted_move, fair_sighted_move};

}  // namespace ttt::engine
