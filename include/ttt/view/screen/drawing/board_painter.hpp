#pragma once

#include <optional>

#include "ttt/model/advice.hpp"
#include "ttt/model/board.hpp"
#include "ttt/view/screen/drawing/layout.hpp"
#include "ttt/view/terminal/canvas.hpp"

namespace ttt::view {

/// What the coach draws. Each thing has one look on every screen, which also works without colour.
struct Advice {
  Mark side = Mark::X;         ///< Whom it is for. The other side's lines are dangers.
  std::optional<Cell> move;    ///< The move to play gets a star.
  std::vector<Segment> lines;  ///< A danger that lacks one mark also gets a "!" on that cell.
  std::vector<Cell> ghosts;    ///< These marks are only imagined, and are drawn in lower case.
  std::vector<Cell> region;    ///< Each cell that is worth a look gets a "?".
};

/// The star on the fact's move, and its lines.
[[nodiscard]] inline Advice advice_to_play(const Fact& fact, Mark side) {
  return {side, fact.move, fact.lines};
}

struct BoardScene {
  Board board;
  Scheme scheme = Scheme::Number;
  std::optional<Cell> cursor;
  std::optional<Cell> last_move;
  /// True to show where the next move may go, in a game that limits it.
  bool shows_choices = true;
  Advice advice;
  int line_drawn = 100;  ///< The percentage of the winning line that is drawn in.
  /// True if the player has chosen the small board that the cursor is in.
  bool is_narrowed = false;
  bool is_typed = false;  ///< True if the cursor's cell has been typed, and so shows a ghost mark.
};

/// The cursor, the last move and the winning line stay distinct, with colour or without.
void paint_board(Canvas& canvas, const Layout& layout, const BoardScene& scene);

}  // namespace ttt::view
