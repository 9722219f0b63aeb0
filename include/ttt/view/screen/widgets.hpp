#pragma once

#include <string>
#include <vector>

#include "ttt/view/screen/canvas.hpp"

// Pieces that several screens share.
namespace ttt::view {

struct KeyHint {
  std::string key;
  std::string meaning;
  int priority = 0;       ///< Where room is short, the highest numbers go first.
  bool for_turn = false;  ///< It comes and goes with the player's turn.
  std::string help;       ///< For the help page, which also lists the keys that have no `meaning`.
};

/// Lists keys on the last `rows` rows.
void paint_key_bar(Canvas& canvas, std::vector<KeyHint> hints, int rows);

/// Lists keys on one row.
void paint_key_row(Canvas& canvas, std::vector<KeyHint> hints, int y);

/// Wraps and centres text on the rows from `top`, and returns how many it took.
int paint_paragraph(Canvas& canvas, int top, int max_rows, const std::string& text,
                    Style style = {});

/// Covers the last rows with a message.
void paint_footnote(Canvas& canvas, const std::string& text, Style style = bold);

/// Fills the screen with one message.
void paint_notice(Canvas& canvas, const std::string& text);

void paint_too_small(Canvas& canvas, Size needed);

[[nodiscard]] Phrase game_title();

}  // namespace ttt::view
