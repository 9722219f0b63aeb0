#pragma once

#include <poll.h>

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <stop_token>
#include <vector>

#include "ttt/os/wakeup.hpp"

namespace ttt::os {

/// The time left, as a timeout for `poll`. It is never negative, and is rounded up.
[[nodiscard]] inline std::chrono::milliseconds time_until(
    std::chrono::steady_clock::time_point deadline,
    std::chrono::steady_clock::time_point now = std::chrono::steady_clock::now()) {
  return std::chrono::ceil<std::chrono::milliseconds>(std::max(deadline, now) - now);
}

/// Sleeps until the deadline, a request to stop, or an event. Only threads beside the loop call it.
inline void wait_until(std::chrono::steady_clock::time_point deadline, const std::stop_token& stop,
                       std::vector<pollfd> interests = {}) {
  const Wakeup stopped;
  const std::stop_callback on_stop{stop, [&] { stopped.ring(); }};
  interests.push_back({stopped.descriptor(), POLLIN, 0});
  const bool is_timed = deadline != std::chrono::steady_clock::time_point::max();
  while (poll(interests.data(), static_cast<nfds_t>(interests.size()),
              is_timed ? static_cast<int>(time_until(deadline).count()) : -1) < 0 &&
         errno == EINTR) {
  }
}

}  // namespace ttt::os
