// The winner's name in large letters.

#include "view/screen/match/match.hpp"

namespace ttt::view {
namespace {

/// Of the match if it is over, and else of the round.
std::optional<Mark> hero_of(const Match& match) {
  if (!match_result_line(match)) {
    return match.round.winner();
  }
  const PerMark<int> wins = score(match).wins;
  return wins.x == wins.o ? std::nullopt : std::optional{wins.x > wins.o ? Mark::X : Mark::O};
}

/// For a name or a terminal that the large letters cannot serve. Only ASCII is spread out, since
/// other scripts join their letters.
std::vector<std::string> plaque_for(const Canvas& canvas, const std::string& name, int width) {
  const bool is_ascii = std::ranges::all_of(name, [](char it) { return it >= ' ' && it <= '~'; });
  std::string spread;
  for (const char letter : name + " wins") {
    spread +=
        {letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter, ' '};
  }
  constexpr int frame_width = 8;
  const std::string words = is_ascii && width_of(spread) + frame_width <= width
                                ? spread
                                : shorten(name, width - frame_width - 6) + " wins ";
  const std::string rule = repeated(canvas.glyph("═", "#"), width_of(words) + 5);
  const std::string side = canvas.glyph("║", "#");
  return {canvas.glyph("╔", "#") + rule + canvas.glyph("╗", "#"),
          side + "   " + words + "  " + side,
          canvas.glyph("╚", "#") + rule + canvas.glyph("╝", "#")};
}

/// The most that fits. The line under it has the name in full.
std::vector<std::string> lettering_for(const Canvas& canvas, const std::string& name, Size room) {
  constexpr int height_for_huge = 7;
  room.width = std::min(room.width, 84);  // Wider letters would cost a slow link too much.
  for (const bool is_huge : {room.height >= height_for_huge, false}) {
    for (const std::string& words : {name + " wins", name}) {
      auto rows = large_text(canvas, words, is_huge);
      if (!rows.empty() && width_of(rows.front()) + 4 <= room.width) {
        return rows;
      }
    }
  }
  return plaque_for(canvas, name, room.width);
}

/// The place on the board that hides the least of the winning line, and the lowest of those.
int top_over_board(const Layout& layout, const Board& board, int height) {
  int best = layout.board.top;
  std::ptrdiff_t least = std::numeric_limits<std::ptrdiff_t>::max();
  const std::vector<Cell> line = winning_cells(board);
  for (int top = layout.board.top; top + height - 1 <= layout.board.bottom(); ++top) {
    const auto hidden = std::ranges::count_if(line, [&](Cell cell) {
      const Rect area = area_of(layout, cell);
      return area.bottom() >= top && area.top < top + height;
    });
    best = hidden <= least ? top : best;
    least = std::min(least, hidden);
  }
  return best;
}

void paint_stars(Canvas& canvas, const Rect& area, int clear_width) {
  constexpr std::array<Point, 4> stars{{{-1, 2}, {1, 4}, {0, 7}, {-1, 11}}};
  const std::string sign = canvas.unicode && canvas.half_blocks ? "✦" : "*";
  for (const Point star : stars) {
    for (const int side : {-1, 1}) {
      const Point at{area.centre().y + star.y, area.centre().x + side * (clear_width / 2 + star.x)};
      canvas.put(at, area.contains(at) ? sign : "", {Tint::Win, true});
    }
  }
}

}  // namespace

int paint_banner(Canvas& canvas, const MatchUi& ui, const Match& match, const Layout& layout,
                 int rows_for_words) {
  const auto winner = hero_of(match);
  if (!winner) {
    return layout.turn_row;
  }
  constexpr int least_height = 3;
  const Rect& board = layout.board;
  const int rows_below = canvas.size.height - board.bottom() - 1 - rows_for_words;
  const bool is_below = rows_below >= least_height;
  if (!is_below && !ui.celebrates) {
    return layout.turn_row;
  }
  const bool has_all_columns = is_below || !layout.side_panels;
  const int width = has_all_columns ? canvas.size.width : board.width;
  const auto rows = lettering_for(canvas, legible_name(match, *winner), {width, rows_below});
  const auto height = static_cast<int>(rows.size());
  const int gap = rows_below >= height + 2 ? 1 : 0;
  const int top =
      is_below ? board.bottom() + 1 + gap : top_over_board(layout, match.round.board(), height);
  const Rect area{top, has_all_columns ? 0 : board.left, width, height};
  const bool is_person = !is_computer(match, *winner);
  paint_picture(canvas, area.centre(), {rows.size(), repeated(" ", width)}, {});
  paint_picture(canvas, area.centre(), rows, is_person ? Style{tint_of(*winner)} : faint);
  if (is_person) {
    paint_stars(canvas, area, width_of(rows.front()));
  }
  return is_below ? top + height + gap : layout.turn_row;
}

}  // namespace ttt::view
