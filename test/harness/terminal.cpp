#include "harness/terminal.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>
#include <vterm.h>

#include <algorithm>
#include <span>
#include <stdexcept>

#include "ttt/text/utf8.hpp"

namespace ttt::test {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

int note_property(VTermProp property, VTermValue* value, void* user) {
  Modes& modes = *static_cast<Modes*>(user);
  if (property == VTERM_PROP_ALTSCREEN) {
    modes.alternate_screen = value->boolean != 0;
  } else if (property == VTERM_PROP_CURSORVISIBLE) {
    modes.cursor_hidden = value->boolean == 0;
  } else if (property == VTERM_PROP_MOUSE) {
    modes.mouse = value->number != VTERM_PROP_MOUSE_NONE;
  }
  return 1;
}

constexpr VTermScreenCallbacks callbacks{.settermprop = note_property};

termios settings_of(const Pty& pty) {
  termios settings{};
  tcgetattr(pty.device.get(), &settings);
  return settings;
}

/// A terminal that reports no size still has one.
Window real_size(Window reported) { return reported.columns == 0 ? Window{} : reported; }

VTermScreenCell cell_at(VTerm* emulator, Place place) {
  VTermScreenCell cell{};
  vterm_screen_get_cell(vterm_obtain_screen(emulator), {place.row, place.column}, &cell);
  return cell;
}

/// How much of the output ends on a whole character. libvterm garbles one that is cut in two.
std::size_t whole_length(std::string_view output) {
  for (std::size_t back = 1; back <= std::min<std::size_t>(3, output.size()); ++back) {
    if (text::decode_front(output.substr(output.size() - back)).cut_short) {
      return output.size() - back;
    }
  }
  return output.size();
}

}  // namespace

Terminal::Terminal(const Launch& launch, Window window)
    : pty_{window},
      window_{real_size(window)},
      first_settings_{settings_of(pty_)},
      emulator_{vterm_new(window_.rows, window_.columns), vterm_free},
      process_{launch, {pty_.device.get(), pty_.device.get(), pty_.device.get()}} {
  fcntl(pty_.master.get(), F_SETFL, O_NONBLOCK);
  vterm_set_utf8(emulator_.get(), 1);
  VTermScreen* screen = vterm_obtain_screen(emulator_.get());
  vterm_screen_enable_altscreen(screen, 1);
  vterm_screen_set_callbacks(screen, &callbacks, &modes_);
  vterm_screen_reset(screen, 1);
}

bool Terminal::pump(std::chrono::milliseconds wait) {
  if (!is_readable(pty_.master.get(), wait)) {
    return false;
  }
  output_ += read_some(pty_.master.get());
  const std::string_view fresh = std::string_view{output_}.substr(emulated_);
  emulated_ += vterm_input_write(emulator_.get(), fresh.data(), whole_length(fresh));
  return true;
}

void Terminal::type(std::string_view bytes) {
  wait_until(
      [&] {
        ssize_t sent = 0;
        while (!bytes.empty() &&
               (sent = write(pty_.master.get(), bytes.data(), bytes.size())) > 0) {
          bytes.remove_prefix(static_cast<std::size_t>(sent));
        }
        pump(0ms);  // A program that cannot write would stop reading.
        return bytes.empty();
      },
      "the keys are taken");
}

void Terminal::type_alone(std::string_view bytes) {
  type(bytes);
  wait_until([&] { return !is_readable(pty_.device.get(), 0ms); }, "the keys are read");
}

std::string Terminal::take_reports() {
  std::string reports(vterm_output_get_buffer_current(emulator_.get()), '\0');
  vterm_output_read(emulator_.get(), reports.data(), reports.size());
  return reports;
}

void Terminal::click(Place place) {
  vterm_mouse_move(emulator_.get(), place.row, place.column, VTERM_MOD_NONE);
  vterm_mouse_button(emulator_.get(), 1, true, VTERM_MOD_NONE);
  vterm_mouse_button(emulator_.get(), 1, false, VTERM_MOD_NONE);
  type(take_reports());
}

