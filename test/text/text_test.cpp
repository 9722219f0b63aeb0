#include <gmock/gmock.h>

#include <cstdint>

#include "ttt/text/charset.hpp"
#include "ttt/text/line_splitter.hpp"
#include "ttt/text/strings.hpp"
#include "ttt/text/utf8.hpp"

namespace ttt::text {
namespace {

using namespace std::string_view_literals;

TEST(Utf8, RoundTripsCharactersOfEveryLength) {
  EXPECT_EQ(decode("aé名😀"), U"aé名😀");
  EXPECT_EQ(encode(U"aé名😀"), "aé名😀");
}

TEST(Utf8, RefusesOverlongFormsSurrogatesAndStrayBytes) {
  for (const char* bytes :
       {"\xC0\xAF", "\xE0\x80\xAF", "\xED\xA0\x80", "\xF4\x90\x80\x80", "\x80", "\xE5\x90"}) {
    EXPECT_FALSE(is_utf8(bytes)) << printable(bytes);
  }
}

TEST(Utf8, AnInvalidByteSparesItsNeighbour) { EXPECT_EQ(decode("\xE5q"), U"\uFFFDq"); }

TEST(Strings, FoldEvensOutCaseSpacesAndWidth) {
  EXPECT_EQ(fold("\uFEFF  Level\t\u00A0HARD \r"), "level hard");
  EXPECT_EQ(fold("２，３"), "2,3");
  EXPECT_EQ(fold(" \t"), "");
}

TEST(Strings, NumbersAreDecimalAndUnsigned) {
  EXPECT_EQ(parse_number<int>("010"), 10);
  for (const char* bad : {"", "-1", "+1", "0x10", "1.0", "1 ", "18446744073709551616"}) {
    EXPECT_EQ(parse_number<std::uint64_t>(bad), std::nullopt) << bad;
  }
}

TEST(Strings, QuotedTextCannotCommandATerminal) {
  EXPECT_EQ(quote("\x1b[2J\xff%sé"), "\"\\x1b[2J\\xff%sé\"");
  EXPECT_EQ(quote(std::string(30, 'a')), '"' + std::string(24, 'a') + "...\"");
}

std::vector<Line> split_bytewise(std::string_view bytes) {
  LineSplitter splitter;
  for (const char& byte : bytes) {
    splitter.feed({&byte, 1});
  }
  splitter.finish();
  std::vector<Line> lines;
  while (auto line = splitter.take()) {
    lines.push_back(*line);
  }
  return lines;
}

TEST(LineSplitter, TakesEveryLineEnding) {
  const std::vector<Line> expected{{"1"}, {""}, {"2"}};
  for (const char* bytes : {"1\n\n2\n", "1\r\n\r\n2\r\n", "1\r\r2\r", "1\n\n2"}) {
    EXPECT_EQ(split_bytewise(bytes), expected) << printable(bytes);
  }
}

TEST(Converter, KeepsACharacterThatArrivesInPieces) {
  const std::string_view bytes = "\xFE\xFF\0\xE9\xD8\x3D\xDE\x00"sv;
  Converter converter{declared_charset(bytes), utf8};
  std::string text;
  for (const char& byte : bytes) {
    text += converter.feed({&byte, 1});
  }
  EXPECT_EQ(text, "\uFEFFé😀");
}

TEST(Converter, LeavesWhatItCannotConvert) {
  EXPECT_EQ(convert("a\xFF\xCC\xBE\xCC", "EUC-JP"), "a\xFF名\xCC");
  EXPECT_EQ(convert("\xE9", "no such set"), "\xE9");
}

TEST(LineSplitter, ReportsAnOverLongLineOnceAndKeepsTheNext) {
  const std::string longest(max_line_bytes, 'a');
  const std::vector<Line> expected{{longest}, {.too_long = true}, {"5"}};
  EXPECT_EQ(split_bytewise(longest + "\n" + longest + longest + longest + "\r\n5"), expected);
}

}  // namespace
}  // namespace ttt::text
