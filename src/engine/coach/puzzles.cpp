#include "ttt/engine/engine.hpp"

#include <algorithm>

#include "coach/prover.hpp"
#include "common/games.hpp"

namespace ttt::engine {
namespace {

constexpr std::uint64_t nodes_for_a_question = 3'000;
constexpr std::uint64_t nodes_for_a_casual_move = 20;

/// A prover with all that it needs.
struct PuzzleSolver {
  Budget budget;
  std::optional<Position> position;
  std::optional<Solver> search;

  PuzzleSolver(const Rules& rules, const std::stop_token& stop)
      : budget{{.stop = stop, .nodes = Budget::unlimited}, rules} {
    if (is_searched(rules)) {
      position.emplace(Board{rules.freestyle()});
    }
    if (engine_for(rules).is_mnk && position) {
      search.emplace(*position, budget, std::size_t{1} << 16U);
    }
  }

  Prover prover() {
    return search && position ? Prover{*position, *search, budget, Scope::All}
                              : Prover{budget, position ? &*position : nullptr};
  }

  /// On a large board only a chain of fours makes a puzzle, which is quickly told.
  bool may_hold_puzzle(const Board& board, int moves) {
    if (board.rules().rule() != Rule::Freestyle) {
      return prover().wins_within(board, board.turn(), moves, nodes_for_a_question) == true;
    }
    if (!search || moves == 1) {
      return true;
    }
    prover().set_position(board);
    return budget.attempt(nodes_for_a_question, [&] {
      return search->wins_by_chain(board.turn(), moves) &&
             !search->wins_by_chain(board.turn(), moves - 1);
    }) == true;
  }
};

/// Between two players who see a line that is about to be completed, and little else.
Cell casual_move(Prover& prover, const Board& board, Random& random) {
  std::vector<Cell> moves = prover.likely_moves(board);
  if (!is_searched(board.rules())) {
    return moves.at(below(moves.size(), random));
  }
  if (board.move_count() == 0) {
    return board.rules().centre();
  }
  const auto block = std::ranges::find_if(
      moves, [&](Cell it) { return completes_line(board, it, other(board.turn())); });
  return block != moves.end() ? *block
                              : moves.at(below(std::min<std::size_t>(moves.size(), 8), random));
}

bool has_one_solution(Prover& prover, const Board& board, int moves) {
  const Mark solver = board.turn();
  if (prover.wins_within(board, solver, moves - 1, nodes_for_a_question * 4) != false) {
    return false;
  }
  const std::vector<Cell> firsts = prover.likely_moves(board);
  int winners = 0;
  for (const Cell first : firsts) {
    const auto wins =
        prover.wins_within(*board.play(first), solver, moves - 1, nodes_for_a_question);
    if (!wins || (*wins && ++winners > 1)) {
      return false;
    }
  }
  return winners == 1 && firsts.size() > 1;
}

/// Plays one casual round, and stops at its first position that makes a puzzle.
std::optional<Puzzle> puzzle_in_a_round(PuzzleSolver& solver, const Rules& rules, int moves,
                                        Random& random) {
  constexpr int longest_round = 64;
  Prover prover = solver.prover();
  for (Round round{Board{rules}}; !round.is_over() && round.board().move_count() < longest_round;) {
    const Board board = round.board();
    const bool can_end = prover.wins_within(board, board.turn(), 1) == true;
    if (board.move_count() >= 2 && can_end == (moves == 1) &&
        solver.may_hold_puzzle(board, moves) && has_one_solution(prover, board, moves)) {
      return Puzzle{round, moves};
    }
    if (can_end) {
      break;
    }
    const Cell move = casual_move(prover, board, random);
    round.add({board.turn(), move, *board.play(move)});
    solver.budget.count(nodes_for_a_casual_move);
  }
  return std::nullopt;
}

}  // namespace

Puzzle make_puzzle(const PuzzleOrder& order, const std::stop_token& stop) {
  PuzzleSolver solver{order.rules, stop};
  Random random{order.seed};
  const std::uint64_t allowance = engine_for(order.rules).nodes_for_a_puzzle;
  while (!stop.stop_requested()) {
    const int lengths_given_up =
        order.is_exact ? 0 : static_cast<int>(solver.budget.nodes() / allowance);
    if (auto puzzle = puzzle_in_a_round(solver, order.rules,
                                        std::max(1, order.moves - lengths_given_up), random)) {
      return *std::move(puzzle);
    }
  }
  return {};
}

bool is_puzzle(const Board& board, int moves) {
  PuzzleSolver solver{board.rules(), {}};
  Prover prover = solver.prover();
  return has_one_solution(prover, board, moves);
}

Continuation solve_puzzle(const SolutionOrder& order, const std::stop_token& stop) {
  PuzzleSolver solver{order.board.rules(), stop};
  Prover prover = solver.prover();
  Continuation solution;
  int moves_left = order.moves;
  for (Board board = order.board; !board.is_over(); board = *board.play(solution.back().move)) {
    const auto move = board.turn() == order.board.turn()
                          ? move_that_wins(prover, board, moves_left--)
                          : answer_try({board, moves_left}, stop).reply;
    if (!move) {
      break;  // It was asked to stop.
    }
    solution.push_back(fact_of(board, *move));
  }
  return solution;
}

PuzzleAnswer answer_try(const PuzzleTry& attempt, const std::stop_token& stop) {
  const Board& board = attempt.board;
  PuzzleSolver solver{board.rules(), stop};
  Prover prover = solver.prover();
  if (const std::vector<Cell> wins = winning_moves(board); !wins.empty()) {
    return {false, wins.front()};
  }
  const Mark player = other(board.turn());
  const bool still_wins = prover.wins_within(board, player, attempt.moves_left) == true;
  const int outlasted =
      still_wins ? fewest_moves(prover, board, player, attempt.moves_left, Budget::unlimited) - 1
                 : attempt.moves_left;
  return {still_wins, defence_against(prover, board, outlasted, Budget::unlimited)
                          .value_or(legal_moves(board).front())};
}

}  // namespace ttt::engine
