#include "ttt/model/board.hpp"

#include <algorithm>

#include "ttt/model/games/games.hpp"
#include "ttt/model/games/renju.hpp"

namespace ttt {
namespace {

std::size_t bit_of(const Rules& rules, Cell cell) {
  return static_cast<std::size_t>(rules.index_of(cell));
}

bool holds(const BoardState& state, Cell cell, Mark mark) {
  return state.rules.contains(cell) && state.marks[mark][bit_of(state.rules, cell)];
}

}  // namespace

int run_length(const BoardState& state, Cell from, Mark mark, Direction direction, int sign) {
  int length = 0;
  while (holds(state, stepped(from, direction, sign * (length + 1)), mark)) {
    ++length;
  }
  return length;
}

std::optional<MoveError> Board::objection_to(Cell cell) const {
  if (is_over()) {
    return MoveError::GameOver;
  }
  if (!rules().contains(cell)) {
    return MoveError::OffBoard;
  }
  const GameRules& game = rules_of(rules().game());
  if (const auto error = game.forbids != nullptr ? game.forbids(*this, cell) : std::nullopt) {
    return error;
  }
  return at(cell) ? std::optional{MoveError::Taken} : std::nullopt;
}

Result<Board, MoveError> Board::play(Cell cell) const {
  if (const auto error = objection_to(cell)) {
    return *error;
  }
  Board next = *this;
  BoardState& state = next.state_;
  state.marks[turn()].set(bit_of(rules(), cell));
  ++state.move_count;
  rules_of(rules().game()).settle(state, cell);
  state.is_drawn = !state.winner && (state.is_drawn || state.move_count == rules().move_limit());
  state.turn = other(turn());
  return next;
}

Board Board::set_up(const BoardState& state) {
  Board board;
  board.state_ = state;
  return board;
}

Board Board::with_turn(Mark turn) const {
  Board next = *this;
  next.state_.turn = turn;
  return next;
}

int Board::mark_count() const {
  return static_cast<int>((state_.marks.x | state_.marks.o).count());
}

std::optional<Mark> Board::at(Cell cell) const {
  if (holds(state_, cell, Mark::X)) {
    return Mark::X;
  }
  return holds(state_, cell, Mark::O) ? std::optional{Mark::O} : std::nullopt;
}

std::vector<Cell> free_cells(const Board& board) {
  std::vector<Cell> cells = board.rules().cells();
  std::erase_if(cells, [&](Cell cell) { return board.at(cell).has_value(); });
  return cells;
}

std::vector<Cell> legal_moves(const Board& board) {
  std::vector<Cell> cells = board.rules().cells();
  std::erase_if(cells, [&](Cell cell) { return board.objection_to(cell) || foul_of(board, cell); });
  return cells;
}

std::vector<Cell> winning_moves(const Board& board) {
  std::vector<Cell> cells = legal_moves(board);
  std::erase_if(cells, [&](Cell cell) { return board.play(cell)->winner() != board.turn(); });
  return cells;
}

bool loses_at_once(const Board& board, Cell move) {
  const Board next = *board.play(move);
  return next.winner() == next.turn() || !winning_moves(next).empty();
}

bool completes_line(const BoardState& state, Cell cell, Mark mark) {
  return std::ranges::any_of(line_directions, [&](Direction direction) {
    const int ahead = run_length(state, cell, mark, direction, 1);
    const int behind = run_length(state, cell, mark, direction, -1);
    const int excess = behind + 1 + ahead - state.rules.win_length();
    return excess == 0 || (excess > 0 && !state.rules.needs_exact_line(mark));
  });
}

bool completes_line(const Board& board, Cell cell, Mark mark) {
  return completes_line(board.state(), cell, mark);
}

std::vector<Cell> completing_cells(const Board& board, Mark mark) {
  std::vector<Cell> cells = free_cells(board);
  std::erase_if(cells, [&](Cell cell) { return !completes_line(board, cell, mark); });
  return cells;
}

bool is_in_line(const Board& board, Cell cell) {
  const auto mark = board.at(cell);
  return mark && completes_line(board, cell, *mark);
}

std::vector<Cell> winning_cells(const Board& board) {
  std::vector<Cell> cells = board.winner() ? board.rules().cells() : std::vector<Cell>{};
  std::erase_if(cells, [&](Cell cell) { return !game_of(board.rules()).decided(board, cell); });
  return cells;
}

}  // namespace ttt
