#pragma once

#include <clocale>
#include <tuple>

#include "support/table.hpp"
#include "ttt/text/utf8.hpp"
#include "view/screen/match/match_screen.hpp"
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
class SeatedPlayer {
 public:
  explicit SeatedPlayer(view::Size window = {80, 24}) : window_{window} {
    std::ignore = std::setlocale(LC_CTYPE, "C.UTF-8");
  }

  void open_home(const view::Plan& plan = {}) { screens.choose(plan, lobby); }

  void open_match(State state, Scheme scheme = Scheme::Number) {
    screens.show(view::Screen{view::MatchScreen{view::opening_ui(state, scheme)}});
    table = Table{std::move(state)};
    catch_up();
  }

  /// The bytes come in one read.
  void type(std::string_view bytes) {
    screens.receive(bytes);
    catch_up();
  }

  void wait(std::chrono::milliseconds time) {
    now_ += time;
    catch_up();
  }

  void press_escape() {
    type("\x1b");
    wait(std::chrono::seconds{1});
  }

  void click(std::string_view text) {
    const std::u32string shown = text::decode(screen());
    const auto at = static_cast<int>(shown.find(text::decode(text)));
    const std::string place = "\x1b[<0;" + std::to_string(at % (window_.width + 1) + 1) + ";" +
                              std::to_string(at / (window_.width + 1) + 1);
    type(place + "M" + place + "m");
  }

  void send(const Event& event) {
    table->send(event);
    for (const Effect& effect : table->effects) {
      screens.hear(effect, &table->state);
    }
  }

  [[nodiscard]] std::string screen() const {
    view::Canvas canvas{.size = window_, .colour = colour};
    screens.paint(canvas, table ? &table->state : nullptr);
    return text_of(canvas);
  }

  /// The plan that the last request was.
  [[nodiscard]] const view::Plan& plan() const { return std::get<view::Plan>(request.value()); }

  view::Screens screens{{}, [this] { return now_; }};
  view::Lobby lobby{.login_name = [] { return name("alice"); }, .recalls_settings = true};
  bool colour = false;
  std::optional<Table> table;
  std::optional<view::Request> request;

 private:
  void catch_up() {
    screens.resize(window_);
    if (!table) {
      request = screens.next_request();
      return;
    }
    while (const auto command =
               table->state.ended ? std::nullopt : screens.next_command(table->state)) {
      send(Entered{*command});
    }
  }

  view::Size window_;
  view::Time now_;
};

}  // namespace ttt::test
