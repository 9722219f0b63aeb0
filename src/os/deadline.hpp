#pragma once

#include <algorithm>
#include <chrono>

namespace ttt::os {

/// As a timeout for `poll`: never negative, and never so short that it ends too soon.
[[nodiscard]] inline std::chrono::milliseconds time_until(
    std::chrono::steady_clock::time_point deadline,
    std::chrono::steady_clock::time_point now = std::chrono::steady_clock::now()) {
  return std::chrono::ceil<std::chrono::milliseconds>(std::max(deadline, now) - now);
}

}  // namespace ttt::os
