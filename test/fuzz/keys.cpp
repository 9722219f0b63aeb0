// The input decoder, and behind it the start screen and the match screen.

#include <algorithm>

#include "fuzz/fuzz.hpp"
#include "support/table.hpp"
#include "ttt/text/utf8.hpp"
#include "ttt/view/screen/key_decoder.hpp"
#include "ttt/view/screen/match_keys.hpp"
#include "ttt/view/screen/match_painter.hpp"
#include "ttt/view/screen/start_screen.hpp"

namespace ttt::test {
namespace {

using namespace std::chrono_literals;

/// The bytes F8 to FF, which UTF-8 never uses, end a read and stand for ever longer silences.
std::vector<view::Key> decode(std::string_view input) {
  view::KeyDecoder decoder;
  view::KeyDecoder::Time now;
  std::vector<view::Key> keys;
  std::string read;
  for (const char byte : std::string{input} + '\xF8') {
    const auto value = static_cast<unsigned char>(byte);
    if (value < 0xF8 || (read.empty() && value == 0xFF)) {
      read += byte;
      continue;
    }
    std::ranges::copy(decoder.feed(std::exchange(read, {}), now), std::back_inserter(keys));
    now += 1ms * (1U << 2 * (value - 0xF8U));
  }
  // Whatever came before, after a pause the next cell gets through.
  const auto next = decoder.feed("5\r", now + 1min);
  require(next == std::vector<view::Key>{{.character = U'5'}, {view::Key::Kind::Enter}});
  return keys;
}

}  // namespace

void fuzz(std::string_view input) {
  const view::Size window = input.size() % 2 == 0 ? view::Size{80, 24} : view::smallest_window;
  Table table;
  view::MatchUi ui = view::opening_ui(table.state, static_cast<Scheme>(input.size() % 3));
  view::StartScreen start{{},
                          {.shared_account = input.size() % 5 == 0,
                           .login_name = [] { return name("alice"); },
                           .saved_match = [](const auto&) { return alice_and_bob(); },
                           .rooms = [] { return std::vector<view::RoomChoice>{{"bob/lunch"}}; }}};
  start.offer_saved_match();
  for (const view::Key& key : decode(input)) {
    require(key.kind != view::Key::Kind::Character || !text::is_control(key.character));
    start.press(key, window);
    const auto command = view::press(ui, table.state, key, window);
    require(!command || key.kind != view::Key::Kind::Paste);
    if (command) {
      table.enter(*command);
      for (const Effect& effect : table.effects) {
        view::absorb(ui, table.state, effect);
      }
    }
  }
  view::Canvas canvas{window};
  start.paint(canvas);
  view::paint_match(canvas, ui, table.state);
}

}  // namespace ttt::test
