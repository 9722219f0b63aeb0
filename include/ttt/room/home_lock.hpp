#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <utility>

#include "ttt/os/file_descriptor.hpp"

namespace ttt::room {

/// A second lock on a room's name, in the user's home. The lock beside the socket goes when someone
/// empties /tmp, and a second host could then fork the match before the first has noticed.
class HomeLock {
 public:
  /// Takes the lock, or returns null if a running host holds it. That host is then woken, so that
  /// it puts its socket back if it must. Without a home to write in, the lock guards nothing.
  [[nodiscard]] static std::unique_ptr<HomeLock> take(const std::string& room);

  /// Whether a running host holds the lock, which shows that it has the same home as this process.
  [[nodiscard]] static bool is_held(const std::string& room);

  HomeLock(std::filesystem::path path, os::FileDescriptor file)
      : path_{std::move(path)}, file_{std::move(file)} {}
  HomeLock(const HomeLock&) = delete;
  HomeLock& operator=(const HomeLock&) = delete;
  ~HomeLock();

 private:
  std::filesystem::path path_;
  os::FileDescriptor file_;
};

}  // namespace ttt::room
