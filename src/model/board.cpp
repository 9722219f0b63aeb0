#include "ttt/model/board.hpp"

#include <algorithm>

namespace ttt {
namespace {

std::size_t bit_of(const Rules& rules, Cell cell) {
  return static_cast<std::size_t>(rules.index_of(cell));
}

/// How many of `mark` follow `from` without a gap, forwards (`sign` 1) or backwards (-1).
int run_length(const Board& board, Cell from, Mark mark, Direction direction, int sign) {
  int length = 0;
  while (board.at(stepped(from, direction, sign * (length + 1))) == mark) {
    ++length;
  }
  return length;
}

}  // namespace

std::optional<MoveError> Board::objection_to(Cell cell) const {
  if (is_over()) {
    return MoveError::GameOver;
  }
  if (!rules_.contains(cell)) {
    return MoveError::OffBoard;
  }
  return at(cell) ? std::optional{MoveError::Taken} : std::nullopt;
}

Result<Board, MoveError> Board::play(Cell cell) const {
  if (const auto error = objection_to(cell)) {
    return *error;
  }
  Board next = *this;
  next.marks_[turn_].set(bit_of(rules_, cell));
  ++next.mark_count_;
  next.turn_ = other(turn_);
  if (mark_count_ >= 2 * (rules_.win_length() - 1) && completes_line(*this, cell, turn_)) {
    next.winner_ = turn_;
  }
  return next;
}

std::optional<Mark> Board::at(Cell cell) const {
  if (!rules_.contains(cell)) {
    return std::nullopt;
  }
  const std::size_t bit = bit_of(rules_, cell);
  if (marks_.x[bit]) {
    return Mark::X;
  }
  return marks_.o[bit] ? std::optional{Mark::O} : std::nullopt;
}

std::vector<Cell> free_cells(const Board& board) {
  std::vector<Cell> cells = board.rules().cells();
  std::erase_if(cells, [&](Cell cell) { return board.at(cell).has_value(); });
  return cells;
}

bool completes_line(const Board& board, Cell cell, Mark mark) {
  return std::ranges::any_of(line_directions, [&](Direction direction) {
    const int ahead = run_length(board, cell, mark, direction, 1);
    const int behind = run_length(board, cell, mark, direction, -1);
    return behind + 1 + ahead >= board.rules().win_length();
  });
}

std::vector<Cell> winning_cells(const Board& board) {
  const auto winner = board.winner();
  if (!winner) {
    return {};
  }
  std::vector<Cell> cells = board.rules().cells();
  std::erase_if(cells, [&](Cell cell) {
    return board.at(cell) != winner || !completes_line(board, cell, *winner);
  });
  return cells;
}

}  // namespace ttt
