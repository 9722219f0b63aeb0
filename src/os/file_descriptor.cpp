#include "ttt/os/file_descriptor.hpp"

#include <poll.h>
#include <unistd.h>

#include <algorithm>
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

std::optional<std::string> read_some(int descriptor, Waits waits) {
  if (pollfd input{descriptor, POLLIN, 0}; poll(&input, 1, waits == Waits::Yes ? -1 : 0) <= 0) {
    return std::nullopt;
  }
  std::string bytes(4096, '\0');
  const ssize_t count = read(descriptor, bytes.data(), bytes.size());
  if (count < 0 && (errno == EINTR || errno == EAGAIN)) {  // A shared input may be non-blocking.
    return std::nullopt;
  }
  if (count < 0 && errno != EIO) {  // A terminal that has gone gives that error in place of an end.
    fail("read the input");
  }
  bytes.resize(static_cast<std::size_t>(std::max<ssize_t>(count, 0)));
  return bytes;
}

}  // namespace ttt::os
