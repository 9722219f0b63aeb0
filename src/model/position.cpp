#include "ttt/model/position.hpp"

#include <algorithm>
#include <vector>

#include "ttt/text/strings.hpp"
#include "ttt/text/utf8.hpp"

namespace ttt {
namespace {

using Marks = PerMark<std::vector<Cell>>;

struct Diagram {
  BoardSize size;
  Marks marks;
};

Result<Diagram, std::string> read_diagram(std::string_view typed) {
  Diagram diagram;
  Cell cell;
  // The added slash ends the last row like every other.
  for (const char32_t character : text::decode(text::trim(typed)) + U'/') {
    if (character == U'/') {
      if (cell.row > 0 && cell.column != diagram.size.columns) {
        return "row " + std::to_string(cell.row + 1) + " has " + std::to_string(cell.column) +
               " cells but row 1 has " + std::to_string(diagram.size.columns) +
               "; make all rows the same length";
      }
      diagram.size = {cell.row + 1, cell.column};
      cell = {cell.row + 1, 0};
      continue;
    }
    const std::string written = text::encode(character);
    if (const auto mark = mark_words.find(written)) {
      diagram.marks[*mark].push_back(cell);
    } else if (character != U'.') {
      return "row " + std::to_string(cell.row + 1) + " holds the character " +
             text::quote(written) + "; write only X, O and . with / between rows";
    }
    ++cell.column;
  }
  return diagram;
}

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
  const auto diagram = read_diagram(typed);
  if (!diagram) {
    return diagram.error();
  }
  const auto rules = Rules::make(diagram->size, win_length);
  if (!rules) {
    return rules.error();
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
