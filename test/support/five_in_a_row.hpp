#pragma once

#include "engine/mnk/gomoku/search.hpp"
#include "support/games.hpp"
#include "ttt/model/games/games.hpp"
#include "ttt/model/games/renju.hpp"

namespace ttt::test {

inline Rules five_under(Rule rule) { return *rules(15, 15, 5).under(rule); }

inline Cell at(std::string_view label) {
  return *parse_cell(label, Scheme::Letter, five_under({}));
}

inline std::vector<Cell> cells_at(const std::string& labels) {
  std::vector<Cell> cells;
  std::ranges::transform(text::split_list(labels), std::back_inserter(cells), at);
  return cells;
}

inline Board with_marks(Rule rule, const std::string& x, const std::string& o = "",
                        Mark turn = Mark::X) {
  return *set_up_position(five_under(rule), {cells_at(x), cells_at(o)}, turn);
}

inline Match five_after(Rule rule, const std::string& moves) {
  Match match = alice_and_bob({five_under(rule)});
  for (const Cell move : cells_at(moves)) {
    advance(match, Move{match.round.board().turn(), move});
  }
  return match;
}

/// X is to move, and has to block O's four on h8, where it would make two fours.
inline constexpr const char* trapping_moves = "e8 d8 f8 h4 g8 l12 h5 j10 h6 k11 m13 a15 h7 i9";

/// A board that is full but for so many cells of a random patch, which is rich in X's marks. Nobody
/// can win at once, and so few moves are left that a plain search can try them all.
inline Board walled_patch(Rule rule, std::size_t free_count, std::mt19937& random) {
  while (true) {
    BoardState state{.rules = five_under(rule), .turn = both_marks.at(random() % 2)};
    std::size_t left = 49;
    for (std::size_t frees = free_count; const Cell cell : state.rules.cells()) {
      const bool is_inside = std::abs(cell.row - 7) <= 3 && std::abs(cell.column - 7) <= 3;
      if (is_inside && random() % left-- < frees) {
        --frees;
        continue;
      }
      Mark mark = both_marks.at(static_cast<std::size_t>(cell.column / 2 + cell.row) % 2);
      mark = is_inside ? (random() % 5 < 3 ? Mark::X : Mark::O) : mark;
      state.marks[mark].set(static_cast<std::size_t>(state.rules.index_of(cell)));
      ++state.move_count;
    }
    const Board board = Board::set_up(state);
    if (std::ranges::none_of(state.rules.cells(), [&](Cell it) { return is_in_line(board, it); }) &&
        completing_cells(board, board.turn()).empty() && !legal_moves(board).empty()) {
      return board;
    }
  }
}

/// Knows only `Board::play`, and tries every free cell for both sides.
inline bool plainly_wins(const Board& board, Mark winner, int plies,
                         const std::vector<Cell>& cells) {
  if (board.is_over() || plies <= 0) {
    return board.winner() == winner;
  }
  const bool attacks = board.turn() == winner;
  return attacks == std::ranges::any_of(cells, [&](Cell cell) {
           const auto next = board.play(cell);
           return next && plainly_wins(*next, winner, plies - 1, cells) == attacks;
         });
}

struct ProofsChecked {
  int claims = 0;
  int with_forbidden_cells = 0;
  std::vector<std::string> wrong;
};

/// Holds every win and loss that the selective search claims against the plain search.
inline ProofsChecked check_proofs(Rule rule, int boards, std::size_t free_count, unsigned seed) {
  namespace gomoku = engine::gomoku;
  std::mt19937 random{seed};
  ProofsChecked checked;
  for (int sample = 0; sample < boards; ++sample) {
    const Board board = walled_patch(rule, free_count, random);
    engine::Budget budget{{.nodes = 5000}, board.rules()};
    gomoku::Transpositions table{1024};
    for (const auto& [square, wins, loses] :
         gomoku::search(board.state(), gomoku::legal_squares(board), table, budget).moves) {
      const int plies = wins.value_or(loses.value_or(0));
      if (plies > 2 && plies < 9) {
        ++checked.claims;
        checked.with_forbidden_cells += forbidden_cells(board).empty() ? 0 : 1;
        if (!plainly_wins(*board.play(board.rules().cell_at(square)),
                          wins ? board.turn() : other(board.turn()), plies - 1,
                          free_cells(board))) {
          checked.wrong.push_back(
              text::format("{} {} {}", diagram(board), symbol(board.turn()), square));
        }
      }
    }
  }
  return checked;
}

}  // namespace ttt::test
