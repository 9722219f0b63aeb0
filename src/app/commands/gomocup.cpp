#include "app/commands/commands.hpp"

#include <poll.h>
#include <unistd.h>

#include <array>
#include <cerrno>

#include "engine/gomocup/brain.hpp"
#include "ttt/os/file_descriptor.hpp"

namespace ttt::app {

std::optional<text::Line> read_line(text::LineSplitter& lines, int descriptor) {
  std::array<char, text::max_line_bytes> bytes{};
  for (ssize_t count = -1; count != 0 && lines.peek() == nullptr;) {
    pollfd input{descriptor, POLLIN, 0};
    poll(&input, 1, -1);  // Whoever shares the pipe may have made it non-blocking.
    if ((count = read(descriptor, bytes.data(), bytes.size())) >= 0) {
      count > 0 ? lines.feed({bytes.data(), static_cast<std::size_t>(count)}) : lines.finish();
    } else if (errno != EINTR && errno != EAGAIN) {
      os::fail("read the input");
    }
  }
  return lines.take();
}

void speak_gomocup() {
  engine::gomocup::Brain brain{TTT_VERSION, [](const Board& board, const engine::Limits& limits) {
                                 return engine::choose_move(board, Level::Hard, limits, 0);
                               }};
  text::LineSplitter lines;
  for (std::optional<text::Line> line;
       !brain.has_ended() && (line = read_line(lines, STDIN_FILENO));) {
    if (const auto answer = brain.answer(*line);
        answer && !os::write_all(STDOUT_FILENO, *answer + "\n")) {
      os::fail("answer the manager");
    }
  }
}

}  // namespace ttt::app
