#include "screen/drawing/drawing.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>

namespace ttt::view {
namespace {

/// A mark on a grid of square dots: one to a column, two to a row.
struct Figure {
  Mark mark = Mark::X;
  double half_width = 0;
  double half_height = 0;
  double stroke = 0;  ///< In dots.
  double drop = 0;    ///< An odd number of dots cannot be centred on whole rows.

  /// The place is in dots from the cell's centre.
  [[nodiscard]] bool covers(double dot_x, double dot_y) const {
    const double x = std::abs(dot_x);
    const double y = std::abs(dot_y - drop);
    if (mark == Mark::X) {
      return x < half_width && y < half_height && std::abs(x - y) < stroke / 2;
    }
    // An edge at exactly 1 would leave a pimple on each side.
    return reach(x, y, 0) < 1.06 && reach(x, y, std::max(1.0, stroke * 0.75)) > 0.99;
  }

  /// Below 1 inside the ellipse that lies `inset` dots within the figure's edge.
  [[nodiscard]] double reach(double x, double y, double inset) const {
    const double across = x / (half_width - inset);
    const double down = y / (half_height - inset);
    return across * across + down * down;
  }
};

Figure figure_for(Mark mark, Size cell) {
  if (cell.height == 3) {
    return {mark, 2.5, 2.5, 1, 0.5};
  }
  // The margins keep the mark clear of the grid, and of the brackets in the cell's outer columns.
  const int width = cell.width - 2 * (cell.height / 3);
  return {mark, width / 2.0, (width - 1) / 2.0, cell.height < 11 ? 2.0 : 4.0};
}

}  // namespace

std::vector<std::string> mark_art(Mark mark, Size cell, bool unicode) {
  constexpr std::array half_blocks{" ", "▀", "▄", "█"};
  const Figure figure = figure_for(mark, cell);
  std::vector<std::string> rows;
  for (int row = 0; row < cell.height; ++row) {
    std::string& line = rows.emplace_back();
    const double y = 2.0 * row + 1 - cell.height;
    for (int column = 0; column < cell.width; ++column) {
      const double x = column + 0.5 - cell.width / 2.0;
      const unsigned upper = figure.covers(x, y - 0.5) ? 1 : 0;
      const unsigned lower = figure.covers(x, y + 0.5) ? 2 : 0;
      if (unicode) {
        line += half_blocks.at(upper + lower);
      } else {
        const unsigned nearer_centre = y <= figure.drop || figure.drop > 0 ? lower : upper;
        line += nearer_centre == 0 ? " " : symbol(mark);
      }
    }
  }
  return rows;
}

}  // namespace ttt::view
