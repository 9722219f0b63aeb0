#pragma once

#include <string>

#include "ttt/view/terminal/terminal.hpp"

// The terminal's description.
namespace ttt::view {

/// Starts curses at this size. Null for a terminal that is known not to move its cursor.
[[nodiscard]] screen* start_curses(const std::string& name, Size size);

// For the terminal that curses has started.

/// Empty if the terminal lacks it.
[[nodiscard]] std::string capability(const char* name);
[[nodiscard]] bool speaks_ansi();

}  // namespace ttt::view
