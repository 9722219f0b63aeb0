#pragma once

#include <csignal>
#include <stdexcept>
#include <string>

#include "ttt/os/process.hpp"
#include "ttt/text/line_splitter.hpp"

namespace ttt::tools {

/// Another program, which is spoken to a line at a time and ends with this object.
class Peer {
 public:
  explicit Peer(const std::string& path) : Peer{path, os::socket_pair()} {}
  Peer(const Peer&) = delete;
  Peer& operator=(const Peer&) = delete;
  ~Peer() {
    kill(id_, SIGKILL);
    os::exit_code_of(id_);
  }

  void send(std::string_view lines) {
    if (!os::write_all(socket_.get(), lines)) {
      os::fail("write to the other program");
    }
  }

  /// Waits for the next line. Throws if the program has ended.
  std::string read_line() {
    while (lines_.peek() == nullptr) {
      const auto bytes = os::read_some(socket_.get(), os::Waits::Yes);
      if (bytes && bytes->empty()) {
        throw std::runtime_error{"the other program has ended"};
      }
      lines_.feed(bytes.value_or(""));
    }
    return lines_.take().value().text;
  }

 private:
  Peer(const std::string& path, std::array<os::FileDescriptor, 2> ends)
      : socket_{std::move(ends[0])}, id_{os::spawn({{path}}, ends[1], ends[1])} {}

  os::FileDescriptor socket_;
  pid_t id_ = 0;
  text::LineSplitter lines_;
};

}  // namespace ttt::tools
