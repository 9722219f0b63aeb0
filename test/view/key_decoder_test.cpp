#include "view/terminal/key_decoder.hpp"

#include <gmock/gmock.h>

#include "ttt/text/strings.hpp"
#include "ttt/text/utf8.hpp"

namespace ttt::test {
namespace {

using namespace std::chrono_literals;
using Kind = view::Key::Kind;

/// Feeds one read after another, and writes the keys down. Esc, being harmless, is left out.
std::string decoded(const std::vector<std::string>& reads, std::chrono::milliseconds gap = 0ms) {
  const std::map<Kind, std::string> names{{Kind::Enter, "<enter>"}, {Kind::Backspace, "<back>"},
                                          {Kind::Up, "<up>"},       {Kind::Left, "<left>"},
                                          {Kind::Escape, ""},       {Kind::Control, "<ctrl>"}};
  view::KeyDecoder decoder;
  view::Time now;
  std::string keys;
  for (const std::string& bytes : reads) {
    for (const view::Key& key : decoder.feed(bytes, now += gap)) {
      if (key.kind == Kind::Click) {
        keys += "<click " + std::to_string(key.point.y) + "," + std::to_string(key.point.x) + ">";
      } else if (key.kind == Kind::Paste) {
        keys += "<paste " + key.pasted + ">";
      } else {
        keys += key.kind == Kind::Character ? text::encode(key.character) : names.at(key.kind);
      }
    }
  }
  return keys;
}

std::vector<std::string> bytewise(std::string_view bytes) {
  std::vector<std::string> reads;
  for (const char byte : bytes) {
    reads.emplace_back(1, byte);
  }
  return reads;
}

TEST(KeyDecoder, KnownKeysSurviveAnySplit) {
  const std::map<std::string, std::string> keys{
      {"\x1b[A\x1bOD", "<up><left>"},
      {"\x7f\b", "<back><back>"},
      {"\r\n\n\x1bOM", "<enter><enter><enter>"},
      {"\x1bOr\x1bOl\x1bOy", "2,9"},
      {"é名", "é名"},
      {"\x1b[<0;12;5M\x1b[<0;12;5m", "<click 4,11>"},
      {"\x1b[M ,%\x1b[M#,%", "<click 4,11>"},
      {"\x1b[200~q\r\x03\x1b[A\x1b[201~5", "<paste q\r\x03\x1b[A>5"}};
  for (const auto& [bytes, expected] : keys) {
    EXPECT_EQ(decoded({bytes}), expected);
    EXPECT_EQ(decoded(bytewise(bytes), 300ms), expected);
  }
}

TEST(KeyDecoder, AnArrowIsOneHoweverSlowTheLink) {
  EXPECT_EQ(decoded(bytewise("\x1b[A\x1bOD"), 1min), "<up><left>");
}

/// The keys of an Esc, and of the bytes that came while curses was waiting after it.
std::vector<Kind> kinds_after_a_wait(std::string_view rest) {
  view::KeyDecoder decoder;
  decoder.hold("\x1b", {});
  std::vector<Kind> kinds;
  for (const view::Key& key : decoder.feed(rest, view::Time{} + 100ms)) {
    kinds.push_back(key.kind);
  }
  return kinds;
}

TEST(KeyDecoder, TheStartOfAPasteOrAClickIsNoEscEvenIfTheRestIsLate) {
  EXPECT_EQ(kinds_after_a_wait("[200~h8\x1b[201~"), std::vector{Kind::Paste});
  EXPECT_EQ(kinds_after_a_wait("[<0;12;5M\x1b[<0;12;5m"), std::vector{Kind::Click});
}

TEST(KeyDecoder, AnEscThatStartsNothingIsAKey) {
  EXPECT_EQ(kinds_after_a_wait(""), std::vector{Kind::Escape});
  EXPECT_EQ(kinds_after_a_wait("5"), (std::vector{Kind::Escape, Kind::Character}));
}

TEST(KeyDecoder, WhatIsUnknownIsSwallowedWholeAndSparesTheNextCell) {
  for (const std::string junk :
       {"\x1b[15~", "\x1b[1;5A", "\x1b[?1;2c", "\x1b[113;5u", "\x1b[[A", "\x1b[2$", "\x1bOP",
        "\x1b(B", "\x1b]11;rgb:1/2/3\a", "\x1bP1$r0q\x1b\\", "\x1b[<64;3;3M", "\x1b[<2;3;3M",
        "\x1bq", "\x1b\x1b[15~", "\xff", "\xe5\x90", "\xc2\x9b", "\x1b[4;2$y", "\x1b[201~"}) {
    EXPECT_EQ(decoded({junk + "5\r"}), "5<enter>") << text::printable(junk);
    EXPECT_EQ(decoded(bytewise(junk + "5\r"), 10ms), "5<enter>") << text::printable(junk);
  }
}

TEST(KeyDecoder, ASequenceThatNeverEndsDoesNotEatTheNextCell) {
  for (const std::string start :
       {"\x1b", "\x1b[", "\x1b[1;", "\x1bO", "\x1b]", "\x1b[M", "\x1b[M "}) {
    EXPECT_EQ(decoded({start, "5", "\r"}, 1min), "5<enter>") << text::printable(start);
  }
  for (const std::string start : {"\x1b", "\x1b[", "\x1b[1;", "\x1bO", "\x1b]"}) {
    EXPECT_EQ(decoded({start, "5", "\r"}, 200ms), "5<enter>") << text::printable(start);
  }
  EXPECT_EQ(decoded({"\x1b[200~abc", "5\r"}, 1min), "5<enter>");
}

TEST(KeyDecoder, AnEnterThatMayBelongToALostCellPlaysNothing) {
  EXPECT_EQ(decoded({"\x1b"
                     "5\r"}),
            "");
  EXPECT_EQ(decoded({"\x1b[5\r"}), "");
}

}  // namespace
}  // namespace ttt::test
