#include "mnk/gomoku/plain_proof.hpp"

#include "mnk/gomoku/tactics.hpp"

namespace ttt::engine::gomoku {
namespace {

struct PlainSearch {
  PatternBoard board;
  Mark attacker{};
  Budget& budget;

  /// Whether the side may take one of the squares, and so reach a position that passes the test.
  template <typename Test>
  bool has_move(const SquareSet& squares, Mark mover, Test test) {
    bool is_found = false;
    SquareSet{squares}.for_each([&](Square square) {
      if (!is_found && !board.is_forbidden(square, mover)) {
        budget.tick();
        board.place(square, mover);
        is_found = test();
        board.undo();
      }
    });
    return is_found;
  }

  bool attack(int moves) {
    if (const auto win = evident_win(board, attacker); win && win->plies < 2 * moves) {
      return true;
    }
    return moves > 1 && has_move(moves == 2 ? board.fours(attacker) : board.free_squares(),
                                 attacker, [&] { return succumb(moves - 1); });
  }

  /// The defender is to move.
  bool succumb(int moves) {
    const Mark defender = other(attacker);
    if (moves < 1 || board.count(defender, Threat::Five) > 0 || board.free_count() == 0) {
      return false;
    }
    const auto forced = defences(board, defender);
    const bool is_in_time = forced && forced->plies_otherwise <= 2 * moves;
    return (is_in_time || has_move(board.free_squares(), defender, [] { return true; })) &&
           !has_move(is_in_time ? forced->squares : board.free_squares(), defender,
                     [&] { return !attack(moves); });
  }
};

}  // namespace

std::optional<bool> wins_within(const Board& board, bool to_move, int moves, Budget& budget,
                                std::uint64_t nodes) {
  PlainSearch search{PatternBoard{board.state()}, to_move ? board.turn() : other(board.turn()),
                     budget};
  return budget.attempt(nodes,
                        [&] { return to_move ? search.attack(moves) : search.succumb(moves); });
}

}  // namespace ttt::engine::gomoku
