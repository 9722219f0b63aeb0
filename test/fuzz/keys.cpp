// The input decoder, and behind it the menus, the forms and the match screen.

#include "fuzz/fuzz.hpp"
#include "support/seated_player.hpp"

namespace ttt::test {
namespace {

using namespace std::chrono_literals;

struct Read {
  std::string bytes;
  std::chrono::milliseconds silence;
};

/// The bytes F8 to FF, which UTF-8 never uses, end a read and stand for ever longer silences.
std::vector<Read> reads_of(std::string_view input) {
  std::vector<Read> reads;
  std::string bytes;
  for (const char byte : std::string{input} + '\xF8') {
    const auto value = static_cast<unsigned char>(byte);
    if (value < 0xF8 || (bytes.empty() && value == 0xFF)) {
      bytes += byte;
    } else {
      reads.push_back({std::exchange(bytes, {}), 1ms * (1U << 2 * (value - 0xF8U))});
    }
  }
  return reads;
}

void check_decoder(const std::vector<Read>& reads) {
  view::KeyDecoder decoder;
  view::Time now;
  for (const Read& read : reads) {
    for (const view::Key& key : decoder.feed(read.bytes, now)) {
      require(key.kind != view::Key::Kind::Character || !text::is_control(key.character));
    }
    now += read.silence;
  }
  // Whatever came before, after a pause the next cell gets through.
  const auto next = decoder.feed("5\r", now + 1min);
  require(next == std::vector<view::Key>{{.character = U'5'}, {view::Key::Kind::Enter}});
}

}  // namespace

void fuzz(std::string_view input) {
  const std::vector<Read> reads = reads_of(input);
  check_decoder(reads);
  const view::Size window = input.size() % 2 == 0 ? view::Size{80, 24} : view::smallest_window;
  SeatedPlayer at_home{window};
  at_home.open_home();
  SeatedPlayer at_board{window};
  at_board.open_match(begin(alice_and_bob({.rounds = 2})), static_cast<Scheme>(input.size() % 3));
  for (const Read& read : reads) {
    at_home.failure = read.bytes.size() % 3 == 0 ? std::optional{"it failed"} : std::nullopt;
    if (at_home.is_at<nav::Home>() || at_home.is_at<nav::Rooms>()) {
      at_home.hear(FoundSaved{{{alice_and_bob()}}});
      at_home.hear(FoundRooms{std::vector<RoomChoice>(read.bytes.size() % 16, {"bob/lunch"})});
    }
    for (SeatedPlayer* player : {&at_home, &at_board}) {
      player->type(read.bytes);
      player->wait(read.silence);
      require(player->exit || !player->screen().empty());
    }
  }
}

}  // namespace ttt::test
