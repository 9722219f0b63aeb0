#include "ttt/os/file_lock.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <cerrno>

namespace ttt::os {

bool try_lock(const FileDescriptor& file) {
  struct flock whole {
    .l_type = F_WRLCK
  };
  // On a file system without locks, playing unguarded is better than not playing.
  if (fcntl(file.get(), F_OFD_SETLK, &whole) != 0 && (errno == EAGAIN || errno == EACCES)) {
    return false;
  }
  struct stat status {};
  return fstat(file.get(), &status) == 0 && status.st_nlink > 0;
}

bool is_locked(const FileDescriptor& file) {
  struct flock whole {
    .l_type = F_RDLCK
  };
  return fcntl(file.get(), F_OFD_GETLK, &whole) == 0 && whole.l_type != F_UNLCK;
}

}  // namespace ttt::os
