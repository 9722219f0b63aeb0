#include "ttt/os/file_descriptor.hpp"

#include <poll.h>
#include <unistd.h>

#include <cerrno>

namespace ttt::os {

FileDescriptor::~FileDescriptor() {
  if (descriptor_ >= 0) {
    const int pending_error = errno;  // A caller may be on its way to report it.
    close(descriptor_);
    errno = pending_error;
  }
}

bool write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = write(descriptor, bytes.data(), bytes.size());
    if (written >= 0) {
      bytes.remove_prefix(static_cast<std::size_t>(written));
    } else if (errno == EAGAIN) {  // Whoever shares the descriptor may have made it non-blocking.
      pollfd writable{.fd = descriptor, .events = POLLOUT};
      poll(&writable, 1, -1);
    } else if (errno != EINTR) {
      return false;
    }
  }
  return true;
}

std::error_code last_error() { return {errno, std::generic_category()}; }

void fail(const std::string& attempt) {
  const std::error_code cause = last_error();
  throw std::system_error{cause, "cannot " + attempt};
}

}  // namespace ttt::os
