#pragma once

#include <bitset>
#include <optional>
#include <vector>

#include "ttt/model/mark.hpp"
#include "ttt/model/result.hpp"
#include "ttt/model/rules.hpp"

namespace ttt {

enum class MoveError { GameOver, OffBoard, Taken };

/// An immutable position. Every board is an empty one or comes from a legal move on another.
class Board {
 public:
  Board() = default;
  explicit Board(Rules rules, Mark opener = Mark::X) : rules_{rules}, turn_{opener} {}

  /// The board after the side to move has taken `cell`.
  [[nodiscard]] Result<Board, MoveError> play(Cell cell) const;

  /// Why `play` would refuse the cell.
  [[nodiscard]] std::optional<MoveError> objection_to(Cell cell) const;

  [[nodiscard]] const Rules& rules() const { return rules_; }
  [[nodiscard]] Mark turn() const { return turn_; }
  [[nodiscard]] std::optional<Mark> winner() const { return winner_; }
  [[nodiscard]] int mark_count() const { return mark_count_; }
  [[nodiscard]] bool is_over() const { return winner_ || mark_count() == rules_.cell_count(); }

  /// Empty for a free cell, and for one off the board.
  [[nodiscard]] std::optional<Mark> at(Cell cell) const;

  bool operator==(const Board&) const = default;

 private:
  Rules rules_;
  PerMark<std::bitset<Rules::max_cells>> marks_{};
  int mark_count_ = 0;
  Mark turn_ = Mark::X;
  std::optional<Mark> winner_;
};

/// In reading order.
[[nodiscard]] std::vector<Cell> free_cells(const Board& board);

/// Whether `mark` on `cell` makes, or would make, a winning line.
[[nodiscard]] bool completes_line(const Board& board, Cell cell, Mark mark);

/// Every cell of every winning line, in reading order.
[[nodiscard]] std::vector<Cell> winning_cells(const Board& board);

}  // namespace ttt
