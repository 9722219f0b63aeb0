// The winner's name in large letters.

#include "screen/match/match.hpp"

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
          text::format("{}   {}  {}", side, words, side),
          canvas.glyph("╚", "#") + rule + canvas.glyph("╝", "#")};
}

std::vector<std::string> lettering_for(const Canvas& canvas, const std::string& name, Size room) {
  constexpr int height_for_huge = 7;
  room.width = std::min(room.width, 84);  // Wider letters would cost a slow link too much.
  for (const bool is_huge : {room.height >= height_for_huge, false}) {
    auto rows = large_text(canvas, name + " wins", is_huge);
    if (!rows.empty() && width_of(rows.front()) + 4 <= room.width) {
      return rows;
    }
  }
  return plaque_for(canvas, name, room.width);
}

void paint_stars(Canvas& canvas, const Rect& area, int clear_width) {
  constexpr std::array<Point, 4> stars{{{-1, 2}, {1, 4}, {0, 7}, {-1, 11}}};
  const std::string sign = canvas.rare_glyph("✦", "*");
  for (const Point star : stars) {
    for (const int side : {-1, 1}) {
      const Point at{area.centre().y + star.y, area.centre().x + side * (clear_width / 2 + star.x)};
      canvas.put(at, area.contains(at) ? sign : "", {Tint::Win, true});
    }
  }
}

}  // namespace

int paint_banner(Canvas& canvas, const Match& match, const Layout& layout, int rows_for_words) {
  constexpr int least_height = 3;
  const auto winner = hero_of(match);
  const Size room{canvas.size.width,
                  canvas.size.height - layout.board.bottom() - 1 - rows_for_words};
  if (!winner || room.height < least_height) {
    return layout.turn_row;
  }
  const auto rows = lettering_for(canvas, legible_name(match, *winner), room);
  const auto height = static_cast<int>(rows.size());
  const int gap = room.height >= height + 2 ? 1 : 0;
  const Rect area{layout.board.bottom() + 1 + gap, 0, room.width, height};
  const bool is_person = !is_computer(match, *winner);
  paint_picture(canvas, area.centre(), rows, is_person ? Style{tint_of(*winner)} : faint);
  if (is_person) {
    paint_stars(canvas, area, width_of(rows.front()));
  }
  return area.bottom() + 1 + gap;
}

}  // namespace ttt::view
