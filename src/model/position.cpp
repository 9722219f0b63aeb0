#include "ttt/model/position.hpp"

#include <algorithm>
#include <vector>

#include "model/diagram.hpp"
#include "model/games/games.hpp"

namespace ttt {
namespace {

using Marks = PerMark<std::vector<Cell>>;

/// Plays each side's cells in their order. Empty if the game ends before they are all down.
std::optional<Board> replay(Board board, const Marks& marks) {
  for (std::size_t ply = 0; ply < marks.x.size() + marks.o.size(); ++ply) {
    const auto next = board.play(marks[board.turn()][ply / 2]);
    if (!next) {
      return std::nullopt;
    }
    board = *next;
  }
  return board;
}

}  // namespace

Result<Board, std::string> parse_position(std::string_view typed, std::optional<int> win_length,
                                          Mark opener) {
  return parse_position_of(Game::Classic, typed, win_length, opener);
}

Result<Board, std::string> parse_position_of(Game game, std::string_view typed,
                                             std::optional<int> win_length, Mark opener) {
  if (rules_of(game).order_matters) {
    return std::string{"in this game the order of the moves matters; give them with --moves"};
  }
  const auto diagram = read_diagram(typed);
  if (!diagram) {
    return diagram.error();
  }
  const auto rules =
      rules_of(game).only_size ? Rules::of(game) : Rules::make(diagram->size, win_length);
  if (!rules) {
    return rules.error();
  }
  if (rules->size() != diagram->size) {
    return "this game's board is " + to_string(rules->size()) + ", not " + to_string(diagram->size);
  }
  Marks marks = diagram->marks;
  const auto lead = std::ssize(marks[opener]) - std::ssize(marks[other(opener)]);
  if (lead != 0 && lead != 1) {
    return "the counts of marks are wrong: " + std::to_string(marks.x.size()) + " X and " +
           std::to_string(marks.o.size()) + " O; " + symbol(opener) +
           " opens, so it must have as many as " + symbol(other(opener)) + " or one more";
  }
  // Only the last move may complete a line, so try each of the last mover's cells in that place.
  std::vector<Cell>& last_mover = marks[lead == 1 ? opener : other(opener)];
  for (std::size_t turns = 0; turns <= last_mover.size(); ++turns) {
    if (const auto board = replay(Board{*rules, opener}, marks)) {
      return *board;
    }
    std::rotate(last_mover.begin(), last_mover.begin() + 1, last_mover.end());
  }
  return std::string{"play went on after a win; remove the marks that came after the first line"};
}

}  // namespace ttt
