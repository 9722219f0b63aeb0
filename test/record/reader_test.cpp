#include "ttt/record/reader.hpp"

#include <gmock/gmock.h>

#include "harness/sandbox.hpp"
#include "support/games.hpp"
#include "ttt/text/utf8.hpp"

namespace ttt::test {
namespace {

using record::parse_record;
using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

std::string sample() { return read_file(TTT_SOURCE_DIR "/test/record/version-1.ttt"); }

std::string replaced(std::string text, const std::string& old, const std::string& fresh) {
  for (auto at = text.find(old); at != std::string::npos; at = text.find(old, at + fresh.size())) {
    text.replace(at, old.size(), fresh);
  }
  return text;
}

// The samples stand for what users have stored. Never edit them: add new ones.
TEST(FormatVersion1, ALocalMatchOpensWhole) {
  const Match match = parse_record(sample())->match;
  EXPECT_EQ(match.terms, (Terms{rules(3, 4, 3), Start::Alternate, 5}));
  EXPECT_EQ(match.seats, (PerMark<Seat>{{name("Alice")}, {name("Bob 名"), Occupant::Computer}}));
  EXPECT_EQ(match.computer, (ComputerSettings{Level::Hard, std::chrono::milliseconds{250}, 42}));
  EXPECT_EQ(score(match), (Score{.wins = {1, 1}}));
  EXPECT_EQ(diagram(match.round.board()), "O.../..../...X");
  EXPECT_EQ(match.round.undone().size(), 2);
}

Match version_two(const std::string& game) {
  return parse_record(read_file(TTT_SOURCE_DIR "/test/record/version-2-" + game + ".ttt"))->match;
}

TEST(FormatVersion2, EachGameOpensWhole) {
  const Match ultimate = version_two("ultimate");
  EXPECT_EQ(ultimate.terms.rules, Rules::of(Game::Ultimate));
  EXPECT_EQ(ultimate.round.board().state().boards_won.x, 1U << 4U);
  EXPECT_EQ(ultimate.round.undone().size(), 1);
  EXPECT_EQ(diagram(version_two("vanishing").round.board()), "OXX/..O/.XO");
  EXPECT_EQ(score(version_two("misere")), (Score{.wins = {0, 1}}));
}

TEST(FormatVersion2, NumberedLevelsOpenAndAreWrittenAsTheyAreRead) {
  const std::string text = read_file(TTT_SOURCE_DIR "/test/record/version-2-level.ttt");
  EXPECT_EQ(parse_record(text)->heading.opening.computer.level, Level::Four);
  EXPECT_EQ(parse_record(text)->match.computer.level, Level::Two);
  EXPECT_EQ(to_text(*parse_record(text)), text);
}

TEST(FormatVersion2, AGamesFaultsAreNamed) {
  const std::string text = read_file(TTT_SOURCE_DIR "/test/record/version-2-ultimate.ttt");
  EXPECT_THAT(parse_record(replaced(text, "record 2", "record 1")).error(),
              HasSubstr("ttt record 2"));
  EXPECT_THAT(parse_record(replaced(text, "start", "size 9\nstart")).error(),
              HasSubstr("one board"));
  EXPECT_THAT(parse_record(replaced(text, "ultimate", "chess")).error(), HasSubstr("misere"));
  EXPECT_THAT(parse_record(text + "move o 9,1\n").error(), HasSubstr("another board"));
}

TEST(FormatVersion1, ARoomsMatchOpensWhole) {
  const record::Record loaded =
      *parse_record(read_file(TTT_SOURCE_DIR "/test/record/version-1-room.ttt"));
  EXPECT_EQ(loaded.heading.room, "lunch");
  EXPECT_EQ(loaded.heading.visitor, name("Alice"));
  EXPECT_EQ(loaded.match.seats.o, (Seat{name("Bob"), Occupant::Login, UserId{1001}}));
  EXPECT_EQ(score(loaded.match), (Score{.wins = {1, 0}}));
  EXPECT_TRUE(loaded.closed);
}

TEST(FormatVersion2, ABestOfMatchOpensWholeAndIsWrittenAsItIsRead) {
  const std::string text = read_file(TTT_SOURCE_DIR "/test/record/version-2-best-of.ttt");
  const record::Record loaded = *parse_record(text);
  EXPECT_EQ(loaded.match.terms, (Terms{Rules{}, Start::Alternate, 3, true}));
  EXPECT_EQ(score(loaded.match), (Score{.wins = {2, 0}}));
  EXPECT_EQ(to_text(loaded), text);
}

TEST(FormatVersion3, ABoardOf20OpensWholeAndIsWrittenAsItIsRead) {
  const std::string text = read_file(TTT_SOURCE_DIR "/test/record/version-3.ttt");
  const record::Record loaded = *parse_record(text);
  EXPECT_EQ(loaded.match.terms.rules, rules(20, 20, 5));
  EXPECT_EQ(loaded.match.round.board().at({19, 19}), Mark::X);
  EXPECT_EQ(score(loaded.match), (Score{.wins = {1, 0}}));
  EXPECT_EQ(to_text(loaded), text);
}

TEST(FormatVersion3, IsOnlyForASideOf20) {
  const auto version_for = [](int rows, int columns) {
    return version_of(record::Record{{.opening = alice_and_bob({rules(rows, columns, 5)})}});
  };
  EXPECT_EQ(version_for(19, 19), 1);
  EXPECT_EQ(version_for(5, 20), 3);
  EXPECT_EQ(version_for(20, 5), 3);
}

TEST(Record, IsWrittenAsItIsRead) { EXPECT_EQ(to_text(*parse_record(sample())), sample()); }

TEST(Record, LoadsTheSameAfterAnEditor) {
  const std::string clean = sample();
  std::string shouted = clean;
  std::ranges::transform(shouted, shouted.begin(), [](char c) {
    return c >= 'a' && c <= 'z' ? static_cast<char>(c - 32) : c;
  });
  for (const std::string& edited :
       {replaced(clean, "\n", "\r\n"), replaced(clean, "\n", "\r"), "\uFEFF" + clean,
        "\n" + replaced(clean, "\n", " \t\n\n"), clean.substr(0, clean.size() - 1),
        replaced(clean, "move ", "  move\t "), text::to_utf16("\uFEFF" + clean, false),
        replaced(replaced(shouted, "ALICE", "Alice"), "BOB", "Bob")}) {
    EXPECT_EQ(parse_record(edited), parse_record(clean)) << text::printable(edited);
  }
}

TEST(Record, DamageIsRefusedWithItsLineAndCause) {
  struct Damage {
    std::string old, fresh, line, cause;
  };
  for (const Damage& damage :
       std::vector<Damage>{{"ttt record 1", "#!/bin/sh", "line 1:", "not a ttt record"},
                           {"record 1", "record 9", "line 1:", "newer"},
                           {"rounds 5", "best-of 5", "line 11:", "ttt record 2"},
                           {"think 250", "best-of 5", "line 6:", "only one"},
                           {"3x4", "3x40", "line 2:", "3 to 20"},
                           {"rounds 5", "rounds 0", "line 5:", "from 1"},
                           {"seed 42", "win 3", "line 8:", "twice"},
                           {"Alice", "Al\x1b[2Jice", "line 9:", "control"},
                           {"seat x person Alice\n", "", "line 10:", "seat x is missing"},
                           {"person Alice", "login 7 Alice", "line 11:", "room"},
                           {"move o 2,1", "move o 1,1", "line 12:", "taken"},
                           {"move o 2,1", "move x 2,1", "line 12:", "turn"},
                           {"move o 2,1", "move o 4,1", "line 12:", "off the board"},
                           {"move o 2,1", "move o 2,", "line 12:", "not a cell"},
                           {"level hard", "move o 3,3", "line 16:", "round is over"},
                           {"resign x", "\x1b]0;", "line 19:", "\\x1b"},
                           {"resign x", std::string(5000, 'x'), "line 19:", "4 KiB"}}) {
    EXPECT_THAT(parse_record(replaced(sample(), damage.old, damage.fresh)).error(),
                AllOf(StartsWith(damage.line), HasSubstr(damage.cause)));
  }
  EXPECT_THAT(parse_record("").error(), HasSubstr("not a ttt record"));
}

TEST(RoomName, CannotReachOutsideItsFolder) {
  EXPECT_EQ(record::parse_room_name(" Lunch_2 "), "lunch_2");
  for (const char* bad : {"", "..", "../x", "a/b", ".x", "-x", "a b", "$(x)", "．．"}) {
    EXPECT_EQ(record::parse_room_name(bad), std::nullopt) << bad;
  }
}

}  // namespace
}  // namespace ttt::test
