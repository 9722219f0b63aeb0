#include "ttt/view/screen/screen_view.hpp"

#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <utility>

#include "ttt/view/printed_board.hpp"
#include "ttt/view/screen/match_keys.hpp"
#include "ttt/view/screen/match_painter.hpp"
#include "ttt/view/screen/start_screen.hpp"
#include "ttt/view/wording.hpp"

namespace ttt::view {
namespace {

/// The signal that the terminal driver would send for a key, were it not in raw mode.
std::optional<int> signal_for(const Key& key) {
  if (key.kind != Key::Kind::Control) {
    return std::nullopt;
  }
  switch (key.character) {
    case U'C':
      return SIGINT;
    case U'Z':
      return SIGTSTP;
    case U'\\':
      return SIGQUIT;
    default:
      return std::nullopt;
  }
}

/// Like the driver, it reaches the whole job, so that a script round the game stops with it.
void signal_job(int signal) {
  const bool in_foreground = tcgetpgrp(STDIN_FILENO) == getpgrp();
  kill(in_foreground ? 0 : getpid(), signal);
}

}  // namespace

void ScreenView::receive(std::string_view bytes) {
  if (bytes.empty()) {
    throw TerminalGone{};
  }
  for (Key& key : decoder_.feed(bytes, std::chrono::steady_clock::now())) {
    if (const auto signal = signal_for(key)) {
      signal_job(*signal);
      return;  // What was typed after it was not meant for the game.
    }
    if (key == Key{Key::Kind::Control, U'L'}) {
      refresh();
    } else {
      keys_.push_back(std::move(key));
    }
  }
}

std::optional<Plan> ScreenView::ask_plan(Plan plan, const Lobby& lobby, const Wait& wait) {
  StartScreen start{std::move(plan), lobby};
  const auto paint = [&](Canvas& canvas) { start.paint(canvas); };
  draw(paint);
  start.offer_saved_match();
  while (!start.is_done()) {
    const Key key = await_key(paint, wait);
    start.press(key, terminal_->size());
  }
  return start.plan();
}

bool ScreenView::confirm(const std::string& question, const Wait& wait) {
  while (true) {
    const Key key =
        await_key([&](Canvas& canvas) { paint_notice(canvas, question + " (y/n)"); }, wait);
    if (key.is(U'y') || key.is(U'n') || key.is(U'q') || key.kind == Key::Kind::Enter) {
      return key.is(U'y');
    }
  }
}

void ScreenView::draw(const Paint& paint) {
  Canvas canvas = terminal_->blank_canvas();
  paint(canvas);
  terminal_->show(canvas);
}

Key ScreenView::await_key(const Paint& paint, const Wait& wait) {
  while (keys_.empty()) {
    draw(paint);
    wait();
  }
  return take_key();
}

Key ScreenView::take_key() {
  Key key = std::move(keys_.front());
  keys_.pop_front();
  return key;
}

void ScreenView::open(const State& state, Scheme scheme) { ui_ = opening_ui(state, scheme); }

std::optional<Command> ScreenView::next_command(const State& state) {
  // Keys that came in one burst with a move wait for the host's answer to it, unless one is q.
  const bool held = is_answer_due(state) && std::holds_alternative<Playing>(ui_.mode) &&
                    std::ranges::none_of(keys_, [](const Key& key) { return key.is(U'q'); });
  while (!held && !keys_.empty()) {
    if (const auto command = press(ui_, state, take_key(), terminal_->size())) {
      return command;
    }
  }
  return std::nullopt;
}

void ScreenView::tell(const State& state, const Effect& effect) {
  ui_.scheme = scheme_for(state.match.terms.rules, ui_.scheme);
  absorb(ui_, state, effect);
  if (const auto news = news_line(state, effect); news && state.ended) {
    parting_ += *news + "\n";
  }
}

void ScreenView::present(const State& state) {
  draw([&](Canvas& canvas) { paint_match(canvas, ui_, state); });
}

void ScreenView::close(const State& state) {
  terminal_->release();
  const Match& match = state.match;
  print(printed_board(match.round.board(), ui_.scheme) + "\n" +
        (match.round.is_over() ? result_line(match) + "\n" : "") + score_line(match) + "\n" +
        parting_);
}

}  // namespace ttt::view
