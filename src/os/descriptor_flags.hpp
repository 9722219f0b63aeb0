#pragma once

#include <fcntl.h>

#include "ttt/os/file_descriptor.hpp"

namespace ttt::os {

/// Owns a new descriptor, which never blocks and is not inherited. Not every system can ask for
/// that in the call that makes it.
[[nodiscard]] inline FileDescriptor non_blocking(int descriptor) {
  if (descriptor >= 0) {
    fcntl(descriptor, F_SETFL, O_NONBLOCK);
    fcntl(descriptor, F_SETFD, FD_CLOEXEC);
  }
  return FileDescriptor{descriptor};
}

}  // namespace ttt::os
