#pragma once

#include <poll.h>

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "ttt/os/file_descriptor.hpp"
#include "ttt/text/line_splitter.hpp"

namespace ttt::room {

/// Lines over a socket. It never blocks, and its memory is bounded whatever the peer does.
class Connection {
 public:
  explicit Connection(os::FileDescriptor socket) : socket_{std::move(socket)} {}

  [[nodiscard]] pollfd interest() const;

  /// Writes what is waiting, and reads once.
  void transfer();

  /// A peer that falls too far behind is cut off.
  void send(std::string_view lines);

  /// For a whole record, which may be longer than a peer is otherwise allowed to fall behind.
  void send_backlog(std::string_view lines);

  /// A line that the peer's death cut short is never returned.
  std::optional<text::Line> take_line() { return lines_.take(); }

  /// Every line has been taken, and no more will come.
  [[nodiscard]] bool has_ended() const { return at_end_ && lines_.peek() == nullptr; }

 private:
  void flush();
  void cut_off();

  os::FileDescriptor socket_;
  text::LineSplitter lines_;
  std::string unsent_;
  std::size_t backlog_ = 0;
  bool at_end_ = false;
};

}  // namespace ttt::room
