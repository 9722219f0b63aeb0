#include "commands/commands.hpp"

#include <unistd.h>

#include <deque>
#include <thread>

#include "ttt/engine/gomocup/brain.hpp"
#include "ttt/os/deadline.hpp"

namespace ttt::app {
namespace {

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
    if (const auto bytes = os::read_some(STDIN_FILENO, os::Waits::No)) {
      is_open_ = !bytes->empty();
      is_open_ ? lines_.feed(*bytes) : lines_.finish();
    }
    while (auto line = lines_.take()) {
      waiting_.push_back(std::move(*line));
    }
  }

  text::LineSplitter lines_ = engine::gomocup::command_splitter();
  std::deque<text::Line> waiting_;
  bool is_open_ = true;
};

}  // namespace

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
