#pragma once

namespace ttt::view {

/// A place on the screen, counted from zero.
struct Point {
  int y = 0;
  int x = 0;

  bool operator==(const Point&) const = default;
};

struct Size {
  int width = 0;
  int height = 0;

  [[nodiscard]] bool holds(Size inner) const {
    return inner.width <= width && inner.height <= height;
  }

  bool operator==(const Size&) const = default;
};

struct Rect {
  int top = 0;
  int left = 0;
  int width = 0;
  int height = 0;

  [[nodiscard]] int bottom() const { return top + height - 1; }
  [[nodiscard]] int right() const { return left + width - 1; }
  [[nodiscard]] Point centre() const { return {top + height / 2, left + width / 2}; }
  [[nodiscard]] bool contains(Point point) const {
    return point.y >= top && point.y <= bottom() && point.x >= left && point.x <= right();
  }
};

/// The smallest window in which anything is played.
inline constexpr Size smallest_window{30, 10};

}  // namespace ttt::view
