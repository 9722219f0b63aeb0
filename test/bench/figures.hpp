#pragma once

#include <iostream>
#include <thread>

#include "harness/process.hpp"
#include "tools/figures.hpp"

namespace ttt::test {

using tools::Clock;
using tools::in_milliseconds;
using tools::median;
using tools::quantile;

/// How often the processes run, all together, in three seconds of being left alone.
inline long idle_wakeups(const std::vector<pid_t>& processes) {
  const auto switches = [&] {
    long total = 0;
    for (const pid_t id : processes) {
      total += status_field(id, "voluntary_ctxt_switches") +
               status_field(id, "nonvoluntary_ctxt_switches");
    }
    return total;
  };
  const long before = switches();
  std::this_thread::sleep_for(std::chrono::seconds{3});
  return switches() - before;
}

inline void print_times(const std::string& what, const std::vector<double>& times) {
  std::cout << what << ", ms: median " << median(times) << ", 95% " << quantile(times, 0.95)
            << ", worst " << quantile(times, 1) << " (" << times.size() << ")" << std::endl;
}

}  // namespace ttt::test
