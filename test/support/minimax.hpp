#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <unordered_map>

#include "support/games.hpp"
#include "ttt/model/advice.hpp"

namespace ttt::test {

/// TTT_SOAK=N multiplies the samples, for a long run after a change to the engine.
inline std::optional<int> soak_factor() {
  const char* soak = std::getenv("TTT_SOAK");
  return soak != nullptr ? std::optional{std::stoi(soak)} : std::nullopt;
}

/// Plain minimax on the public board type, with no pruning and none of the engine's code.
class Minimax {
 public:
  /// For the side to move: above zero for a win, and the higher the sooner.
  int score(const Board& board) {
    std::uint64_t marks = 0;
    for (const Cell at : board.rules().cells()) {
      marks |= board.at(at) ? bit(board, at, *board.at(at)) : 0;
    }
    return score(board, marks);
  }

  int score_of(const Board& board, Cell move) { return -score(*board.play(move)); }

  Value value(const Board& board) { return to_value(score(board)); }
  Value value_of(const Board& board, Cell move) { return to_value(score_of(board, move)); }

  /// How many more marks go down before a game that is won or lost ends.
  int plies_left(const Board& board) {
    return horizon - std::abs(score(board)) - board.mark_count();
  }

 private:
  static constexpr int horizon = 1000;

  /// For boards of up to 31 cells.
  static std::uint64_t bit(const Board& board, Cell at, Mark mark) {
    return std::uint64_t{mark == Mark::X ? 2U : 4U} << 2 * board.rules().index_of(at);
  }

  int score(const Board& board, std::uint64_t marks) {
    const std::uint64_t key = marks | (board.turn() == Mark::X ? 0U : 1U);
    if (const auto known = scores_.find(key); known != scores_.end()) {
      return known->second;
    }
    if (board.is_over()) {
      const int lost = board.mark_count() - horizon;
      return board.winner() ? (board.winner() == board.turn() ? -lost : lost) : 0;
    }
    int best = -horizon;
    for (const Cell move : free_cells(board)) {
      best = std::max(best, -score(*board.play(move), marks | bit(board, move, board.turn())));
    }
    return scores_[key] = best;
  }

  static Value to_value(int score) {
    if (score == 0) {
      return Value::Draw;
    }
    return score > 0 ? Value::Win : Value::Loss;
  }

  std::unordered_map<std::uint64_t, int> scores_;
};

/// For any game: the same score, looking so many moves ahead and no further.
inline int score_within(const Board& board, int plies) {
  if (board.is_over() || plies == 0) {
    const int decided =
        board.winner() == board.turn() ? 1000 - board.move_count() : board.move_count() - 1000;
    return board.winner() ? decided : 0;
  }
  int best = -1000;
  for (const Cell move : legal_moves(board)) {
    best = std::max(best, -score_within(*board.play(move), plies - 1));
  }
  return best;
}

/// A position with this many free cells in which nobody can win at once, reached by random moves
/// that mostly block. Careless play would give positions too easy to test anything.
inline Board quiet_position(const Rules& shape, int free_count, std::mt19937& random) {
  while (true) {
    Board board{shape, random() % 2 == 0 ? Mark::X : Mark::O};
    bool quiet = true;
    while (!board.is_over() && (!quiet || shape.cell_count() - board.mark_count() > free_count)) {
      const auto threats_of = [&](Mark mark) {
        std::vector<Cell> cells = free_cells(board);
        std::erase_if(cells, [&](Cell at) { return !completes_line(board, at, mark); });
        return cells;
      };
      const std::vector<Cell> blocks = threats_of(other(board.turn()));
      board = *board.play(any_of(blocks.empty() ? free_cells(board) : blocks, random));
      quiet = threats_of(board.turn()).empty();
    }
    if (!board.is_over()) {
      return board;
    }
  }
}

}  // namespace ttt::test
