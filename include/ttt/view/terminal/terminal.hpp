#pragma once

#include <memory>

#include "ttt/view/terminal/canvas.hpp"

struct screen;  // NOLINT(readability-identifier-naming): curses' own name for a terminal.

namespace ttt::view {

/// What the player allows. The terminal may be able to do less.
struct Features {
  bool unicode = true;
  bool colour = true;
  bool mouse = true;
  bool bell = true;
};

/// Owns curses and the terminal's modes, and restores them when it goes.
class Terminal {
 public:
  /// Null where there is no terminal, or one that cannot move its cursor.
  [[nodiscard]] static std::unique_ptr<Terminal> open(Features allowed);

  Terminal(screen* session, Features features);
  Terminal(const Terminal&) = delete;
  Terminal& operator=(const Terminal&) = delete;
  ~Terminal();

  /// Takes the terminal at its present size, and has the next frame drawn whole.
  void acquire();

  /// Hands the terminal back as it was found.
  void release();

  /// Like `release`, for a signal handler, when the process cannot unwind. It never blocks.
  static void release_in_emergency() noexcept;

  [[nodiscard]] Canvas blank_canvas() const;
  [[nodiscard]] Size size() const { return size_; }

  void ring() const;

  /// Sends only what differs from the last frame.
  void show(const Canvas& canvas) const;

 private:
  screen* session_;
  Features features_;
  Size size_;
  bool half_blocks_;
  bool has_grey_ = false;
  bool acquired_ = false;
};

}  // namespace ttt::view
