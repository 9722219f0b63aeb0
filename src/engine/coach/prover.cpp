#include "coach/prover.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "common/games.hpp"

namespace ttt::engine {
namespace {

/// For each attempt to make a line shorter or its defence longer, which is only a matter of style.
constexpr std::uint64_t nodes_for_style = 1500;

/// Against a win in so many moves.
Cell longest_defence(Prover& prover, const Board& board, int moves) {
  const auto defence = defence_against(prover, board, moves - 1, nodes_for_style);
  return defence ? *defence : prover.likely_moves(board).front();
}

}  // namespace

std::optional<bool> Prover::wins_within(const Board& board, Mark winner, int moves,
                                        std::uint64_t nodes) {
  if (board.is_over() || moves < 0) {
    return board.winner() == winner && moves >= 0;
  }
  if (solver_ != nullptr) {
    set_position(board);
    return solver_->answer({winner, board.turn(), moves, scope_}, nodes);
  }
  return engine_for(board.rules())
      .wins_within(board, board.turn() == winner, moves, budget_, nodes);
}

std::vector<Cell> Prover::likely_moves(const Board& board) {
  std::vector<Cell> moves = legal_moves(board);
  if (position_ == nullptr) {
    return moves;
  }
  set_position(board);
  std::vector<std::pair<std::uint64_t, Cell>> ranked;
  for (const Cell move : moves) {
    const Square square = position_->geometry().square_of(move);
    ranked.emplace_back(promise(*position_, square, board.turn(), glance_weights()), move);
  }
  std::ranges::sort(ranked, std::greater{});
  std::ranges::transform(ranked, moves.begin(), [](const auto& it) { return it.second; });
  return moves;
}

void Prover::set_position(const Board& board) {
  for (const Cell cell : board.rules().cells()) {
    const Square square = position_->geometry().square_of(cell);
    for (const Mark mark : both_marks) {
      if (position_->holds(square, mark) && !board.state().marks[mark][square]) {
        position_->lift(square, mark);
      }
    }
    for (const Mark mark : both_marks) {
      if (position_->is_free(square) && board.state().marks[mark][square]) {
        position_->place(square, mark);
      }
    }
  }
}

int fewest_moves(Prover& prover, const Board& board, Mark winner, int enough, std::uint64_t nodes) {
  while (enough > 0 && prover.wins_within(board, winner, enough - 1, nodes) == true) {
    --enough;
  }
  return enough;
}

/// In slices, so that a move that is hard to refute cannot hide one that is easy to prove.
std::optional<Cell> move_that_wins(Prover& prover, const Board& board, int moves) {
  std::vector<Cell> open = prover.likely_moves(board);
  for (std::uint64_t nodes = 4; !open.empty() && !prover.is_spent(); nodes *= 8) {
    for (const Cell move : std::exchange(open, {})) {
      const auto wins = prover.wins_within(*board.play(move), board.turn(), moves - 1, nodes);
      if (wins == true) {
        return move;
      }
      if (!wins) {
        open.push_back(move);
      }
    }
  }
  return std::nullopt;
}

std::optional<Cell> defence_against(Prover& prover, const Board& board, int moves,
                                    std::uint64_t nodes) {
  for (const Cell move : prover.likely_moves(board)) {
    if (prover.wins_within(*board.play(move), other(board.turn()), moves, nodes) != true) {
      return move;
    }
  }
  return std::nullopt;
}

Proof follow_win(Prover& prover, Board board, Mark winner, int moves) {
  moves = std::min(moves, (board.rules().move_limit() - board.move_count() + 1) / 2);
  Proof proof{fewest_moves(prover, board, winner, moves, nodes_for_style)};
  for (moves = proof.moves; !board.is_over();) {
    const auto move = board.turn() == winner ? move_that_wins(prover, board, moves--)
                                             : longest_defence(prover, board, moves);
    if (!move) {
      return {proof.moves};
    }
    proof.line.push_back(*move);
    board = *board.play(*move);
    moves = fewest_moves(prover, board, winner, moves, nodes_for_style);
  }
  return proof;
}

}  // namespace ttt::engine
