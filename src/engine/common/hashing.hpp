#pragma once

#include <cstdint>

namespace ttt::engine {

/// Turns different numbers into different, random-looking ones, for hashes. This is SplitMix64.
[[nodiscard]] constexpr std::uint64_t splitmix64(std::uint64_t number) {
  number += 0x9E3779B97F4A7C15;
  number = (number ^ number >> 30U) * 0xBF58476D1CE4E5B9;
  number = (number ^ number >> 27U) * 0x94D049BB133111EB;
  return number ^ number >> 31U;
}

/// Where one of the eight symmetries of 3x3 takes a place, counted from zero in reading order.
[[nodiscard]] constexpr int mirrored_place(int place, int symmetry) {
  const int row = symmetry % 2 == 0 ? place / 3 : 2 - place / 3;
  const int column = symmetry / 2 % 2 == 0 ? place % 3 : 2 - place % 3;
  return symmetry < 4 ? row * 3 + column : column * 3 + row;
}

}  // namespace ttt::engine
