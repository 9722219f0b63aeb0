#include "terminal/terminfo.hpp"

#include <curses.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <utility>

// <term.h> would also define a macro for each capability, such as `lines` and `columns`.
extern "C" int setupterm(const char* name, int descriptor, int* status);

namespace ttt::view {
namespace {

/// Curses refuses a printing terminal and a generic entry just as it does a name that it lacks.
bool is_known(const std::string& name) {
  int status = 0;
  setupterm(name.c_str(), STDOUT_FILENO, &status);
  return status == 1 || name == "unknown";
}

}  // namespace

screen* start_curses(const std::string& name, Size size) {
  // Some entries have no size of their own, and curses would allocate any size that a client
  // claims. So it takes the first from here, and from then on only what `resize_term` says.
  setenv("LINES", std::to_string(size.height).c_str(), 1);
  setenv("COLUMNS", std::to_string(size.width).c_str(), 1);
  use_env(true);
  SCREEN* session = newterm(name.c_str(), stdout, stdin);
  if (session == nullptr && !is_known(name)) {
    // A terminal that this machine does not know is a recent one, and obeys this modest entry.
    session = newterm("screen-256color", stdout, stdin);
  }
  use_env(false);
  if (session != nullptr && capability("cup").empty()) {
    delscreen(std::exchange(session, nullptr));
  }
  return session;
}

std::string capability(const char* name) {
  const char* value = tigetstr(name);
  return value != nullptr ? value : "";
}

bool speaks_ansi() { return capability("cup").starts_with("\x1b["); }

}  // namespace ttt::view
