#include "ttt/view/printed_board.hpp"

#include <cstddef>

#include "model/games/ultimate.hpp"

namespace ttt::view {
namespace {

std::string right_aligned(const std::string& text, std::size_t width) {
  return std::string(width - text.size(), ' ') + text;
}

std::string with_axes(const Board& board, Scheme scheme) {
  const Rules& rules = board.rules();
  std::string text = "  ";
  for (int column = 0; column < rules.columns(); ++column) {
    text += right_aligned(column_label(column, scheme), 3);
  }
  for (const Cell cell : rules.cells()) {
    if (cell.column == 0) {
      text += "\n" + right_aligned(std::to_string(cell.row + 1), 2);
    }
    const auto mark = board.at(cell);
    text += right_aligned(mark ? symbol(*mark) : ".", 3);
  }
  return text + "\n";
}

std::string with_labels(const Board& board, Scheme scheme) {
  const Rules& rules = board.rules();
  const auto label_width = static_cast<std::size_t>(widest_label(scheme, rules));
  std::string rule(label_width + 2, '-');
  for (int column = 1; column < rules.columns(); ++column) {
    rule += "+" + std::string(label_width + 2, '-');
  }
  std::string text;
  for (const Cell cell : rules.cells()) {
    const auto mark = board.at(cell);
    const std::string content = mark ? symbol(*mark) : label(cell, scheme, rules);
    const std::size_t after = (label_width - content.size()) / 2;
    text += right_aligned(content, label_width - after + 1);
    if (cell.column + 1 < rules.columns()) {
      text += std::string(after, ' ') + " |";
    } else {
      text += cell.row + 1 < rules.rows() ? "\n" + rule + "\n" : "\n";
    }
  }
  return text;
}

/// A won board is one large mark, and the squares that may be played carry their labels.
std::string ultimate_square(const Board& board, Cell cell, Scheme scheme) {
  const int square = ultimate::square_of(cell);
  if (const auto owner = ultimate::owner_of(board, ultimate::board_of(cell))) {
    return {std::string_view{owner == Mark::X ? "\\ / X / \\" : "/-\\|O|\\-/"}.at(
        static_cast<std::size_t>(square))};
  }
  if (const auto mark = board.at(cell)) {
    return symbol(*mark);
  }
  if (board.objection_to(cell)) {
    return ".";
  }
  return scheme == Scheme::Coordinates ? "+" : place_label(square, scheme);
}

std::string with_small_boards(const Board& board, Scheme scheme) {
  const bool axes = scheme == Scheme::Coordinates;
  const std::string margin = axes ? "  " : "";
  std::string text = axes ? "    1 2 3   4 5 6   7 8 9\n" : "";
  for (const Cell cell : board.rules().cells()) {
    for (int across = 0; cell.column == 0 && cell.row % 3 == 0 && across < 3; ++across) {
      text += (across == 0 ? margin + "+" : "") + "--[" + place_label(cell.row + across, scheme) +
              (across == 2 ? "]--+\n" : "]--+");
    }
    text += cell.column == 0 && axes ? std::to_string(cell.row + 1) + " " : "";
    text += (cell.column % 3 == 0 ? "| " : "") + ultimate_square(board, cell, scheme) +
            (cell.column == 8 ? " |\n" : " ");
  }
  return text + margin + "+-------+-------+-------+\n";
}

}  // namespace

std::string printed_board(const Board& board, Scheme scheme) {
  if (ultimate::is_played(board.rules())) {
    return with_small_boards(board, scheme);
  }
  return labels_edges(scheme, board.rules()) ? with_axes(board, scheme)
                                             : with_labels(board, scheme);
}

}  // namespace ttt::view
