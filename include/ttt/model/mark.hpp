#pragma once

#include <array>
#include <cstdint>

#include "ttt/text/keywords.hpp"

namespace ttt {

enum class Mark : std::uint8_t { X, O };

inline constexpr std::array both_marks{Mark::X, Mark::O};
inline constexpr text::Keywords<Mark, 2> mark_words{{"x", "o"}};

[[nodiscard]] constexpr Mark other(Mark mark) { return mark == Mark::X ? Mark::O : Mark::X; }
[[nodiscard]] inline std::string symbol(Mark mark) { return mark == Mark::X ? "X" : "O"; }

/// One value for each side.
template <typename Value>
struct PerMark {
  Value x;
  Value o;

  constexpr Value& operator[](Mark mark) { return mark == Mark::X ? x : o; }
  constexpr const Value& operator[](Mark mark) const { return mark == Mark::X ? x : o; }

  bool operator==(const PerMark&) const = default;
};

}  // namespace ttt
