#include "view/screen/terminal/terminfo.hpp"

#include <curses.h>
#include <unistd.h>

#include <array>
#include <cstdio>
#include <cstdlib>
#include <utility>

#include "os/locale.hpp"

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

/// A single control code may be another key as well, which then keeps it.
bool is_usable_key(const std::string& sequence) {
  return sequence.size() > 1 ||
         (sequence.size() == 1 &&
          sequence.find_first_of("\b\t\n\r\f\x03\x04\x1a\x1b\x1c\x7f") != 0 &&
          sequence.front() < ' ');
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
    // A terminal that this server does not know is a recent one, and obeys these modest entries.
    for (const char* entry : {"screen-256color", "xterm", "vt100"}) {
      session = session != nullptr ? session : newterm(entry, stdout, stdin);
    }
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

KeyDialect Terminal::key_dialect() {
  constexpr std::array<std::pair<const char*, Key::Kind>, 13> keys{{{"kcuu1", Key::Kind::Up},
                                                                    {"kcud1", Key::Kind::Down},
                                                                    {"kcub1", Key::Kind::Left},
                                                                    {"kcuf1", Key::Kind::Right},
                                                                    {"kcbt", Key::Kind::BackTab},
                                                                    {"kent", Key::Kind::Enter},
                                                                    {"khome", Key::Kind::Home},
                                                                    {"kend", Key::Kind::End},
                                                                    {"kpp", Key::Kind::PageUp},
                                                                    {"knp", Key::Kind::PageDown},
                                                                    {"kb2", Key::Kind::Keypad},
                                                                    {"kich1", Key::Kind::Keypad},
                                                                    {"kdch1", Key::Kind::Keypad}}};
  KeyDialect dialect;
  for (const auto& [name, kind] : keys) {
    if (const std::string sequence = capability(name); is_usable_key(sequence)) {
      dialect.sequences.emplace(sequence, kind);
    }
  }
  if (const auto charset = os::legacy_charset()) {
    dialect.decode_legacy = std::bind_front(os::decode_front, *charset);
    dialect.trusts_utf8 = !dialect.decode_legacy("\xC3").cut_short;  // Each character is one byte.
  }
  return dialect;
}

}  // namespace ttt::view
