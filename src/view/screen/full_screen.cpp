#include "ttt/view/frontend.hpp"

#include <unistd.h>

#include <csignal>
#include <utility>

#include "screen/match/match.hpp"
#include "screen/screens.hpp"
#include "terminal/keyboard.hpp"
#include "ttt/os/locale.hpp"
#include "ttt/view/line/transcript.hpp"
#include "ttt/view/output.hpp"
#include "ttt/view/wording/wording.hpp"

namespace ttt::view {
namespace {

using Clock = std::chrono::steady_clock;

/// The signal that the terminal's driver would send for a key, were it not in raw mode.
std::optional<int> signal_for(const Key& key) {
  const std::map<char32_t, int> signals{{U'C', SIGINT}, {U'Z', SIGTSTP}, {U'\\', SIGQUIT}};
  const auto found = signals.find(key.kind == Kind::Control ? key.character : 0);
  return found != signals.end() ? std::optional{found->second} : std::nullopt;
}

/// Like the terminal's driver, it reaches the whole job, so that a script round the game stops with
/// it.
void signal_job(int signal) {
  const bool in_foreground = tcgetpgrp(STDIN_FILENO) == getpgrp();
  kill(in_foreground ? 0 : getpid(), signal);
}

class FullScreen final : public Frontend {
 public:
  explicit FullScreen(std::unique_ptr<Terminal> terminal)
      : terminal_{std::move(terminal)}, screens_{terminal_->size()} {}

  [[nodiscard]] bool is_full_screen() const override { return true; }

  void read_input() override {
    decoder_.expect_text(screens_.takes_text());
    for (Key& key : read_keys(decoder_)) {
      idle_since_ = Clock::now();
      if (const auto signal = signal_for(key)) {
        signal_job(*signal);
        return;  // What was typed after that key was not meant for the game.
      }
      key == Key{Kind::Control, U'L'} ? refresh() : screens_.receive(std::move(key), idle_since_);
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

  Pressed next_event(const nav::Navigation& navigation) override {
    return screens_.next_event(navigation, Clock::now());
  }

  void show(const nav::Navigation& navigation, const Effect& effect) override {
    const Time now = Clock::now();
    screens_.show(navigation, effect, now);
    const auto* playing = nav::at<nav::Playing>(navigation);
    if (playing != nullptr && rings_bell(playing->state, effect, now - idle_since_)) {
      terminal_->ring();
    }
    if (std::holds_alternative<NewBoard>(effect) || std::holds_alternative<Happened>(effect)) {
      idle_since_ = now;
    }
  }

  void present(const nav::Navigation& navigation) override {
    const std::size_t challenges = navigation.club ? navigation.club->agenda.challenges.size() : 0;
    if (std::exchange(challenges_, challenges) < challenges) {
      terminal_->ring();
    }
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
  KeyDecoder decoder_{os::user_locale().curses_charset};
  Screens screens_;
  Time idle_since_;
  std::size_t challenges_ = 0;
};

}  // namespace

std::unique_ptr<Frontend> full_screen_on(std::unique_ptr<Terminal> terminal) {
  return std::make_unique<FullScreen>(std::move(terminal));
}

}  // namespace ttt::view
