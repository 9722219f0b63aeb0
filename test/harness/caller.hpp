#pragma once

#include <sys/socket.h>
#include <sys/un.h>

#include <stdexcept>
#include <tuple>

#include "harness/process.hpp"

namespace ttt::test {

/// Speaks to the test's own room by hand, as a faulty program would.
class Caller {
 public:
  Caller(const std::string& folder, std::string_view first_words) {
    sockaddr_un address{.sun_family = AF_UNIX};
    (folder + "/lunch").copy(std::data(address.sun_path), sizeof address.sun_path - 1);
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-reinterpret-cast)
    if (connect(socket_.get(), reinterpret_cast<sockaddr*>(&address), sizeof address) != 0) {
      os::fail("connect");
    }
    say(first_words);
  }

  void say(std::string_view lines) const { std::ignore = os::write_all(socket_.get(), lines); }

  /// Reads until the text comes, or with none until the host hangs up. Returns what it read.
  [[nodiscard]] std::string hear(std::string_view text = "") const {
    std::string heard;
    while (text.empty() || heard.find(text) == std::string::npos) {
      if (!is_readable(socket_.get(), patience)) {
        throw std::runtime_error{"the host fell silent after: " + heard};
      }
      const std::string more = read_some(socket_.get());
      if (more.empty()) {
        break;
      }
      heard += more;
    }
    return heard;
  }

 private:
  os::FileDescriptor socket_{socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0)};
};

}  // namespace ttt::test
