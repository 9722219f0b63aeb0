#include "ttt/os/wakeup.hpp"

#include <unistd.h>

#include <array>
#include <tuple>

#include "ttt/os/files.hpp"

namespace ttt::os {

Wakeup::Wakeup() {
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) {
    fail("make a pipe");
  }
  read_end_ = non_blocking(ends[0]);
  write_end_ = non_blocking(ends[1]);
}

/// The write fails only if the pipe is full, and then it is readable already.
void Wakeup::ring() const noexcept { std::ignore = write(write_end_.get(), "!", 1); }

void Wakeup::clear() const noexcept {
  std::array<char, 64> rings{};
  while (read(read_end_.get(), rings.data(), rings.size()) == std::ssize(rings)) {
  }
}

}  // namespace ttt::os
