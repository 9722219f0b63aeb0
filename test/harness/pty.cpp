#include "harness/pty.hpp"

#include <fcntl.h>
#include <sys/ioctl.h>

#include <cstdlib>

namespace ttt::test {

Pty::Pty(Window window) : master{posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC)} {
  if (!master || unlockpt(master.get()) != 0) {
    os::fail("open a pseudo-terminal");
  }
  device_path = ptsname(master.get());
  device = os::FileDescriptor{open(device_path.c_str(), O_RDWR | O_NOCTTY | O_CLOEXEC)};
  resize(window);
}

void Pty::resize(Window window) const {
  const winsize size{.ws_row = static_cast<unsigned short>(window.rows),
                     .ws_col = static_cast<unsigned short>(window.columns)};
  ioctl(master.get(), TIOCSWINSZ, &size);
}

}  // namespace ttt::test
