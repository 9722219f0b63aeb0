#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <optional>
#include <vector>

#include "ttt/model/mark.hpp"
#include "ttt/model/result.hpp"
#include "ttt/model/rules.hpp"

namespace ttt {

enum class MoveError { GameOver, OffBoard, Taken, WrongBoard, BoardClosed };

/// All that a `Board` holds. Only a game's rules change it.
struct BoardState {
  Rules rules;
  Mark turn = Mark::X;
  std::optional<Mark> winner;
  bool is_drawn = false;
  int move_count = 0;
  PerMark<std::bitset<Rules::max_cells>> marks{};

  /// The latest moves, in a game where they matter. Each is its cell's index plus one, and the
  /// newest is first.
  std::array<std::uint8_t, 6> recent{};

  // These are for a board of small boards, and have a bit for each.
  PerMark<std::uint16_t> boards_won{};
  std::uint16_t boards_closed = 0;

  bool operator==(const BoardState&) const = default;
};

/// An immutable position. Unless it was set up, its marks got there by legal moves.
class Board {
 public:
  Board() = default;
  explicit Board(Rules rules, Mark opener = Mark::X) : state_{.rules = rules, .turn = opener} {}

  /// Sets a position up. The caller sees to it that the state is one that the rules can lead to.
  [[nodiscard]] static Board set_up(const BoardState& state);

  /// The board after the side to move has taken `cell`. A cell that renju forbids can be taken, as
  /// it has been in real games, and loses.
  [[nodiscard]] Result<Board, MoveError> play(Cell cell) const;

  /// The same marks with this side to move. It is for setting up a classic position.
  [[nodiscard]] Board with_turn(Mark turn) const;

  /// Why `play` would refuse the cell.
  [[nodiscard]] std::optional<MoveError> objection_to(Cell cell) const;

  [[nodiscard]] const Rules& rules() const { return state_.rules; }
  [[nodiscard]] Mark turn() const { return state_.turn; }
  [[nodiscard]] std::optional<Mark> winner() const { return state_.winner; }
  [[nodiscard]] bool is_over() const { return state_.winner || state_.is_drawn; }
  [[nodiscard]] int mark_count() const;

  /// In vanishing, this can exceed the marks.
  [[nodiscard]] int move_count() const { return state_.move_count; }

  /// Empty for a free cell, and for one off the board.
  [[nodiscard]] std::optional<Mark> at(Cell cell) const;

  [[nodiscard]] const BoardState& state() const { return state_; }

  bool operator==(const Board&) const = default;

 private:
  BoardState state_;
};

/// The free cells, in reading order.
[[nodiscard]] std::vector<Cell> free_cells(const Board& board);

/// The cells that a player may take, in reading order.
[[nodiscard]] std::vector<Cell> legal_moves(const Board& board);

/// The legal moves that win the round at once.
[[nodiscard]] std::vector<Cell> winning_moves(const Board& board);

/// Whether the move loses the round, or lets the opponent win it with the reply.
[[nodiscard]] bool loses_at_once(const Board& board, Cell move);

/// Whether `mark` on `cell` makes, or would make, a line of the winning length.
[[nodiscard]] bool completes_line(const Board& board, Cell cell, Mark mark);

/// The free cells on which `mark` would complete a line, whoever is to move, in reading order.
[[nodiscard]] std::vector<Cell> completing_cells(const Board& board, Mark mark);

/// Every cell of every line that ended the round, in reading order.
[[nodiscard]] std::vector<Cell> winning_cells(const Board& board);

}  // namespace ttt
