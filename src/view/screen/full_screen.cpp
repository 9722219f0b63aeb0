#include "view/frontend.hpp"

#include <unistd.h>

#include <csignal>

#include "ttt/view/printed_board.hpp"
#include "ttt/view/view.hpp"
#include "view/screen/match/match.hpp"
#include "view/screen/screens.hpp"
#include "view/wording/wording.hpp"

namespace ttt::view {
namespace {

using Clock = std::chrono::steady_clock;

/// Like the terminal's driver, it reaches the whole job, so that a script round the game stops with
/// it.
void signal_job(int signal) {
  const bool in_foreground = tcgetpgrp(STDIN_FILENO) == getpgrp();
  kill(in_foreground ? 0 : getpid(), signal);
}

class FullScreen final : public Frontend {
 public:
  explicit FullScreen(std::unique_ptr<Terminal> terminal)
      : terminal_{std::move(terminal)}, screens_{terminal_->size(), Terminal::key_dialect()} {}

  [[nodiscard]] bool is_full_screen() const override { return true; }

  void receive(std::string_view bytes) override {
    if (bytes.empty()) {
      throw TerminalGone{};
    }
    idle_since_ = Clock::now();
    if (const auto key = screens_.receive(bytes, idle_since_)) {
      const auto signal = signal_for(*key);
      signal ? signal_job(*signal) : refresh();
    }
  }

  [[nodiscard]] std::optional<std::chrono::milliseconds> wake_after() const override {
    return screens_.wake_after(Clock::now());
  }

  void suspend() override { terminal_->release(); }

  void refresh() override {
    terminal_->acquire();
    screens_.resize(terminal_->size());
  }

  Pressed next_input(const nav::Navigation& navigation) override {
    return screens_.next_input(navigation, Clock::now());
  }

  void show(const nav::Navigation& navigation, const nav::Show& shown) override {
    const Time now = Clock::now();
    screens_.show(navigation, shown, now);
    const auto* playing = nav::at<nav::Playing>(navigation);
    const auto* effect = std::get_if<Effect>(&shown);
    if (playing != nullptr && effect != nullptr &&
        rings_bell(playing->state, *effect, now - idle_since_)) {
      terminal_->ring();
    }
    if (std::holds_alternative<nav::NewBoard>(shown) || std::get_if<Happened>(effect) != nullptr) {
      idle_since_ = now;
    }
  }

  void present(const nav::Navigation& navigation) override {
    if (!is_being_prepared(navigation)) {
      Canvas canvas = terminal_->blank_canvas();
      screens_.paint(canvas, navigation);
      terminal_->show(canvas);
    }
  }

  void close(const State& state) override {
    terminal_->release();
    const Board& board = state.match.round.board();
    print(printed_board(board, scheme_for(board.rules(), screens_.scheme())) + "\n" +
          standing_lines(state.match));
  }

 private:
  std::unique_ptr<Terminal> terminal_;
  Screens screens_;
  Time idle_since_;
};

}  // namespace

std::unique_ptr<Frontend> full_screen_on(std::unique_ptr<Terminal> terminal) {
  return std::make_unique<FullScreen>(std::move(terminal));
}

}  // namespace ttt::view
