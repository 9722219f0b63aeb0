#pragma once

#include <optional>

#include "ttt/model/board.hpp"
#include "ttt/view/screen/canvas.hpp"
#include "ttt/view/screen/layout.hpp"

namespace ttt::view {

struct BoardScene {
  Board board;
  Scheme scheme = Scheme::Number;
  std::optional<Cell> cursor;
  std::optional<Cell> last_move;
  bool shows_choices = true;  ///< Where the next move may go, in a game that limits it.
  std::vector<Cell> lit;
  int line_drawn = 100;      ///< The percentage of the winning line that is drawn in.
  bool is_narrowed = false;  ///< Of several small boards, the cursor's has been chosen.
};

/// The cursor, the last move and the winning line stay distinct, with colour or without.
void paint_board(Canvas& canvas, const Layout& layout, const BoardScene& scene);

}  // namespace ttt::view
