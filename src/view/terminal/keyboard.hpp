#pragma once

#include <vector>

#include "terminal/key_decoder.hpp"

namespace ttt::view {

/// Has curses recognise the terminal's own keys and the common ones. Curses must have started.
void set_up_keyboard();

/// The keys that are waiting. It takes time only after a lone Esc, which curses holds for a moment
/// in case it starts another key. Throws `TerminalGone`.
[[nodiscard]] std::vector<Key> read_keys(KeyDecoder& decoder);

}  // namespace ttt::view
