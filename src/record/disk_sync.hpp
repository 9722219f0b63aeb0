#pragma once

#include <condition_variable>
#include <filesystem>
#include <mutex>
#include <thread>
#include <utility>

namespace ttt::record {

/// Forces a file to disk on a thread of its own, so that no move waits for a disk, and once more
/// when it goes.
class DiskSync {
 public:
  explicit DiskSync(std::filesystem::path file) : file_{std::move(file)} {}
  DiskSync(const DiskSync&) = delete;
  DiskSync& operator=(const DiskSync&) = delete;
  ~DiskSync();

  /// Returns at once. Requests that come while the disk is busy are served together.
  void request();

 private:
  bool await_request(const std::stop_token& stop);

  std::filesystem::path file_;
  std::mutex mutex_;
  std::condition_variable_any changed_;
  bool is_requested_ = false;
  std::jthread thread_;
};

}  // namespace ttt::record
