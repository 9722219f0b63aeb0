#include "screen/drawing/drawing.hpp"

#include <algorithm>

namespace ttt::view {
namespace {

constexpr int rows_under_title = 16;

/// No marks in a small window.
Size banner_mark(Size window) {
  if (window.holds({70, 40})) {
    return {19, 9};
  }
  if (window.holds({40, 24})) {
    return {11, 5};
  }
  return window.height >= 18 ? Size{7, 3} : Size{};
}

}  // namespace

int title_row(Size window) {
  const int marks = banner_mark(window).height;
  const int spare_rows = window.height - marks - 1 - rows_under_title;
  return marks == 0 ? 0 : std::max(0, spare_rows / 2) + marks + 1;
}

void paint_masthead(Canvas& canvas, const std::string& title) {
  const Size size = banner_mark(canvas.size);
  const int row = title_row(canvas.size);
  int left = (canvas.size.width - 3 * size.width) / 2;
  for (const Mark mark : {Mark::X, Mark::O, Mark::X}) {
    int y = row - 1 - size.height;
    for (const std::string& line : mark_art(canvas, mark, size)) {
      canvas.put({y++, left}, line, {tint_of(mark)});
    }
    left += size.width;
  }
  canvas.put_centred(row, {{shorten(title, canvas.size.width), bold}});
}

}  // namespace ttt::view
