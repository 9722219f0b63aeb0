#pragma once

#include "ttt/view/screen/widgets.hpp"
#include "view/screen/screen.hpp"

namespace ttt::view {

/// A question from the program, or a word on what it is waiting for.
struct NoticeScreen {
  std::string text;
  bool is_question = false;

  [[nodiscard]] Outcome press(const Key& key, const Context& /*context*/) const {
    if (is_quit(key)) {
      return Request{Destination::Shell};
    }
    const bool answers = key.is(U'y') || key.is(U'n') || key.kind == Key::Kind::Enter;
    if (key.kind == Key::Kind::Escape || (is_question && answers)) {
      return Request{YesOrNo{key.is(U'y')}};
    }
    return {};
  }

  void paint(Canvas& canvas, const Context& /*context*/) const {
    paint_notice(canvas, text + (is_question ? " (y/n)" : ""));
    paint_key_bar(canvas, {{"Esc", "back"}, {"q", "quit"}}, 1);
  }
};

}  // namespace ttt::view
