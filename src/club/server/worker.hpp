#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <future>
#include <mutex>
#include <thread>

#include "ttt/os/wakeup.hpp"

namespace ttt::club {

/// Does slow work in order on a thread of its own, so that no move waits for it. It finishes what
/// it has been given before it goes.
class Worker {
 public:
  /// Readable when some work is done, until `clear`.
  [[nodiscard]] int descriptor() const { return done_.descriptor(); }
  void clear() const { done_.clear(); }

  std::future<std::string> post(std::function<std::string()> work) {
    const std::scoped_lock lock{mutex_};
    posted_.notify_one();
    return queue_.emplace_back(std::move(work)).get_future();
  }

 private:
  void run(const std::stop_token& stop) {
    std::unique_lock lock{mutex_};
    while (posted_.wait(lock, stop, [&] { return !queue_.empty(); })) {
      std::packaged_task<std::string()> task = std::move(queue_.front());
      queue_.pop_front();
      lock.unlock();
      task();
      done_.ring();
      lock.lock();
    }
  }

  os::Wakeup done_;
  std::mutex mutex_;
  std::condition_variable_any posted_;
  std::deque<std::packaged_task<std::string()>> queue_;
  std::jthread thread_{[this](const std::stop_token& stop) { run(stop); }};
};

}  // namespace ttt::club
