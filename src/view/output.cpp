#include "ttt/view/output.hpp"

#include <unistd.h>

#include <cerrno>

#include "ttt/os/file_descriptor.hpp"
#include "ttt/os/locale.hpp"

namespace ttt::view {

void print(std::string_view text) {
  if (os::write_all(STDOUT_FILENO, os::to_locale(text))) {
    return;
  }
  if (errno == EPIPE || errno == EIO) {
    throw TerminalGone{};
  }
  os::fail("write the output");
}

}  // namespace ttt::view
