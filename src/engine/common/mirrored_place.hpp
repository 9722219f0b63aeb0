#pragma once

namespace ttt::engine {

/// Where one of the eight symmetries of 3x3 takes a place, counted from zero in reading order.
[[nodiscard]] constexpr int mirrored_place(int place, int symmetry) {
  const int row = symmetry % 2 == 0 ? place / 3 : 2 - place / 3;
  const int column = symmetry / 2 % 2 == 0 ? place % 3 : 2 - place % 3;
  return symmetry < 4 ? row * 3 + column : column * 3 + row;
}

}  // namespace ttt::engine
