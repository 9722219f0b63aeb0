#pragma once

#include <algorithm>
#include <array>
#include <optional>

#include "ttt/model/games/games.hpp"

// Ultimate's nine small boards, and the nine squares of each, are numbered from 0 in reading order.
namespace ttt::ultimate {

/// A set of small boards or of squares, with a bit for each.
using Nine = unsigned;

inline constexpr Nine all_nine = 0777;
inline constexpr std::array<Nine, 8> lines{0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124};

[[nodiscard]] constexpr Nine only(int index) { return 1U << static_cast<unsigned>(index); }

[[nodiscard]] constexpr bool has_line(Nine set) {
  return std::ranges::any_of(lines, [set](Nine line) { return (set & line) == line; });
}

[[nodiscard]] constexpr int board_of(Cell cell) { return cell.row / 3 * 3 + cell.column / 3; }
[[nodiscard]] constexpr int square_of(Cell cell) { return cell.row % 3 * 3 + cell.column % 3; }

[[nodiscard]] constexpr Cell cell_of(int board, int square) {
  return {board / 3 * 3 + square / 3, board % 3 * 3 + square % 3};
}

// Ultimate's part of `GameRules`.
void close_and_send(BoardState& state, Cell cell);
[[nodiscard]] std::optional<MoveError> forbids(const Board& whole, Cell cell);
[[nodiscard]] bool is_in_winning_board(const Board& whole, Cell cell);
extern const Notation notation;

[[nodiscard]] Nine squares_of(const BoardState& state, int board, Mark mark);
[[nodiscard]] std::optional<Mark> owner_of(const Board& whole, int board);

/// The boards that may be played now.
[[nodiscard]] Nine playable_boards(const Board& whole);

/// The small board that must be played, if there is no choice.
[[nodiscard]] std::optional<int> only_board(const Board& whole);

}  // namespace ttt::ultimate
