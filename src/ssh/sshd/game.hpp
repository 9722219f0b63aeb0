#pragma once

#include <optional>

#include "ttt/os/process.hpp"

namespace ttt::server {

struct Window {
  int columns = 0;
  int rows = 0;
};

/// A caller's game, which runs on a terminal if the caller has a window, and else in line mode. The
/// destructor hangs up on it.
class Game {
 public:
  Game(const os::Program& command, std::optional<Window> window);
  Game(const Game&) = delete;
  Game& operator=(const Game&) = delete;
  ~Game() { finish(); }

  /// It carries both the game's input and its output, and never blocks.
  [[nodiscard]] int descriptor() const { return ours_.get(); }

  void resize(Window window) const;

  /// Tells the game that the caller's link has fallen silent, or is back.
  void report_silence(bool is_silent) const;

  /// Ends the game's input, unless that is a terminal.
  void end_input() const;

  /// Hangs up, and waits for its exit code.
  int finish();

 private:
  os::FileDescriptor ours_;
  pid_t id_ = 0;
  int exit_code_ = 0;
};

}  // namespace ttt::server
