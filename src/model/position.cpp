#include "ttt/model/position.hpp"

#include <algorithm>
#include <vector>

#include "ttt/model/diagram.hpp"
#include "ttt/model/games/games.hpp"
#include "ttt/model/games/renju.hpp"

namespace ttt {
namespace {

/// The cells of the lines on which the round would have ended. X's six does so in renju.
std::vector<Cell> ending_cells(const BoardState& state) {
  const Board board = Board::set_up(state);
  std::vector<Cell> cells = state.rules.cells();
  std::erase_if(cells, [&](Cell cell) {
    const bool is_renjus = state.rules.rule() == Rule::Renju && board.at(cell) == Mark::X;
    return !is_in_line(board, cell) && !(is_renjus && renju_foul(state, cell) == Foul::Overline);
  });
  return cells;
}

}  // namespace

Result<Board, std::string> set_up_position(const Rules& rules,
                                           const PerMark<std::vector<Cell>>& marks, Mark turn) {
  const auto bit = [&](Cell cell) { return static_cast<std::size_t>(rules.index_of(cell)); };
  BoardState state{.rules = rules, .turn = turn};
  for (const Mark mark : both_marks) {
    for (const Cell cell : marks[mark]) {
      state.marks[mark].set(bit(cell));
      ++state.move_count;
    }
  }
  if (marks[other(turn)].empty() && ending_cells(state).empty() &&
      state.move_count < rules.cell_count()) {
    return Board::set_up(state);
  }
  // The last move is played, so that the rules give the result. Any mark may have been the last,
  // and one that ends the round is taken to be so only if no other can have been.
  std::optional<Board> ended;
  for (const Cell last : marks[other(turn)]) {
    BoardState before = state;
    before.turn = other(turn);
    before.marks[before.turn].reset(bit(last));
    --before.move_count;
    if (ending_cells(before).empty()) {
      const Board board = *Board::set_up(before).play(last);
      if (!foul_of(Board::set_up(before), last)) {
        return board;
      }
      ended = board;
    }
  }
  if (ended) {
    return *ended;
  }
  return std::string{"play went on after a win; remove the marks that came after the first line"};
}

Result<Board, std::string> parse_position(std::string_view typed, const PositionReading& reading) {
  const GameRules& game = rules_of(reading.game);
  if (game.order_matters) {
    return std::string{"in this game the order of the moves matters; give them with --moves"};
  }
  const auto diagram = read_diagram(typed);
  if (!diagram) {
    return diagram.error();
  }
  const auto shape =
      game.only_size ? Rules::of(game.game) : Rules::make(diagram->size, reading.win_length);
  const auto rules = shape ? shape->under(reading.rule) : shape;
  if (!rules) {
    return rules.error();
  }
  if (rules->size() != diagram->size) {
    return text::format("this game's board is {}, not {}", to_string(rules->size()),
                        to_string(diagram->size));
  }
  const auto& marks = diagram->marks;
  const bool is_even = (marks.x.size() + marks.o.size()) % 2 == 0;
  const Mark turn = reading.turn.value_or(is_even ? reading.opener : other(reading.opener));
  const Mark opener = is_even ? turn : other(turn);
  const auto lead = std::ssize(marks[opener]) - std::ssize(marks[other(opener)]);
  if (lead != 0 && lead != 1 && !(reading.turn && rules->is_five_in_a_row())) {
    return text::format(
        "the counts of marks are wrong: {} X and {} O; {} opens, so it must have as many as {} or "
        "one more",
        marks.x.size(), marks.o.size(), symbol(opener), symbol(other(opener)));
  }
  return set_up_position(*rules, marks, turn);
}

}  // namespace ttt
