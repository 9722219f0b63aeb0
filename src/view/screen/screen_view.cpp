#include "ttt/view/screen/screen_view.hpp"

#include <unistd.h>

#include <csignal>
#include <utility>

#include "ttt/view/printed_board.hpp"
#include "view/screen/form/form_screen.hpp"
#include "view/screen/match/bell.hpp"
#include "view/screen/match/match_screen.hpp"
#include "view/screen/screens.hpp"
#include "view/wording/wording.hpp"

namespace ttt::view {
namespace {

/// Like the terminal's driver, it reaches the whole job, so that a script round the game stops with
/// it.
void signal_job(int signal) {
  const bool in_foreground = tcgetpgrp(STDIN_FILENO) == getpgrp();
  kill(in_foreground ? 0 : getpid(), signal);
}

}  // namespace

ScreenView::ScreenView(std::unique_ptr<Terminal> terminal)
    : terminal_{std::move(terminal)},
      screens_{std::make_unique<Screens>(terminal_->size(), std::chrono::steady_clock::now,
                                         Terminal::key_dialect())} {}

ScreenView::~ScreenView() = default;

Dialog& ScreenView::dialog() { return *screens_; }

void ScreenView::receive(std::string_view bytes) {
  if (bytes.empty()) {
    throw TerminalGone{};
  }
  idle_since_ = std::chrono::steady_clock::now();
  if (const auto key = screens_->receive(bytes)) {
    if (const auto signal = signal_for(*key)) {
      signal_job(*signal);
    } else {
      refresh();
    }
  }
}

void ScreenView::refresh() {
  terminal_->acquire();
  screens_->resize(terminal_->size());
}

std::optional<std::chrono::milliseconds> ScreenView::wake_after() const {
  return screens_->wake_after();
}

std::optional<Plan> ScreenView::ask_plan(Plan plan, const Lobby& lobby, const Wait& wait) {
  StartScreen form{std::move(plan), lobby};
  form.offer_saved_match();
  screens_->show(form_screen(std::move(form)));
  const Request request = await_request(*screens_, *this, wait);
  const auto* completed = std::get_if<Plan>(&request);
  return completed != nullptr ? std::optional{*completed} : std::nullopt;
}

bool ScreenView::confirm(const std::string& question, const Wait& wait) {
  screens_->ask(question);
  const Request request = await_request(*screens_, *this, wait);
  const auto* answer = std::get_if<YesOrNo>(&request);
  return answer != nullptr && answer->yes;
}

void ScreenView::open(const State& state, Scheme scheme) {
  scheme_ = scheme;
  idle_since_ = std::chrono::steady_clock::now();
  parting_.clear();
  screens_->show(Screen{MatchScreen{opening_ui(state, scheme)}});
}

std::optional<Command> ScreenView::next_command(const State& state) {
  return screens_->next_command(state);
}

void ScreenView::tell(const State& state, const Effect& effect) {
  screens_->hear(effect, &state);
  const auto now = std::chrono::steady_clock::now();
  if (rings_bell(state, effect, now - idle_since_)) {
    terminal_->ring();
  }
  if (std::holds_alternative<Happened>(effect)) {
    idle_since_ = now;
  }
  if (const auto news = state.ended ? news_line(state, effect) : std::nullopt) {
    parting_ += *news + "\n";
  }
}

void ScreenView::warn(const std::string& warning) { screens_->hear(Warning{warning}); }

void ScreenView::present(const State& state) { draw(&state); }

void ScreenView::draw(const State* state) {
  Canvas canvas = terminal_->blank_canvas();
  screens_->paint(canvas, state);
  terminal_->show(canvas);
}

void ScreenView::close(const State& state) {
  terminal_->release();
  const Board& board = state.match.round.board();
  print(printed_board(board, scheme_for(board.rules(), scheme_)) + "\n" +
        standing_lines(state.match) + parting_);
}

}  // namespace ttt::view
