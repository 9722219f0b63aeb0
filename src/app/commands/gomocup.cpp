#include "app/commands/commands.hpp"

#include <poll.h>
#include <unistd.h>

#include <array>
#include <cerrno>

#include "engine/gomocup/brain.hpp"
#include "ttt/os/file_descriptor.hpp"

namespace ttt::app {
namespace {

/// Waits for input, also on a pipe that the manager has made non-blocking. False at its end.
bool read_more(text::LineSplitter& lines) {
  std::array<char, text::max_line_bytes> bytes{};
  pollfd input{STDIN_FILENO, POLLIN, 0};
  poll(&input, 1, -1);
  const ssize_t count = read(STDIN_FILENO, bytes.data(), bytes.size());
  if (count < 0 && errno != EINTR && errno != EAGAIN) {
    os::fail("read the commands");
  }
  if (count > 0) {
    lines.feed({bytes.data(), static_cast<std::size_t>(count)});
  } else if (count == 0) {
    lines.finish();
  }
  return count != 0;
}

}  // namespace

void speak_gomocup() {
  engine::gomocup::Brain brain{TTT_VERSION, [](const Board& board, const engine::Limits& limits) {
                                 return engine::choose_move(board, Level::Hard, limits, 0);
                               }};
  text::LineSplitter lines;
  for (bool has_more = true; !brain.has_ended() && (has_more || lines.peek() != nullptr);) {
    if (lines.peek() == nullptr) {
      has_more = read_more(lines);
    } else if (const auto answer = brain.answer(*lines.take());
               answer && !os::write_all(STDOUT_FILENO, *answer + "\n")) {
      os::fail("answer the manager");
    }
  }
}

}  // namespace ttt::app
