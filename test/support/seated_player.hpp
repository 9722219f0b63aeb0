#pragma once

#include <clocale>
#include <tuple>

#include "support/traveller.hpp"
#include "ttt/text/utf8.hpp"
#include "view/screen/screens.hpp"

namespace ttt::test {

/// A frame as lines of text. It takes every character to be one column wide.
inline std::string text_of(const view::Canvas& canvas) {
  const auto width = static_cast<std::size_t>(canvas.size.width);
  std::u32string text;
  for (int row = 0; row < canvas.size.height; ++row) {
    text += std::u32string(width, U' ') + U'\n';
  }
  for (const view::Canvas::Run& run : canvas.runs) {
    const std::u32string characters = text::decode(run.span.text);
    text.replace(
        static_cast<std::size_t>(run.at.y) * (width + 1) + static_cast<std::size_t>(run.at.x),
        characters.size(), characters);
  }
  return text::encode(text);
}

/// Works the full screen with no terminal, by a clock that moves only when it is told to.
class SeatedPlayer : public Traveller {
 public:
  explicit SeatedPlayer(view::Size size = {80, 24}) : window{size}, screens{size} {
    std::ignore = std::setlocale(LC_CTYPE, "C.UTF-8");
  }

  void open_home(const MatchRequest& request = {}) {
    start({{.scheme = request.scheme}, request});
    catch_up();
  }

  void open_match(State state, Scheme scheme = Scheme::Number) {
    exit.reset();
    const nav::Opening opening{{{.warns = state.warns}, {.scheme = scheme}}};
    navigation = {.full_screen = true, .stack = {{opening}}};
    hear(Started{std::move(state)});
  }

  /// The bytes come in one read.
  void type(std::string_view bytes) {
    if (!exit) {
      std::ignore = frame();  // As before each sleep.
    }
    send_bytes(bytes);
    catch_up();
  }

  void send_bytes(std::string_view bytes) {
    decoder_.expect_text(screens.takes_text());
    for (const view::Key& key : decoder_.feed(bytes, now)) {
      screens.receive(key, now);
    }
  }

  void wait(std::chrono::milliseconds time) {
    now += time;
    catch_up();
  }

  void press_escape() {
    type("\x1b");
    wait(std::chrono::seconds{1});
  }

  void click(std::string_view text) {
    const std::u32string shown = text::decode(screen());
    const auto at = static_cast<int>(shown.find(text::decode(text)));
    const std::string place = "\x1b[<0;" + std::to_string(at % (window.width + 1) + 1) + ";" +
                              std::to_string(at / (window.width + 1) + 1);
    type(place + "M" + place + "m");
  }

  void hear(const Event& input) {
    pass_on(input);
    catch_up();
  }

  void send(const Event& event) { hear(event); }

  [[nodiscard]] view::Canvas frame() const {
    view::Canvas canvas{.size = window, .colour = colour};
    screens.paint(canvas, navigation);
    return canvas;
  }

  [[nodiscard]] std::string screen() const { return text_of(frame()); }

  view::Size window;
  mutable view::Screens screens;
  view::Time now;
  bool colour = false;
  std::optional<Table> table;  ///< The latest match, and the effects of its latest event.
  std::optional<Destination> destination;

 private:
  view::KeyDecoder decoder_;

  void pass_on(const Event& input) {
    std::vector<Effect> shown_effects;
    on_show = [&](const Effect& shown) {
      screens.show(navigation, shown, now);
      if (!std::holds_alternative<NewBoard>(shown)) {
        shown_effects.push_back(shown);
      }
      if (const auto* playing = nav::at<nav::Playing>(navigation)) {
        table = Table{playing->state, shown_effects};
        destination = playing->state.ended ? playing->destination : destination;
      }
    };
    go(input);
    on_show = [](const Effect&) {};
    if (is_at<nav::Playing>()) {
      table = Table{at<nav::Playing>().state, shown_effects};
    }
  }

  void catch_up() {
    while (const auto input = exit ? std::nullopt : screens.next_event(navigation, now)) {
      pass_on(*input);
    }
  }
};

}  // namespace ttt::test
