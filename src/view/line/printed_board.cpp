#include "ttt/model/games/renju.hpp"
#include "ttt/view/games/games.hpp"

#include <algorithm>
#include <cstddef>

namespace ttt::view {
namespace {

std::string right_aligned(const std::string& text, std::size_t width) {
  return std::string(width - text.size(), ' ') + text;
}

std::string with_axes(const Board& board, Scheme scheme) {
  const Rules& rules = board.rules();
  const std::vector<Cell> forbidden = forbidden_cells(board);
  std::string text = "  ";
  for (int column = 0; column < rules.columns(); ++column) {
    text += right_aligned(column_label(column, scheme), 3);
  }
  for (const Cell cell : rules.cells()) {
    if (cell.column == 0) {
      text += "\n" + right_aligned(std::to_string(cell.row + 1), 2);
    }
    const auto mark = board.at(cell);
    const char* free = std::ranges::binary_search(forbidden, cell) ? "#" : ".";
    text += right_aligned(mark ? symbol(*mark) : free, 3);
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

}  // namespace

std::string printed_grid(const Board& board, Scheme scheme) {
  return labels_edges(scheme, board.rules()) ? with_axes(board, scheme)
                                             : with_labels(board, scheme);
}

}  // namespace ttt::view
