#include "ttt/os/file_lock.hpp"

#include <sys/file.h>
#include <sys/stat.h>

#include <cerrno>
#include <chrono>
#include <thread>

namespace ttt::os {

/// `flock` cannot be asked whether a lock is held, so this takes a shared one for an instant.
bool is_locked(const FileDescriptor& file) {
  if (flock(file.get(), LOCK_SH | LOCK_NB) != 0) {
    return errno == EWOULDBLOCK;
  }
  flock(file.get(), LOCK_UN);
  return false;
}

/// It waits out those who are only looking. On a file system without locks, playing unguarded is
/// better than not playing, so only a lock that another process holds counts as a failure.
bool try_lock(const FileDescriptor& file) {
  for (int attempts = 0; flock(file.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
       ++attempts) {
    if (attempts == 100 || is_locked(file)) {
      return false;
    }
    std::this_thread::sleep_for(std::chrono::milliseconds{1});
  }
  struct stat status {};
  return fstat(file.get(), &status) == 0 && status.st_nlink > 0;
}

}  // namespace ttt::os
