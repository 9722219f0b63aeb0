#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "ttt/model/games/ultimate.hpp"

namespace ttt::ultimate {

/// A small board times nine, plus a square.
using MoveIndex = std::uint8_t;

[[nodiscard]] constexpr MoveIndex move_of(int board, int square) {
  return static_cast<MoveIndex>(board * 9 + square);
}
[[nodiscard]] constexpr MoveIndex move_of(Cell cell) {
  return move_of(board_of(cell), square_of(cell));
}
[[nodiscard]] constexpr Cell cell_of(MoveIndex move) { return cell_of(move / 9, move % 9); }

template <typename Visit>
constexpr void for_each_of(Nine set, Visit visit) {
  for (; set != 0; set &= set - 1) {
    visit(std::countr_zero(set));
  }
}

struct NineFacts {
  std::uint16_t completing = 0;  ///< The places that would give the set a line.
  bool has_line = false;
};

inline constexpr auto nine_facts = [] {
  std::array<NineFacts, all_nine + 1> facts{};
  for (Nine set = 0; set <= all_nine; ++set) {
    Nine completing = 0;
    for (const Nine line : lines) {
      completing |= std::has_single_bit(line & ~set) ? line & ~set : 0;
    }
    facts.at(set) = {static_cast<std::uint16_t>(completing), has_line(set)};
  }
  return facts;
}();

[[nodiscard]] constexpr NineFacts facts_of(Nine set) { return nine_facts.at(set & all_nine); }

/// One side's part of a `BitBoard`.
struct Side {
  std::array<std::uint16_t, 9> squares{};
  Nine won = 0;

  [[nodiscard]] Nine on(int board) const { return squares.at(static_cast<std::size_t>(board)); }

  bool operator==(const Side&) const = default;
};

/// A position for searching: small, mutable, and seen from the side to move.
struct BitBoard {
  Side mover;
  Side waiter;
  Nine closed = 0;
  Nine playable = all_nine;

  BitBoard() = default;

  explicit BitBoard(const Board& board)
      : closed{board.state().boards_closed}, playable{playable_boards(board)} {
    for (const Mark mark : both_marks) {
      Side& side = mark == board.turn() ? mover : waiter;
      side.won = board.state().boards_won[mark];
      for_each_of(all_nine, [&](int small) {
        side.squares.at(static_cast<std::size_t>(small)) =
            static_cast<std::uint16_t>(squares_of(board.state(), small, mark));
      });
    }
  }

  [[nodiscard]] Nine free_on(int board) const {
    return all_nine & ~(mover.on(board) | waiter.on(board));
  }

  /// The free squares that would win this board for the side.
  [[nodiscard]] Nine threats_on(int board, const Side& side) const {
    return facts_of(side.on(board)).completing & free_on(board);
  }

  [[nodiscard]] bool is_lost() const { return facts_of(waiter.won).has_line; }

  /// Whether the boards that are open or already the side's hold a line.
  [[nodiscard]] bool can_win(const Side& side) const {
    return facts_of(side.won | ~closed).has_line;
  }

  [[nodiscard]] bool wins_at_once() const {
    bool wins = false;
    for_each_of(facts_of(mover.won).completing & playable,
                [&](int board) { wins = wins || threats_on(board, mover) != 0; });
    return wins;
  }

  template <typename Visit>
  void for_each_move(Visit visit) const {
    for_each_of(playable, [&](int board) {
      for_each_of(free_on(board), [&](int square) { visit(move_of(board, square)); });
    });
  }

  void play(MoveIndex move) {
    const int board = move / 9;
    const Nine square = only(move % 9);
    std::uint16_t& own = mover.squares.at(static_cast<std::size_t>(board));
    own = static_cast<std::uint16_t>(own | square);
    const bool takes_board = facts_of(own).has_line;
    mover.won |= takes_board ? only(board) : 0;
    closed |= takes_board || free_on(board) == 0 ? only(board) : 0;
    playable = (closed & square) == 0 ? square : all_nine & ~closed;
    std::swap(mover, waiter);
  }

  bool operator==(const BitBoard&) const = default;
};

}  // namespace ttt::ultimate
