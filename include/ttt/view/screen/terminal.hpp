#pragma once

#include <memory>

#include "ttt/controller/options.hpp"
#include "ttt/view/screen/canvas.hpp"
#include "ttt/view/screen/key_decoder.hpp"

struct screen;  // NOLINT(readability-identifier-naming): curses' own name for a terminal.

namespace ttt::view {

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

  /// The same for a signal handler, when the process cannot unwind. It never blocks.
  static void release_in_emergency() noexcept;

  [[nodiscard]] Canvas blank_canvas() const;
  [[nodiscard]] Size size() const { return size_; }

  /// The keys of the terminal that is open.
  [[nodiscard]] static KeyDialect key_dialect();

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
