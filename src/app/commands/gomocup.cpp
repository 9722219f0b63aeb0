#include "app/commands/commands.hpp"

#include <unistd.h>

#include <array>
#include <deque>
#include <thread>

#include "engine/gomocup/brain.hpp"
#include "os/deadline.hpp"

namespace ttt::app {
namespace {

/// Takes what has come, and does not wait. False at the end.
bool read_some(text::LineSplitter& lines, int descriptor) {
  if (pollfd input{descriptor, POLLIN, 0}; poll(&input, 1, 0) <= 0) {
    return true;
  }
  std::array<char, text::max_line_bytes> bytes{};
  const ssize_t count = read(descriptor, bytes.data(), bytes.size());
  if (count >= 0) {
    count > 0 ? lines.feed({bytes.data(), static_cast<std::size_t>(count)}) : lines.finish();
  } else if (errno != EINTR && errno != EAGAIN) {  // A shared input may be non-blocking.
    os::fail("read the input");
  }
  return count != 0;
}

/// A manager's commands, on standard input.
class Commands {
 public:
  /// Waits for one. Empty at END, and at the end of the input.
  std::optional<text::Line> next() {
    while (waiting_.empty() && is_open_) {
      receive(Clock::time_point::max(), {});
    }
    if (waiting_.empty() || engine::gomocup::is_end(waiting_.front())) {
      return std::nullopt;
    }
    const text::Line line = waiting_.front();
    waiting_.pop_front();
    return line;
  }

  /// Reads on during a search, until that is done. True if END is to cut it short.
  ///
  /// A script sends all its commands at once, END among them, and still wants its moves. It differs
  /// from a manager in that its input is closed by the time that a search has begun.
  bool interrupt(const std::stop_token& done) {
    const auto begun = Clock::now() + time_to_close;
    while (!done.stop_requested() && is_open_ && waiting_.size() < most_waiting) {
      const bool has_end = std::ranges::any_of(waiting_, engine::gomocup::is_end);
      if (has_end && Clock::now() >= begun) {
        return true;
      }
      receive(has_end ? begun : Clock::time_point::max(), done);
    }
    return false;
  }

 private:
  using Clock = std::chrono::steady_clock;

  static constexpr std::chrono::milliseconds time_to_close{50};
  static constexpr std::size_t most_waiting = 1000;

  void receive(Clock::time_point deadline, const std::stop_token& stop) {
    os::wait_until(deadline, stop, {{STDIN_FILENO, POLLIN, 0}});
    is_open_ = read_some(lines_, STDIN_FILENO);
    while (auto line = lines_.take()) {
      waiting_.push_back(std::move(*line));
    }
  }

  text::LineSplitter lines_ = engine::gomocup::command_splitter();
  std::deque<text::Line> waiting_;
  bool is_open_ = true;
};

}  // namespace

std::optional<text::Line> read_line(text::LineSplitter& lines, int descriptor) {
  for (bool is_open = true; is_open && lines.peek() == nullptr;
       is_open = read_some(lines, descriptor)) {
    pollfd input{descriptor, POLLIN, 0};
    poll(&input, 1, -1);
  }
  return lines.take();
}

void speak_gomocup() {
  Commands manager;
  std::stop_source ended;
  const auto choose = [&](const Board& board, engine::Limits limits) {
    limits.stop = ended.get_token();
    const std::jthread listener{[&](const std::stop_token& done) {
      try {
        if (manager.interrupt(done)) {
          ended.request_stop();
        }
      } catch (const std::system_error&) {
        return;  // The next read fails likewise, and says so.
      }
    }};
    return engine::best_move(board, limits, 0);
  };
  engine::gomocup::Brain brain{TTT_VERSION, choose};
  while (const auto line = manager.next()) {
    const auto answer = brain.answer(*line);
    if (ended.stop_requested()) {
      return;
    }
    if (answer && !os::write_all(STDOUT_FILENO, *answer + "\n")) {
      os::fail("answer the manager");
    }
  }
}

}  // namespace ttt::app
