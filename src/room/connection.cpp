#include "ttt/room/connection.hpp"

#include <sys/socket.h>

#include <algorithm>
#include <array>
#include <cerrno>

namespace ttt::room {
namespace {

/// Beyond what the kernel holds: some hundreds of moves.
constexpr std::size_t max_lag_bytes = 4096;

bool would_block() { return errno == EAGAIN || errno == EINTR; }

}  // namespace

pollfd Connection::interest() const {
  return {socket_.get(), static_cast<short>(unsent_.empty() ? POLLIN : POLLIN | POLLOUT), 0};
}

void Connection::transfer() {
  flush();
  std::array<char, 4096> buffer{};
  const ssize_t count = recv(socket_.get(), buffer.data(), buffer.size(), MSG_DONTWAIT);
  if (count > 0) {
    lines_.feed({buffer.data(), static_cast<std::size_t>(count)});
  } else if (count == 0 || !would_block()) {
    at_end_ = true;
  }
}

void Connection::send(std::string_view lines) {
  unsent_ += lines;
  flush();
  if (unsent_.size() > backlog_ + max_lag_bytes) {
    cut_off();
  }
}

void Connection::send_backlog(std::string_view lines) {
  backlog_ += lines.size();
  send(lines);
}

void Connection::flush() {
  if (unsent_.empty()) {
    return;
  }
  const ssize_t count =
      ::send(socket_.get(), unsent_.data(), unsent_.size(), MSG_DONTWAIT | MSG_NOSIGNAL);
  if (count >= 0) {
    unsent_.erase(0, static_cast<std::size_t>(count));
    backlog_ = std::min(backlog_, unsent_.size());
  } else if (!would_block()) {
    cut_off();
  }
}

/// What the peer has sent can still be read, and then the end of the stream.
void Connection::cut_off() {
  shutdown(socket_.get(), SHUT_RDWR);
  unsent_ = {};
}

}  // namespace ttt::room
