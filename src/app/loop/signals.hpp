#pragma once

#include "ttt/os/wakeup.hpp"

namespace ttt::app {

/// Turns signals into wake-ups of the event loop. There is one at a time.
///
/// A fatal signal lets the program unwind. If that stalls, as on a write to a dead link, or if the
/// program has crashed, a handler restores the terminal itself.
class Signals {
 public:
  Signals();
  Signals(const Signals&) = delete;
  Signals& operator=(const Signals&) = delete;
  ~Signals();

  struct Pending {
    bool stop = false;
    bool redraw = false;  ///< True after a change of size, or after the process was stopped.
  };

  [[nodiscard]] int descriptor() const { return wakeup_.descriptor(); }
  Pending take();

 private:
  os::Wakeup wakeup_;
};

/// A closed pipe or a full quota then fails a write, rather than ending the process.
void turn_write_signals_into_errors();

/// `ttt-sshd` sends SIGURG when the player's link falls silent, and SIGCONT when it is back.
[[nodiscard]] bool is_link_silent();

/// The fatal signal that has arrived, or zero.
[[nodiscard]] int fatal_signal();

/// Ends the process by that signal, if there is one, so that the shell sees the true cause.
void raise_fatal_signal();

/// Stops the process as Ctrl-Z would have, and returns when it is continued.
void stop_process();

}  // namespace ttt::app
