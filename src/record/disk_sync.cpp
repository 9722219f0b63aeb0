#include "record/disk_sync.hpp"

#include "os/files.hpp"

namespace ttt::record {

DiskSync::~DiskSync() {
  thread_ = {};
  os::force_to_disk(file_);
}

void DiskSync::request() {
  const std::scoped_lock lock{mutex_};
  is_requested_ = true;
  changed_.notify_one();
  if (!thread_.joinable()) {
    thread_ = std::jthread{[this](const std::stop_token& stop) {
      while (await_request(stop)) {
        os::force_to_disk(file_);
      }
    }};
  }
}

bool DiskSync::await_request(const std::stop_token& stop) {
  std::unique_lock lock{mutex_};
  return changed_.wait(lock, stop, [this] { return std::exchange(is_requested_, false); });
}

}  // namespace ttt::record
