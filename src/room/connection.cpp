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

/// Whether `poll` reports this condition just now.
bool reports(const os::FileDescriptor& socket, int condition) {
  pollfd status{socket.get(), POLLIN, 0};
  return poll(&status, 1, 0) > 0 && (status.revents & condition) != 0;
}

}  // namespace

pollfd Connection::interest() const {
  return {socket_.get(), static_cast<short>(has_sent_all() ? POLLIN : POLLIN | POLLOUT), 0};
}

bool Connection::transfer() {
  flush();
  std::array<char, 32'768> buffer{};
  const ssize_t count = recv(socket_.get(), buffer.data(), buffer.size(), MSG_DONTWAIT);
  if (count <= 0) {
    has_failed_ = has_failed_ || (count < 0 && !would_block());
    at_end_ = at_end_ || count == 0 || !would_block();
    return false;
  }
  // In a file these bytes announce UTF-16. A room speaks UTF-8, where they never occur, so they
  // count at once as a line that means nothing.
  if (std::exchange(at_start_, false) && (buffer.front() == '\xFE' || buffer.front() == '\xFF')) {
    lines_.feed("?\n");
  }
  lines_.feed({buffer.data(), static_cast<std::size_t>(count)});
  return true;
}

bool Connection::is_abandoned() const { return reports(socket_, POLLHUP); }

// A peer that closes with something unread leaves an error on the socket.
bool Connection::has_delivered_all() const {
  return has_sent_all() && !has_failed_ && !reports(socket_, POLLERR);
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

void Connection::send_backlog(std::shared_ptr<const std::string> text) {
  shared_ = std::move(text);
  shared_sent_ = 0;
  shared_end_ = shared_->size();
  flush();
}

void Connection::flush() {
  if (shared_) {
    shared_sent_ +=
        send_some(std::string_view{*shared_}.substr(shared_sent_, shared_end_ - shared_sent_));
  }
  if (shared_sent_ == shared_end_) {
    shared_.reset();
  }
  if (!shared_ && !unsent_.empty()) {
    unsent_.erase(0, send_some(unsent_));
    backlog_ = std::min(backlog_, unsent_.size());
  }
}

std::size_t Connection::send_some(std::string_view bytes) {
  const ssize_t count =
      ::send(socket_.get(), bytes.data(), bytes.size(), MSG_DONTWAIT | MSG_NOSIGNAL);
  if (count < 0 && !would_block()) {
    cut_off();
  }
  return static_cast<std::size_t>(std::max<ssize_t>(count, 0));
}

/// What the peer has sent can still be read, and then the end of the stream.
void Connection::cut_off() {
  shutdown(socket_.get(), SHUT_RDWR);
  has_failed_ = true;
  shared_.reset();
  unsent_ = {};
}

}  // namespace ttt::room