void Terminal::paste(std::string_view text) {
  vterm_keyboard_start_paste(emulator_.get());
  const std::string start = take_reports();
  vterm_keyboard_end_paste(emulator_.get());
  type(start + std::string{text} + take_reports());
}

void Terminal::resize(Window window) {
  window_ = real_size(window);
  // libvterm 0.1 crashes on frames meant for a larger screen, so it keeps its largest size.
  Window held;
  vterm_get_size(emulator_.get(), &held.rows, &held.columns);
  vterm_set_size(emulator_.get(), std::max(held.rows, window_.rows),
                 std::max(held.columns, window_.columns));
  pty_.resize(window);
}

void Terminal::await(const std::function<bool()>& holds, const std::string& what) {
  for (const auto deadline = Clock::now() + patience; !holds(); pump(100ms)) {
    if (Clock::now() > deadline) {
      throw std::runtime_error{"gave up waiting for " + what + " on:\n" + screen()};
    }
  }
}

Place Terminal::await(std::string_view text) {
  await([&] { return shows(text); }, '"' + std::string{text} + '"');
  return find(text).value();
}

void Terminal::await_absence(std::string_view text) {
  await([&] { return !shows(text); }, "the end of \"" + std::string{text} + '"');
}

Exit Terminal::finish() {
  wait_until(
      [&] {
        const bool ended = is_readable(process_.end_descriptor(), 0ms);
        return !pump(0ms) && ended;
      },
      "the program ends");
  return process_.wait();
}

/// Empty for the second column of a wide character.
std::string Terminal::text_at(Place place) const {
  std::string text;
  const VTermScreenCell cell = cell_at(emulator_.get(), place);
  for (const std::uint32_t character : std::span{cell.chars}) {
    if (character == 0 || character == ~0U) {
      return text.empty() && character == 0 ? " " : text;
    }
    text += text::encode(character);
  }
  return text;
}

std::string Terminal::screen() const {
  std::string text;
  for (int row = 0; row < window_.rows; ++row) {
    for (int column = 0; column < window_.columns; ++column) {
      text += text_at({row, column});
    }
    text.erase(text.find_last_not_of(' ') + 1);
    text += '\n';
  }
  return text;
}

std::optional<Place> Terminal::find(std::string_view text, Place from) const {
  for (int row = from.row; row < window_.rows; ++row) {
    std::string line;
    std::vector<int> column_of_byte;
    for (int column = from.column; column < window_.columns; ++column) {
      line += text_at({row, column});
      column_of_byte.resize(line.size(), column);
    }
    if (const auto at = line.find(text); at != std::string::npos) {
      return Place{row, column_of_byte.at(at)};
    }
  }
  return std::nullopt;
}

bool Terminal::is_reversed(Place place) const {
  return cell_at(emulator_.get(), place).attrs.reverse != 0;
}

bool Terminal::shows_colour() const {
  for (int index = 0; index < window_.rows * window_.columns; ++index) {
    const auto cell = cell_at(emulator_.get(), {index / window_.columns, index % window_.columns});
    if (!VTERM_COLOR_IS_DEFAULT_FG(&cell.fg) || !VTERM_COLOR_IS_DEFAULT_BG(&cell.bg)) {
      return true;
    }
  }
  return false;
}

Modes Terminal::modes() {
  const termios now = settings_of(pty_);
  modes_.line_discipline_changed =
      now.c_iflag != first_settings_.c_iflag || now.c_oflag != first_settings_.c_oflag ||
      now.c_lflag != first_settings_.c_lflag || !std::ranges::equal(now.c_cc, first_settings_.c_cc);
  vterm_keyboard_end_paste(emulator_.get());
  modes_.bracketed_paste = !take_reports().empty();
  return modes_;
}

}  // namespace ttt::test
