#include "ttt/os/file_lock.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <cerrno>
#include <chrono>
#include <thread>

namespace ttt::os {
namespace {

// On a file system without locks, playing unguarded is better than not playing. So only a lock
// that another holds counts as a failure.

#if defined(F_OFD_SETLK) && !defined(TTT_PORTABLE)

// Earlier releases take this kind of lock, which does not see those of `flock`.
bool lock_or_none(const FileDescriptor& file) {
  struct flock whole {};
  whole.l_type = F_WRLCK;
  return fcntl(file.get(), F_OFD_SETLK, &whole) == 0 || (errno != EAGAIN && errno != EACCES);
}

bool has_holder(const FileDescriptor& file) {
  struct flock whole {};
  whole.l_type = F_RDLCK;
  return fcntl(file.get(), F_OFD_GETLK, &whole) == 0 && whole.l_type != F_UNLCK;
}

#else

/// `flock` cannot be asked, so this takes a shared lock for an instant.
bool has_holder(const FileDescriptor& file) {
  if (flock(file.get(), LOCK_SH | LOCK_NB) != 0) {
    return errno == EWOULDBLOCK;
  }
  flock(file.get(), LOCK_UN);
  return false;
}

/// Outwaits those who are only looking.
bool lock_or_none(const FileDescriptor& file) {
  for (int attempts = 0; flock(file.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
       ++attempts) {
    if (attempts == 100 || has_holder(file)) {
      return false;
    }
    std::this_thread::sleep_for(std::chrono::milliseconds{1});
  }
  return true;
}

#endif

}  // namespace

bool try_lock(const FileDescriptor& file) {
  struct stat status {};
  return lock_or_none(file) && fstat(file.get(), &status) == 0 && status.st_nlink > 0;
}

bool is_locked(const FileDescriptor& file) { return has_holder(file); }

}  // namespace ttt::os
