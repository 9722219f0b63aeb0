#pragma once

#include <termios.h>

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "harness/process.hpp"
#include "harness/pty.hpp"

struct VTerm;

namespace ttt::test {

struct Place {
  int row = 0;
  int column = 0;

  bool operator==(const Place&) const = default;
};

/// All that a program can leave switched on in a terminal.
struct Modes {
  bool line_discipline_changed = false;
  bool alternate_screen = false;
  bool cursor_hidden = false;
  bool mouse = false;
  bool bracketed_paste = false;

  bool operator==(const Modes&) const = default;
};

/// A program on a pseudo-terminal, whose screen is read through libvterm.
class Terminal {
 public:
  explicit Terminal(const Launch& launch, Window window = {});

  void type(std::string_view bytes);

  /// Returns once the program has read the bytes, so that the next ones come in another read.
  void type_alone(std::string_view bytes);

  /// These go through the emulator, which reports them only as the program asked it to.
  void click(Place place);
  void paste(std::string_view text);

  void resize(Window window);

  /// Closes the terminal under the program.
  void hang_up() { pty_.master = {}; }

  void await(const std::function<bool()>& holds, const std::string& what);
  Place await(std::string_view text);
  void await_absence(std::string_view text);

  /// Waits for the program to end, and for its last output.
  Exit finish();

  /// Takes in what has been written, and returns false if nothing came within this time.
  bool pump(std::chrono::milliseconds wait);

  [[nodiscard]] std::string screen() const;
  [[nodiscard]] std::optional<Place> find(std::string_view text, Place from = {}) const;
  [[nodiscard]] bool shows(std::string_view text) const { return find(text).has_value(); }
  [[nodiscard]] bool is_reversed(Place place) const;
  [[nodiscard]] bool shows_colour() const;
  [[nodiscard]] Modes modes();

  /// Every byte that the program has written.
  [[nodiscard]] const std::string& output() const { return output_; }

  Process& process() { return process_; }

 private:
  [[nodiscard]] std::string text_at(Place place) const;
  std::string take_reports();

  Pty pty_;
  Window window_;
  termios first_settings_{};
  std::unique_ptr<VTerm, void (*)(VTerm*)> emulator_;
  Modes modes_;
  std::string output_;
  std::size_t emulated_ = 0;
  Process process_;
};

}  // namespace ttt::test
