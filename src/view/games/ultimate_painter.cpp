#include "games/ultimate.hpp"

#include <algorithm>

#include "screen/drawing/drawing.hpp"
#include "terminal/text_fit.hpp"

namespace ttt::view {
namespace {

struct SmallBoard {
  int index = 0;
  Rect box;
  bool is_lit = false;
  bool is_only = false;  ///< No other is lit.
  bool is_target = false;
  bool wins = false;
};

/// In coordinates the frame carries the rows' and columns' numbers, and the board's moves below.
void paint_labels(Canvas& canvas, const Layout& layout, const BoardScene& scene,
                  const SmallBoard& small) {
  const Rect& box = small.box;
  const bool axes = scene.scheme == Scheme::Coordinates;
  for (int step = 0; axes && step < 3; ++step) {
    const Cell cell = ultimate::cell_of(small.index, 4 * step);
    const Point centre = area_of(layout, cell).centre();
    if (small.index < 3 || small.is_lit) {
      canvas.put({box.top, centre.x}, std::to_string(cell.column + 1),
                 small.is_lit ? bold : Style{});
    }
    if (small.index % 3 == 0 || small.is_lit) {
      canvas.put({centre.y, box.left}, std::to_string(cell.row + 1), small.is_lit ? bold : Style{});
    }
  }
  const std::string name = place_label(small.index, scene.scheme);
  const Point middle{axes ? box.bottom() : box.top, box.centre().x};
  if (small.is_target) {
    canvas.put({middle.y, middle.x - 2}, "> " + name + " <",
               {.tint = tint_of(other(scene.board.turn())), .bold = true, .reverse = true});
  } else if (!axes) {
    canvas.put({middle.y, middle.x - 1}, " " + name + " ", small.is_lit ? bold : faint);
  }
}

void paint_squares(Canvas& canvas, const Layout& layout, const BoardScene& scene,
                   const SmallBoard& small) {
  for (int square = 0; square < 9; ++square) {
    const Cell cell = ultimate::cell_of(small.index, square);
    const Rect area = area_of(layout, cell);
    if (const auto mark = scene.board.at(cell)) {
      paint_marked_cell(canvas, area, layout.cell,
                        {.mark = *mark,
                         .is_last = cell == scene.last_move,
                         .is_ghost = std::ranges::count(scene.advice.ghosts, cell) > 0});
    } else if (small.is_only && scene.scheme != Scheme::Coordinates) {
      canvas.put(area.centre(), place_label(square, scene.scheme));
    } else {
      canvas.put(area.centre(), canvas.glyph("·", "."), small.is_lit ? Style{} : faint);
    }
  }
}

void paint_small_board(Canvas& canvas, const Layout& layout, const BoardScene& scene,
                       const SmallBoard& small) {
  const Rect& box = small.box;
  const auto owner = ultimate::owner_of(scene.board, small.index);
  const Style lit{.tint = tint_of(scene.board.turn()), .bold = small.is_only};
  paint_frame(canvas, box, small.is_only, small.is_lit ? lit : faint);
  paint_labels(canvas, layout, scene, small);
  if (!owner) {
    paint_squares(canvas, layout, scene, small);
    return;
  }
  const Rect inside{box.top + 1, box.left + 1, box.width - 2, box.height - 2};
  const bool holds_last = scene.last_move && ultimate::board_of(*scene.last_move) == small.index;
  paint_marked_cell(canvas, inside, {.size = {inside.width, inside.height}},
                    {*owner, holds_last, small.wins, false,
                     std::ranges::count(scene.advice.ghosts, small.index, ultimate::board_of) > 0});
}

}  // namespace

void paint_small_boards(Canvas& canvas, const Layout& layout, const BoardScene& scene) {
  ultimate::Nine lit = scene.shows_choices ? ultimate::playable_boards(scene.board) : 0;
  lit &= scene.is_narrowed ? ultimate::only(ultimate::board_of(scene.cursor.value())) : lit;
  const auto next = scene.board.play(scene.cursor.value_or(Cell{-1, -1}));
  const auto target = next && scene.shows_choices ? ultimate::only_board(*next) : std::nullopt;
  const auto area = [&, box = layout.cell.box()](Cell small) {
    return Rect{layout.grid.top + small.row * box.height,
                layout.grid.left + small.column * box.width, box.width, box.height};
  };
  const bool is_struck = layout.cell.box().height - 2 >= least_height_to_strike;
  const std::vector<Cell> winning =
      lit_so_far(winning_cells(scene.board), is_struck ? 100 : scene.line_drawn);
  std::vector<Cell> line;
  for (int index = 0; index < 9; ++index) {
    const ultimate::Nine own = ultimate::only(index);
    const Cell place{index / 3, index % 3};
    const bool wins = std::ranges::binary_search(winning, ultimate::cell_of(index, 0));
    paint_small_board(canvas, layout, scene,
                      {index, area(place), (lit & own) != 0, lit == own, index == target, wins});
    line.insert(line.end(), wins && is_struck ? 1 : 0, place);
  }
  paint_strikes(canvas, line, 3, area, scene.line_drawn);
}

}  // namespace ttt::view
