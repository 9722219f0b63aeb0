#pragma once

#include <optional>

#include "os/process.hpp"

namespace ttt::server {

struct Window {
  int columns = 0;
  int rows = 0;
};

/// A caller's game: on a terminal if it has a window, and else in line mode. It is hung up on when
/// this goes.
class Game {
 public:
  Game(const os::Command& command, std::optional<Window> window);
  Game(const Game&) = delete;
  Game& operator=(const Game&) = delete;
  ~Game() { finish(); }

  /// Carries both its input and its output, and never blocks.
  [[nodiscard]] int descriptor() const { return ours_.get(); }

  void resize(Window window) const;

  /// A terminal's input has no end, and stays open.
  void end_input() const;

  /// Hangs up, and waits for its exit code.
  int finish();

 private:
  os::FileDescriptor ours_;
  pid_t id_ = 0;
  int exit_code_ = 0;
};

}  // namespace ttt::server
