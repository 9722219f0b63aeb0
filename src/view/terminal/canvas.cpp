#include "ttt/view/terminal/canvas.hpp"

#include <algorithm>

#include "terminal/text_fit.hpp"

namespace ttt::view {

int width_of(const Phrase& phrase) {
  int width = 0;
  for (const Span& span : phrase) {
    width += width_of(span.text);
  }
  return width;
}

Point Canvas::put(Point at, const std::string& text, Style style) {
  if (Rect{0, 0, size.width, size.height}.contains(at)) {
    runs.push_back({at, {clip(text, size.width - at.x), style}});
  }
  return {at.y, at.x + width_of(text)};
}

Point Canvas::put(Point at, const Phrase& phrase) {
  for (const Span& span : phrase) {
    at = put(at, span.text, span.style);
  }
  return at;
}

std::optional<Canvas::Button> Canvas::button_at(Point point) const {
  const auto top = std::find_if(buttons.rbegin(), buttons.rend(),
                                [&](const Button& it) { return it.area.contains(point); });
  return top != buttons.rend() ? std::optional{*top} : std::nullopt;
}

Point Canvas::put_centred(int y, const Phrase& phrase) {
  return put({y, std::max(0, (size.width - width_of(phrase)) / 2)}, phrase);
}

}  // namespace ttt::view
