#pragma once

#include "screen/match/match.hpp"

namespace ttt::view {

[[nodiscard]] Screen study_over_match(const nav::Playing& playing, const Context& context);

/// What is said about the last move and the next, and where on the board to look.
struct Comment {
  std::string heading;
  std::string text;
  Advice advice;
};

[[nodiscard]] Comment comment_on(const Study& study);
[[nodiscard]] std::string outlook_text(const Study& study);
[[nodiscard]] std::string best_line_text(const Study& study);

/// "f7 about 65%" for each move that is nearly as good as the best.
[[nodiscard]] std::string best_moves_text(const Study& study);

/// The layout, scrolled to the cursor or the last move. Empty if the window is too small.
[[nodiscard]] std::optional<Layout> study_layout(const StudyUi& ui, const Study& study,
                                                 Size window);

/// `news` is what the match behind the board has to say, if anything.
void paint_study(Canvas& canvas, const StudyUi& ui, const Study& study, const Controls& keys,
                 const std::string& news = {});

/// Paints the graph. X's chances rise above a middle line and O's sink below it. If there is only
/// one row, X's chances are a bar. Each column is a button whose row is its position.
void paint_graph(Canvas& canvas, const Rect& area, const Study& study);

}  // namespace ttt::view
