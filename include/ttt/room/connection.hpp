#pragma once

#include <poll.h>

#include <chrono>
#include <cstddef>
#include <memory>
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

  /// Writes what is waiting, and reads once. Returns whether anything came.
  bool transfer();

  /// A peer that falls too far behind is cut off.
  void send(std::string_view lines);

  /// Sends a whole record, which may be longer than a peer is otherwise allowed to fall behind.
  void send_backlog(std::string_view lines);

  /// Sends a record that is shared, without copying it. It must be the first thing sent, and what
  /// the text gains later is not sent.
  void send_backlog(std::shared_ptr<const std::string> text);

  [[nodiscard]] bool has_sent_all() const { return !shared_ && unsent_.empty(); }

  /// Whether the peer has closed its socket. What it sent before may still be unread.
  [[nodiscard]] bool is_abandoned() const;

  /// Whether everything has been sent, and the peer has read it or still can.
  [[nodiscard]] bool has_delivered_all() const;

  /// A line that the peer's death cut short is never returned.
  std::optional<text::Line> take_line() { return lines_.take(); }

  /// Whether every line has been taken, and no more will come.
  [[nodiscard]] bool has_ended() const { return at_end_ && lines_.peek() == nullptr; }

 private:
  void flush();
  std::size_t send_some(std::string_view bytes);
  void cut_off();

  os::FileDescriptor socket_;
  text::LineSplitter lines_;
  std::shared_ptr<const std::string> shared_;  ///< This goes out before `unsent_`.
  std::size_t shared_sent_ = 0;
  std::size_t shared_end_ = 0;
  std::string unsent_;
  std::size_t backlog_ = 0;
  bool at_start_ = true;
  bool has_failed_ = false;
  bool at_end_ = false;
};

}  // namespace ttt::room
