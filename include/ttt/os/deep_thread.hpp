#pragma once

#include <pthread.h>

#include <cstddef>
#include <functional>
#include <stop_token>

namespace ttt::os {

/// Like `std::jthread`, but with a stack that holds any search. The default is too small on some
/// systems: musl gives a thread 128 KiB, and macOS 512.
class DeepThread {
 public:
  /// A search takes about 2.5 KB for each of up to 400 plies, and then a draw proof about 8 KB for
  /// each of up to 64. Builds for debugging take more. Pages that are never reached cost nothing.
  static constexpr std::size_t stack_bytes = std::size_t{8} << 20U;

  /// The work must not throw. Throws `std::bad_alloc` if the system has no stack or thread to give.
  explicit DeepThread(std::function<void(const std::stop_token&)> work);
  DeepThread(const DeepThread&) = delete;
  DeepThread& operator=(const DeepThread&) = delete;

  /// Asks the work to stop, and waits until it has.
  ~DeepThread();

 private:
  std::function<void(const std::stop_token&)> work_;
  std::stop_source stop_;
  pthread_t thread_{};
};

/// Does the work on a `DeepThread`, waits for it, and rethrows what it threw.
void on_deep_stack(const std::function<void()>& work);

}  // namespace ttt::os
