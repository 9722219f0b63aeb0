#pragma once

#include <chrono>
#include <future>
#include <optional>
#include <thread>

#include "ttt/controller/event.hpp"
#include "ttt/os/wakeup.hpp"

namespace ttt::app {

/// Runs the search that the state asks for, on a thread of its own and a copy of the match.
class Thinker {
 public:
  /// A move takes at least `pace`, so that a match between computers can be watched.
  explicit Thinker(std::chrono::milliseconds pace) : pace_{pace} {}

  /// Starts or stops a search, so as to match the state.
  void follow(const State& state);

  /// Readable when `take` has a result.
  [[nodiscard]] int descriptor() const { return wakeup_.descriptor(); }

  /// Rethrows what the search threw.
  std::optional<Found> take();

 private:
  std::chrono::milliseconds pace_;
  os::Wakeup wakeup_;
  std::optional<Search> search_;
  std::future<Finding> finding_;
  std::jthread worker_;  ///< Last, so that it ends before what it uses.
};

}  // namespace ttt::app
