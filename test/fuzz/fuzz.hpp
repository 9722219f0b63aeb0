#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <string>
#include <string_view>

namespace ttt::test {

/// Each target defines this.
void fuzz(std::string_view input);

inline void require(bool holds) {
  if (!holds) {
    std::abort();
  }
}

}  // namespace ttt::test
