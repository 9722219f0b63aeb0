#include "ttt/view/terminal/terminal.hpp"

#include <curses.h>
#include <fcntl.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <string>
#include <tuple>

#include "terminal/keyboard.hpp"
#include "terminal/terminfo.hpp"
#include "terminal/text_fit.hpp"
#include "ttt/os/environment.hpp"
#include "ttt/os/file_descriptor.hpp"
#include "ttt/os/locale.hpp"

namespace ttt::view {
namespace {

// `KeyDecoder` reads pastes and mouse reports, so their modes are switched here and not by curses.
constexpr std::string_view paste_on = "\x1b[?2004h";
constexpr std::string_view paste_off = "\x1b[?2004l";
constexpr std::string_view mouse_on = "\x1b[?1000h\x1b[?1006h";
constexpr std::string_view mouse_off = "\x1b[?1006l\x1b[?1000l";

constexpr Size default_size{80, 24};
/// A client can claim any size, and curses would allocate it.
constexpr Size largest_size{1000, 500};

/// What a signal handler needs to restore the terminal.
struct Rescue {
  std::atomic<bool> armed = false;
  termios modes{};
  std::array<char, 128> sequence{};
  std::size_t length = 0;
};

Rescue rescue;  // NOLINT(cppcoreguidelines-avoid-non-const-global-variables): handlers need it.

Size window_size() {
  winsize window{};
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) != 0 || window.ws_col == 0 || window.ws_row == 0) {
    return default_size;
  }
  return {std::min<int>(window.ws_col, largest_size.width),
          std::min<int>(window.ws_row, largest_size.height)};
}

/// Orange and blue of middle brightness read on light and dark themes, and with colour blindness.
bool start_colours() {
  if (!has_colors() || start_color() == ERR || use_default_colors() == ERR) {
    return false;
  }
  constexpr short own_colour = -1;
  const short dark_grey = COLORS >= 16 ? 8 : own_colour;
  const bool many = COLORS == 256;
  init_pair(static_cast<short>(Tint::X), many ? 166 : COLOR_RED, own_colour);
  init_pair(static_cast<short>(Tint::O), many ? 32 : COLOR_CYAN, own_colour);
  init_pair(static_cast<short>(Tint::Faint), many ? short{244} : dark_grey, own_colour);
  init_pair(static_cast<short>(Tint::Win), many ? 34 : COLOR_GREEN, own_colour);
  init_pair(static_cast<short>(Tint::Danger), many ? 163 : COLOR_MAGENTA, own_colour);
  return true;
}

/// Without a grey, faint text is dimmed. Some terminals can do that only to uncoloured text.
void set_style(const Style& style, bool colour, bool has_grey) {
  const bool dim = style.tint == Tint::Faint && !has_grey;
  const attr_t attributes = (style.bold ? A_BOLD : A_NORMAL) | (dim ? A_DIM : A_NORMAL) |
                            (style.reverse ? A_REVERSE : A_NORMAL) |
                            (style.underline ? A_UNDERLINE : A_NORMAL);
  wattr_set(stdscr, attributes, colour && !dim ? static_cast<short>(style.tint) : short{0},
            nullptr);
}

/// A terminal that has gone is noticed by the event loop.
void send(std::string_view sequence) { std::ignore = os::write_all(STDOUT_FILENO, sequence); }

/// The Linux console's fonts lack half blocks, and it would print what is sent to the clipboard.
bool is_console() { return os::environment("TERM").starts_with("linux"); }

/// GNU screen passes nothing on to the clipboard, and prints whatever overflows its buffer, which
/// in older versions holds 256 bytes. tmux may go by the same TERM.
bool would_spill(const std::string& sequence) {
  const bool is_screen =
      !os::environment("STY").empty() ||
      (os::environment("TERM").starts_with("screen") && os::environment("TMUX").empty());
  return is_screen && sequence.size() > 256;
}

std::string base64(std::string_view bytes) {
  constexpr std::string_view digits =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string text;
  for (std::size_t bit = 0; bit < 8 * bytes.size(); bit += 6) {
    const auto byte = [&](std::size_t at) {
      return at < bytes.size() ? unsigned{static_cast<unsigned char>(bytes[at])} : 0U;
    };
    text += digits[(byte(bit / 8) << 8U | byte(bit / 8 + 1)) >> (10 - bit % 8) & 63U];
  }
  return text.append((4 - text.size() % 4) % 4, '=');
}

