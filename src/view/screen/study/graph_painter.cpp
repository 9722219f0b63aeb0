#include <algorithm>
#include <cstdlib>

#include "screen/study/study.hpp"

namespace ttt::view {
namespace {

constexpr std::size_t widest_position = 3;

void paint_bar(Canvas& canvas, Point at, Chances for_x, bool is_shown) {
  constexpr std::array blocks{"▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
  constexpr std::string_view signs = "__..--^^";
  const auto height = static_cast<std::size_t>(for_x) * blocks.size() / (all_chances + 1);
  const Tint leader = tint_of(for_x >= even_chances ? Mark::X : Mark::O);
  const std::string bar =
      canvas.unicode && canvas.half_blocks ? blocks.at(height) : std::string{signs[height]};
  canvas.put(at, is_shown ? "|" : bar, is_shown ? bold : Style{leader});
}

/// In half rows, away from the middle line.
void paint_lead(Canvas& canvas, Point middle, int rows, Chances for_x) {
  const bool x_leads = for_x > even_chances;
  const int halves = (2 * rows * std::abs(for_x - even_chances) + even_chances / 2) / even_chances;
  const bool has_blocks = canvas.unicode && canvas.half_blocks;
  const char* fancy_half = x_leads ? "▄" : "▀";
  const char* plain_half = x_leads ? "." : "'";
  for (int row = 1; 2 * row - 1 <= halves; ++row) {
    const char* whole = has_blocks ? "█" : "#";
    const char* half = has_blocks ? fancy_half : plain_half;
    canvas.put({middle.y + (x_leads ? -row : row), middle.x}, 2 * row <= halves ? whole : half,
               {tint_of(x_leads ? Mark::X : Mark::O)});
  }
}

}  // namespace

void paint_graph(Canvas& canvas, const Rect& area, const Study& study) {
  const Review& review = study.review();
  const std::vector<Chances> chances = chances_for_x(study.round(), review);
  const std::size_t count = study.round().moves().size() + 1;
  const std::size_t width = std::min(static_cast<std::size_t>(area.width), widest_position * count);
  for (std::size_t column = 0; column < width; ++column) {
    // A column that stands for several positions shows the last, and leads to a marked one.
    const std::size_t first = column * count / width;
    const std::size_t last = std::max(first + 1, (column + 1) * count / width) - 1;
    std::optional<std::size_t> marked;
    for (std::size_t moves = std::max<std::size_t>(first, 1);
         moves <= std::min(last, review.moves.size()); ++moves) {
      marked = review.moves[moves - 1].grade ? moves : marked;
    }
    const Point middle{area.centre().y, area.left + static_cast<int>(column)};
    const bool starts_position = column == 0 || (column - 1) * count / width != first;
    const bool is_shown = starts_position && study.shown >= first && study.shown <= last;
    const Chances for_x = last < chances.size() ? chances[last] : even_chances;
    canvas.buttons.push_back(
        {.area = {area.top, middle.x, 1, area.height}, .row = marked.value_or(last)});
    if (area.height > 1) {
      paint_lead(canvas, middle, area.height / 2, for_x);
      const std::string sign = marked && starts_position ? "!" : canvas.glyph("─", "-");
      canvas.put(middle, sign, {.bold = sign == "!", .reverse = is_shown});
    } else if (last < chances.size()) {
      paint_bar(canvas, middle, for_x, is_shown);
    }
  }
}

}  // namespace ttt::view
