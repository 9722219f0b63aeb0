#pragma once

#include <atomic>
#include <exception>
#include <functional>
#include <optional>
#include <thread>
#include <utility>

#include "ttt/os/wakeup.hpp"

namespace ttt::app {

/// Runs one job at a time on a thread of its own, so that keys are answered meanwhile.
template <typename Product>
class Worker {
 public:
  /// Ends any job before it. The job must own what it reads.
  void start(std::function<Product(const std::stop_token&)> job) {
    cancel();
    thread_ = std::jthread{[this, job = std::move(job)](const std::stop_token& stop) {
      try {
        product_ = job(stop);
      } catch (...) {
        failure_ = std::current_exception();
      }
      is_done_ = true;
      wakeup_.ring();
    }};
  }

  void cancel() {
    join();
    product_.reset();
    failure_ = nullptr;
  }

  /// Readable when `take` has a product.
  [[nodiscard]] int descriptor() const { return wakeup_.descriptor(); }

  /// Rethrows what the job threw.
  std::optional<Product> take() {
    if (!is_done_) {
      return std::nullopt;
    }
    join();
    if (failure_) {
      std::rethrow_exception(std::exchange(failure_, nullptr));
    }
    return std::exchange(product_, std::nullopt);
  }

 private:
  void join() {
    thread_ = {};  // Asks it to stop first.
    is_done_ = false;
    wakeup_.clear();
  }

  os::Wakeup wakeup_;
  std::optional<Product> product_;
  std::exception_ptr failure_;
  std::atomic<bool> is_done_ = false;
  std::jthread thread_;  ///< Last, so that it ends before what it uses.
};

}  // namespace ttt::app
