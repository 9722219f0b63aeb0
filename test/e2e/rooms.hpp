#pragma once

#include <unistd.h>

#include <memory>

#include "e2e/end_to_end.hpp"

namespace ttt::test {

/// Alice hosts the room "lunch", and Bob joins it.
class Rooms : public EndToEnd {
 protected:
  [[nodiscard]] Launch alice(Arguments more = {}) const {
    more.insert(more.begin(), {"host", "lunch", "--name", "Alice"});
    return ttt(more);
  }

  [[nodiscard]] Launch bob(Arguments more = {}) const {
    more.insert(more.begin(), {"join", "lunch", "--name", "Bob"});
    return ttt(more);
  }

  /// Starts a program in line mode, and waits until it is in the room.
  static std::unique_ptr<Piped> enter(const Launch& launch) {
    auto program = std::make_unique<Piped>(launch);
    program->await(" in a row wins.");
    return program;
  }

  static void kill(std::unique_ptr<Piped>& program) { program.reset(); }

  [[nodiscard]] std::string folder() const {
    return sandbox_.path("rooms/ttt-" + std::to_string(geteuid()));
  }
};

}  // namespace ttt::test
