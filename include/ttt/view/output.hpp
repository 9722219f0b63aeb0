#pragma once

#include <stdexcept>
#include <string_view>

namespace ttt::view {

/// The terminal or pipe that the game was played through is no longer there.
class TerminalGone : public std::runtime_error {
 public:
  TerminalGone() : runtime_error{"the terminal or output pipe closed; reconnect to play on"} {}
};

/// Writes to standard output at once, in the locale's character set. Throws `TerminalGone`.
void print(std::string_view text);

}  // namespace ttt::view
