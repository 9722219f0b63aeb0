#include <algorithm>

#include "screen/match/match.hpp"
#include "ttt/view/wording/coach.hpp"

namespace ttt::view {

void paint_moves(Canvas& canvas, const Rect& area, const Round& round, Scheme scheme,
                 const Review* review, std::size_t shown) {
  const auto moves = round.moves();
  const int rows = area.height - 1;
  if (moves.empty() || rows < 1) {
    return;
  }
  const Rules& rules = round.board().rules();
  const int number_width = width_of(std::to_string(rules.move_limit()));
  const int pitch = number_width + widest_label(scheme, rules) + 6 +
                    (review != nullptr ? 1 + width_of(grade_name(Grade::MissedWin)) : 0);
  const int places = rows * std::max(1, (area.width + 2) / pitch);
  const int last_page = std::max(0, static_cast<int>(moves.size()) - places);
  const int first = review != nullptr
                        ? std::clamp(static_cast<int>(shown) - 1 - places / 2, 0, last_page)
                        : last_page;
  canvas.put({area.top, area.left}, "Moves", bold);
  for (int place = 0; place < places && first + place < std::ssize(moves); ++place) {
    const std::size_t move = static_cast<std::size_t>(first) + static_cast<std::size_t>(place);
    const std::string number = std::to_string(move + 1) + ".";
    const Point at{area.top + 1 + place % rows,
                   area.left + place / rows * pitch + number_width + 1 - width_of(number)};
    std::string entry = text::format("{} {} {}", number, symbol(moves[move].by),
                                     label(moves[move].cell.value(), scheme, rules));
    if (review != nullptr) {
      const int room = area.right() + 2 - at.x;
      if (move < review->moves.size() && review->moves[move].grade) {
        const std::string grade = " " + grade_name(review->moves[move].grade.value());
        entry += width_of(entry) + width_of(grade) <= room ? grade : " !";  // As on the graph.
      }
      entry = clip(entry, room);
      canvas.buttons.push_back({.area = {at.y, at.x, width_of(entry), 1}, .row = move + 1});
    }
    // Plain text: each change of colour would cost more bytes than the entry itself.
    canvas.put(at, entry, {.reverse = review != nullptr && move + 1 == shown});
  }
}

}  // namespace ttt::view
