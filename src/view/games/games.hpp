#pragma once

#include "model/games/games.hpp"
#include "ttt/view/screen/board_painter.hpp"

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
  /// The rules, short enough for three lines of a phone's screen. None if everyone knows them.
  std::string_view description;
  std::string_view goal;       ///< Where it is not so many in a row.
  std::string_view details;    ///< The rest of the rules, for help.
  std::string_view picture;    ///< Lines of ASCII, at most 30 wide, in which X and O are marks.
  std::string_view thumbnail;  ///< For the home screen: five rows of eleven, run together.
  std::string_view losing_move = "loses the round";  ///< What a move does that loses by itself.
  std::string_view cell_form;   ///< What is typed in the game's own notation, if it has one.
  std::string_view short_form;  ///< Follows that, where less will do.
                                /// What else the last move did than place its mark.
  Line (*sequel)(const Match&, const Board& before, Scheme) = nullptr;
  /// What the marks alone do not show.
  Line (*situation)(const Board&, Scheme) = nullptr;
  /// What the cell under the cursor would lead to.
  Line (*preview)(const Match&, Cell, Scheme) = nullptr;
  std::string (*printed)(const Board&, Scheme) = printed_grid;
  std::string (*spoken)(const Board&, Scheme) = spoken_rows;
  void (*paint)(Canvas&, const Layout&, const BoardScene&) = paint_grid;
  bool is_boxed = false;  ///< Each three by three cells have a frame, which no line crosses.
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
