#pragma once

#include <chrono>
#include <future>
#include <memory>
#include <optional>
#include <thread>

#include "ttt/controller/event.hpp"
#include "ttt/engine/engine.hpp"
#include "ttt/os/wakeup.hpp"

namespace ttt::app {

class Jobs;

/// Runs the search that the state asks for, on a thread of its own and a copy of the match.
class Thinker {
 public:
  /// A move takes at least `pace`, thinking included, so that it can be seen to arrive.
  explicit Thinker(std::chrono::milliseconds pace);
  Thinker(const Thinker&) = delete;
  Thinker& operator=(const Thinker&) = delete;
  ~Thinker();

  /// Starts or stops a search, so as to match the state.
  void follow(const State& state);

  /// Readable when `take` has a result.
  [[nodiscard]] int descriptor() const;

  /// Rethrows what the search threw.
  std::optional<Found> take();

 private:
  std::chrono::milliseconds pace_;
  std::optional<Search> search_;
  std::unique_ptr<Jobs> jobs_;
};

}  // namespace ttt::app
