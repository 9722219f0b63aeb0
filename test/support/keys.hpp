#pragma once

#include <string>

namespace ttt::test {

/// What a terminal sends for an arrow key, pressed so many times.
inline std::string arrow(char final, int times) {
  std::string bytes;
  for (; times > 0; --times) {
    bytes += {'\x1b', '[', final};
  }
  return bytes;
}

inline std::string up(int times = 1) { return arrow('A', times); }
inline std::string down(int times = 1) { return arrow('B', times); }
inline std::string right(int times = 1) { return arrow('C', times); }
inline std::string left(int times = 1) { return arrow('D', times); }

}  // namespace ttt::test
