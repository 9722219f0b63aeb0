#pragma once

#include <initializer_list>
#include <random>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "ttt/model/action.hpp"
#include "ttt/model/notation.hpp"
#include "ttt/model/position.hpp"

namespace ttt::test {

inline constexpr std::array all_levels{Level{1}, Level{2}, Level{3}, Level{4},
                                       Level{5}, Level{6}, Level{7}, Level{8}};

inline Name name(std::string_view text) { return *Name::parse(text); }

inline Rules rules(int rows, int columns, int win_length) {
  return *Rules::make({rows, columns}, win_length);
}

inline Board position(std::string_view diagram, std::optional<int> win_length = {}) {
  return *parse_position(diagram, {.win_length = win_length});
}

/// A cell of the classic board, by its number.
inline Cell cell(int number) { return Rules{}.cell_at(number - 1); }

inline Match alice_and_bob(const Terms& terms = {}) {
  return start_match(terms, {{name("Alice")}, {name("Bob")}});
}

inline Match after_moves(Match match, std::initializer_list<int> numbers) {
  for (const int number : numbers) {
    const Move move{match.round.board().turn(), match.terms.rules.cell_at(number - 1)};
    match = after(std::move(match), move);
  }
  return match;
}

/// Plays cells written as in `analyze --moves`, by number.
inline Match played(Game game, std::string_view moves) {
  Match match = alice_and_bob({Rules::of(game)});
  for (const std::string& word : text::split_list(std::string{moves})) {
    const Board board = match.round.board();
    advance(match, Move{board.turn(), *parse_move(word, Scheme::Number, board)});
  }
  return match;
}

/// After so many random moves, or as many as the round lasts.
inline Board random_board(const Rules& shape, int moves, std::mt19937& random) {
  Board board{shape, random() % 2 == 0 ? Mark::X : Mark::O};
  while (board.move_count() < moves && !board.is_over()) {
    const std::vector<Cell> legal = legal_moves(board);
    board = *board.play(legal.at(random() % legal.size()));
  }
  return board;
}

template <typename Item>
Item any_of(const std::vector<Item>& items, std::mt19937& random) {
  return items.at(random() % items.size());
}

inline Round random_round(const Rules& shape, std::mt19937& random) {
  Round round{Board{shape}};
  while (!round.is_over()) {
    const Cell move = any_of(legal_moves(round.board()), random);
    round.add({round.board().turn(), move, *round.board().play(move)});
  }
  return round;
}

/// The board as `parse_position` reads it.
inline std::string diagram(const Board& board) {
  std::string rows;
  for (const Cell at : board.rules().cells()) {
    rows += at.column == 0 && at.row > 0 ? "/" : "";
    rows += board.at(at) ? symbol(*board.at(at)) : ".";
  }
  return rows;
}

/// Every position on 3x3 that has a move to play, once each.
inline std::vector<Board> classic_positions(Mark opener = Mark::X, Game game = Game::Classic) {
  std::vector<Board> boards{Board{Rules::of(game), opener}};
  std::set<std::string> seen;
  for (std::size_t index = 0; index < boards.size(); ++index) {
    for (const Cell move : free_cells(boards[index])) {
      const Board next = *boards[index].play(move);
      if (!next.is_over() && seen.insert(diagram(next)).second) {
        boards.push_back(next);
      }
    }
  }
  return boards;
}

}  // namespace ttt::test