std::string modes_off(bool mouse) {
  return std::string{speaks_ansi() ? paste_off : ""} + std::string{mouse ? mouse_off : ""};
}

}  // namespace

std::unique_ptr<Terminal> Terminal::open(Features allowed) {
  const std::string name = os::environment("TERM");
  if (name.empty() || name == "dumb" || isatty(STDOUT_FILENO) == 0 ||
      tcgetattr(STDIN_FILENO, &rescue.modes) != 0) {
    return nullptr;
  }
  allowed.unicode = os::user_locale().draws_unicode && allowed.unicode;
  allowed.colour = allowed.colour && os::environment("NO_COLOR").empty();
  SCREEN* session = start_curses(name, window_size());
  if (session == nullptr) {
    tcsetattr(STDIN_FILENO, TCSADRAIN, &rescue.modes);
    return nullptr;
  }
  return std::make_unique<Terminal>(session, allowed);
}

Terminal::Terminal(screen* session, Features features)
    : session_{session}, features_{features}, half_blocks_{!is_console()} {
  features_.colour = features.colour && start_colours();
  has_grey_ = features_.colour && (COLORS == 256 || capability("dim").empty());
  features_.mouse = features.mouse && speaks_ansi() && !capability("kmous").empty();
  // In raw mode Ctrl-S cannot freeze the game, and a Ctrl-C inside a paste cannot end it.
  raw();
  noecho();
  nonl();
  typeahead(-1);
  set_up_keyboard();
  def_prog_mode();
  const std::string sequence = modes_off(features_.mouse) + (speaks_ansi() ? "\x1b[m" : "") +
                               capability("rmkx") + capability("cnorm") + capability("rmcup");
  rescue.length = sequence.copy(rescue.sequence.data(), rescue.sequence.size());
  acquire();
}

Terminal::~Terminal() {
  release();
  delscreen(session_);
}

void Terminal::acquire() {
  reset_prog_mode();
  rescue.armed = acquired_ = true;
  size_ = window_size();
  resize_term(size_.height, size_.width);
  clearok(curscr, true);
  send(std::string{speaks_ansi() ? paste_on : ""} + std::string{features_.mouse ? mouse_on : ""});
}

void Terminal::release() {
  if (!acquired_) {
    return;
  }
  if (capability("rmcup").empty()) {
    show(blank_canvas());  // With no second screen to leave, the game would linger.
  }
  send(modes_off(features_.mouse));
  endwin();
  tcsetattr(STDIN_FILENO, TCSAFLUSH, &rescue.modes);  // Unread keys are not for the shell.
  rescue.armed = acquired_ = false;
}

void Terminal::release_in_emergency() noexcept {
  if (!rescue.armed.exchange(false)) {
    return;
  }
  tcsetattr(STDIN_FILENO, TCSANOW, &rescue.modes);
  const int flags = fcntl(STDOUT_FILENO, F_GETFL);
  fcntl(STDOUT_FILENO, F_SETFL, flags | O_NONBLOCK);
  std::ignore = write(STDOUT_FILENO, rescue.sequence.data(), rescue.length);
  fcntl(STDOUT_FILENO, F_SETFL, flags);
}

Canvas Terminal::blank_canvas() const {
  return {.size = size_,
          .unicode = features_.unicode,
          .colour = features_.colour,
          .half_blocks = half_blocks_};
}

void Terminal::ring() const {
  if (acquired_ && features_.bell) {
    beep();
  }
}

void Terminal::show(const Canvas& canvas) const {
  if (!acquired_) {
    return;
  }
  werase(stdscr);
  for (const Canvas::Run& run : canvas.runs) {
    const std::u32string characters = drawable(run.span.text);
    set_style(run.span.style, features_.colour, has_grey_);
    mvwaddwstr(stdscr, run.at.y, run.at.x,
               std::wstring{characters.begin(), characters.end()}.c_str());
  }
  const Point caret = canvas.caret.value_or(Point{size_.height - 1, 0});
  wmove(stdscr, caret.y, caret.x);
  wnoutrefresh(stdscr);
  doupdate();
  curs_set(canvas.caret ? 1 : 0);
  if (const std::string copy = "\x1b]52;c;" + base64(canvas.to_copy) + "\a";
      !canvas.to_copy.empty() && speaks_ansi() && !is_console() && !would_spill(copy)) {
    send(copy);
  }
}

}  // namespace ttt::view
