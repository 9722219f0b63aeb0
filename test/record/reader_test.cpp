#include "ttt/record/reader.hpp"

#include <gmock/gmock.h>

#include "harness/sandbox.hpp"
#include "record/salvage.hpp"
#include "support/games.hpp"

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

/// As this release would write the same lines.
std::string as_newest(std::string text) { return text.replace(0, text.find('\n'), "ttt record 4"); }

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
  EXPECT_EQ(parse_record(text)->heading.opening.computer.level, Level{4});
  EXPECT_EQ(parse_record(text)->match.computer.level, Level{2});
  EXPECT_EQ(to_text(*parse_record(text)), as_newest(text));
}

TEST(FormatVersion2, AGamesFaultsAreNamed) {
  const std::string text = read_file(TTT_SOURCE_DIR "/test/record/version-2-ultimate.ttt");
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
  EXPECT_EQ(to_text(loaded), as_newest(text));
}

TEST(FormatVersion3, ABoardOf20OpensWholeAndIsWrittenAsItIsRead) {
  const std::string text = read_file(TTT_SOURCE_DIR "/test/record/version-3.ttt");
  const record::Record loaded = *parse_record(text);
  EXPECT_EQ(loaded.match.terms.rules, rules(20, 20, 5));
  EXPECT_EQ(loaded.match.round.board().at({19, 19}), Mark::X);
  EXPECT_EQ(score(loaded.match), (Score{.wins = {1, 0}}));
  EXPECT_EQ(to_text(loaded), as_newest(text));
}

TEST(FormatVersion4, APositionAndTheHelpOfEachRoundOpenWhole) {
  const std::string text = read_file(TTT_SOURCE_DIR "/test/record/version-4.ttt");
  const record::Record loaded = *parse_record(text);
  EXPECT_EQ(diagram(loaded.heading.opening.round.board()), "X../.O./...");
  EXPECT_EQ(loaded.heading.opening.help, Help::GivenMoves);
  EXPECT_EQ(loaded.match.help, Help::Hint);
  EXPECT_EQ(score(loaded.match), (Score{.wins = {1, 0}}));
  EXPECT_EQ(to_text(loaded), text);
}

TEST(FormatVersion4, ARuleAFoulSideLinesAndNotesOpenWhole) {
  const std::string text = read_file(TTT_SOURCE_DIR "/test/record/version-4-study.ttt");
  const record::Record loaded = *parse_record(text);
  EXPECT_EQ(loaded.match.round.winner(), Mark::O);
  EXPECT_EQ(loaded.heading.tree.next.at(0).note, "Two threes.\nSo it loses.\n");
  EXPECT_EQ(loaded.heading.tree.next.at(1).next.at(0).next.size(), 2);
  EXPECT_EQ(to_text(loaded), text);
}

TEST(FormatVersion4, ASideLineThatCannotBePlayedIsRefused) {
  const std::string text = read_file(TTT_SOURCE_DIR "/test/record/version-4-study.ttt");
  EXPECT_THAT(parse_record(replaced(text, "line 2 2,2", "line 2 8,9")).error(),
              HasSubstr("against the rules"));
  EXPECT_THAT(parse_record(replaced(text, "line 2 2,2", "line 4 2,2")).error(),
              HasSubstr("how many moves it shares"));
}

TEST(FormatVersion4, ClocksAndEveryEarlyEndOpenWhole) {
  const std::string text = read_file(TTT_SOURCE_DIR "/test/record/version-4-room.ttt");
  const record::Record loaded = *parse_record(text);
  EXPECT_EQ(score(loaded.match), (Score{{1, 1}, 2}));
  EXPECT_TRUE(loaded.is_replaced);
  EXPECT_EQ(to_text(loaded) + "replaced\n", text);
}

TEST(FormatVersion4, ATimeThatWasCutShortIsNotTakenForASmallOne) {
  const std::string text = read_file(TTT_SOURCE_DIR "/test/record/version-4-room.ttt");
  const auto saved = record::salvage(text.substr(0, text.find("999 ms")), {});
  EXPECT_EQ(time_of(saved->record.match, Mark::O), std::chrono::seconds{30});
}

TEST(FormatVersion4, AnyGamesPositionIsReadBack) {
  for (const Rules& shape :
       {Rules{}, Rules::of(Game::Misere), Rules::of(Game::Ultimate), rules(20, 20, 5)}) {
    Board board{shape, Mark::O};
    for (int move = 0; move < 3; ++move) {
      board = *board.play(legal_moves(board).back());
      record::Record written{{alice_and_bob({shape})}};
      give_round(written, Round{board});
      const Board read = parse_record(to_text(written))->match.round.board();
      EXPECT_EQ(read.state().marks, board.state().marks);
      EXPECT_EQ(read.turn(), board.turn());
      EXPECT_EQ(legal_moves(read), legal_moves(board));
    }
  }
}

TEST(FormatVersion4, APositionThatDoesNotFitIsRefused) {
  const std::string text = read_file(TTT_SOURCE_DIR "/test/record/version-4.ttt");
  EXPECT_THAT(parse_record(replaced(text, "size 3x3", "size 4x4")).error(), HasSubstr("4x4"));
  EXPECT_THAT(parse_record(replaced(text, "... x", "...")).error(), HasSubstr("side to move"));
}

TEST(Record, IsWrittenAsItIsRead) {
  EXPECT_EQ(to_text(*parse_record(sample())), as_newest(sample()));
}

TEST(Record, LoadsTheSameAfterAnEditor) {
  const std::string clean = sample();
  std::string shouted = clean;
  std::ranges::transform(shouted, shouted.begin(), [](char c) {
    return c >= 'a' && c <= 'z' ? static_cast<char>(c - 32) : c;
  });
  for (const std::string& edited :
       {replaced(clean, "\n", "\r\n"), replaced(clean, "\n", "\r"), "\uFEFF" + clean,
        "\n" + replaced(clean, "\n", " \t\n\n"), clean.substr(0, clean.size() - 1),
        replaced(clean, "move ", "  move\t "), to_utf16("\uFEFF" + clean, false),
        replaced(replaced(shouted, "ALICE", "Alice"), "BOB", "Bob")}) {
    EXPECT_EQ(record::salvage(edited)->record, *parse_record(clean)) << text::printable(edited);
  }
}

TEST(Record, DamageIsRefusedWithItsLineAndCause) {
  struct Damage {
    std::string old, fresh, line, cause;
  };
  for (const Damage& damage :
       std::vector<Damage>{{"ttt record 1", "#!/bin/sh", "line 1:", "not a ttt record"},
                           {"record 1", "record 9", "line 1:", "newer"},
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
