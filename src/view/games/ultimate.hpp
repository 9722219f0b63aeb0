#pragma once

#include "ttt/model/games/ultimate.hpp"
#include "ttt/view/games/games.hpp"

// Ultimate's part of `GameView`.
namespace ttt::view {

[[nodiscard]] Line board_taken(const Match& match, const Board& before, Scheme scheme);
[[nodiscard]] Line board_to_play(const Board& board, Scheme scheme);
[[nodiscard]] Line board_sent_to(const Match& match, Cell cell, Scheme scheme);
[[nodiscard]] std::string printed_small_boards(const Board& board, Scheme scheme);
[[nodiscard]] std::string spoken_small_boards(const Board& board, Scheme scheme);
/// Paints Ultimate's small boards. Those that may be played have the mover's colour. If that is
/// only one, it also has a double frame and labelled squares. Arrows mark the board to which the
/// cursor's square would send the opponent.
void paint_small_boards(Canvas& canvas, const Layout& layout, const BoardScene& scene);

}  // namespace ttt::view
