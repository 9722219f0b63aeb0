// Chance that a seed repeats on any system. The standard fixes what the generator gives, but leaves
// its distributions and `std::shuffle` to each library.

#pragma once

#include <cstddef>
#include <random>
#include <utility>
#include <vector>

namespace ttt::engine {

using Random = std::mt19937_64;

[[nodiscard]] inline std::size_t below(std::size_t limit, Random& random) {
  return static_cast<std::size_t>(random() % limit);
}

[[nodiscard]] inline bool one_in(std::size_t chances, Random& random) {
  return below(chances, random) == 0;
}

template <typename Item>
[[nodiscard]] std::vector<Item> shuffled(std::vector<Item> items, Random& random) {
  for (std::size_t left = items.size(); left > 1; --left) {
    std::swap(items[left - 1], items[below(left, random)]);
  }
  return items;
}

}  // namespace ttt::engine
