#pragma once

#include "ttt/model/games/games.hpp"
#include "ttt/view/screen/drawing/board_painter.hpp"

namespace ttt::view {

/// A sentence, where there is something to say.
using Line = std::optional<std::string>;

// A plain grid of cells: printed, spoken and painted.
[[nodiscard]] std::string printed_grid(const Board& board, Scheme scheme);
[[nodiscard]] std::string spoken_rows(const Board& board, Scheme scheme);
void paint_grid(Canvas& canvas, const Layout& layout, const BoardScene& scene);

/// The view's row for a game.
struct GameView {
  Game game{};
  /// The rules, short enough for three lines of a phone's screen. Empty if everyone knows them.
  std::string_view description;
  std::string_view goal;     ///< The goal, if it is not a number of marks in a row.
  std::string_view details;  ///< The rest of the rules, for help.
  std::string_view picture;  ///< Lines of ASCII, at most 30 wide, in which X and O are marks.
  /// The picture on the home screen: five rows of eleven characters, run together.
  std::string_view thumbnail;
  std::string_view losing_move = "loses the round";  ///< The words for a move that loses by itself.
  std::string_view cell_form;  ///< What is typed in the game's own notation, if it has one.
  /// This follows `cell_form`, if a move may be typed in a shorter way.
  std::string_view short_form;
  /// What the last move did besides placing its mark.
  Line (*sequel)(const Match&, const Board& before, Scheme) = nullptr;
  /// What the marks alone do not show.
  Line (*situation)(const Board&, Scheme) = nullptr;
  /// What the cell under the cursor would lead to.
  Line (*preview)(const Match&, Cell, Scheme) = nullptr;
  std::string (*printed)(const Board&, Scheme) = printed_grid;
  std::string (*spoken)(const Board&, Scheme) = spoken_rows;
  void (*paint)(Canvas&, const Layout&, const BoardScene&) = paint_grid;
  /// True if each block of three by three cells has a frame, which no line crosses.
  bool is_boxed = false;
};

[[nodiscard]] const GameView& view_of(const Rules& rules);

[[nodiscard]] inline bool needs_explaining(const Rules& rules) {
  return !view_of(rules).description.empty();
}
/// The rules in a sentence or two.
[[nodiscard]] std::string description_of(const Rules& rules);
[[nodiscard]] std::string_view thumbnail_of(const Rules& rules);
/// All the rules, as a paragraph.
[[nodiscard]] std::string rules_text(const Rules& rules);

}  // namespace ttt::view
