#include "ttt/view/line/transcript.hpp"

#include <array>

#include "ttt/text/strings.hpp"
#include "ttt/view/games/games.hpp"
#include "ttt/view/wording/wording.hpp"

namespace ttt::view {
namespace {

std::string content_of(const Board& board, Cell cell, Scheme scheme) {
  const auto mark = board.at(cell);
  return text::format("{} is {}", label(cell, scheme, board.rules()),
                      mark ? symbol(*mark) : "free");
}

std::string marks_along(const Board& board, Cell start, Direction direction, Scheme scheme) {
  std::vector<Cell> cells;
  for (Cell cell = start; board.rules().contains(cell); cell = stepped(cell, direction, 1)) {
    cells.push_back(cell);
  }
  return marks_among(cells, board, scheme);
}

std::string titled(const std::string& title, const std::string& marks) {
  return text::format("{}: {}.\n", title, marks.empty() ? "all free" : marks);
}

/// A row or a column, by its number or its label.
std::string line_text(const Board& board, bool is_row, std::string_view typed, Scheme scheme) {
  const Rules& rules = board.rules();
  const Scheme edge = !is_row && labels_edges(scheme, rules) ? scheme : Scheme::Coordinates;
  const int count = is_row ? rules.rows() : rules.columns();
  for (int line = 0; line < count; ++line) {
    if (text::fold(typed) == column_label(line, edge) ||
        text::parse_number<int>(text::fold(typed)) == line + 1) {
      return titled((is_row ? "Row " : "Column ") + column_label(line, edge),
                    is_row ? marks_along(board, {line, 0}, {0, 1}, scheme)
                           : marks_along(board, {0, line}, {1, 0}, scheme));
    }
  }
  return text::format(
      "{}{} to {}.\n",
      is_row ? "Type row and then a number from " : "Type column and then one from ",
      column_label(0, edge), column_label(count - 1, edge));
}

std::string around_text(const Board& board, std::string_view typed, Scheme scheme) {
  constexpr std::array<std::pair<const char*, Direction>, 8> sides{{{"Above", {-1, 0}},
                                                                    {"Above right", {-1, 1}},
                                                                    {"Right", {0, 1}},
                                                                    {"Below right", {1, 1}},
                                                                    {"Below", {1, 0}},
                                                                    {"Below left", {1, -1}},
                                                                    {"Left", {0, -1}},
                                                                    {"Above left", {-1, -1}}}};
  const auto centre = parse_move(typed, scheme, board);
  if (!centre) {
    return text::format("Type around and then {}.\n", cell_form(scheme, board.rules()));
  }
  std::string neighbours;
  for (const auto& [name, direction] : sides) {
    const Cell next = stepped(*centre, direction, 1);
    const auto goes_on = [&](Cell cell) {
      return board.at(cell) && board.at(cell) == board.at(next) &&
             (!view_of(board.rules()).is_boxed ||
              (cell.row / 3 == centre->row / 3 && cell.column / 3 == centre->column / 3));
    };
    int run = 0;
    while (goes_on(stepped(next, direction, run))) {
      ++run;
    }
    if (run > 0) {
      neighbours += text::format("{}: {}{}.\n", name, content_of(board, next, scheme),
                                 run > 1 ? text::format(", the first of {} in a row", run) : "");
    }
  }
  return content_of(board, *centre, scheme) + ".\n" +
         (neighbours.empty() ? "No mark is next to it.\n" : neighbours);
}

}  // namespace

std::string marks_among(const std::vector<Cell>& cells, const Board& board, Scheme scheme) {
  std::string marks;
  for (const Cell cell : cells) {
    marks += board.at(cell) ? (marks.empty() ? "" : "; ") + content_of(board, cell, scheme) : "";
  }
  return marks;
}

std::string spoken_rows(const Board& board, Scheme scheme) {
  std::string text;
  for (int row = 0; row < board.rules().rows(); ++row) {
    const std::string marks = marks_along(board, {row, 0}, {0, 1}, scheme);
    text += marks.empty() ? "" : titled(text::format("Row {}", row + 1), marks);
  }
  return text;
}

std::string moves_text(const Round& round, Scheme scheme) {
  std::string text = "Moves:";
  for (const Step& step : round.moves()) {
    text += " " + label(step.cell.value(), scheme, step.board.rules());
  }
  return text + "\n";
}

std::string last_move_text(const Match& match, Scheme scheme) {
  const auto moves = match.round.moves();
  if (moves.empty()) {
    return "No move has been played in this round.\n";
  }
  return text::format("The last move was {}, by {}.\n",
                      label(moves.back().cell.value(), scheme, match.terms.rules),
                      player(match, moves.back().by));
}

std::optional<std::string> look_text(std::string_view word, std::string_view operand,
                                     const Match& match, Scheme scheme) {
  const Board& board = match.round.board();
  if (word == "last" || word == "moves") {
    return word == "last" ? last_move_text(match, scheme) : moves_text(match.round, scheme);
  }
  if (word == "row" || word == "column") {
    return line_text(board, word == "row", operand, scheme);
  }
  return word == "around" ? std::optional{around_text(board, operand, scheme)} : std::nullopt;
}

}  // namespace ttt::view
