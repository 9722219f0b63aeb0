#include "ttt/model/notation.hpp"

#include <gmock/gmock.h>

#include "support/games.hpp"

namespace ttt::test {
namespace {

using testing::HasSubstr;

TEST(Notation, EveryLabelReadsBackAsItsCell) {
  std::mt19937 random{1};
  for (int trial = 0; trial < 200; ++trial) {
    const unsigned spread = trial % 2 == 0 ? 3 : 17;
    const Rules shape =
        rules(3 + static_cast<int>(random() % spread), 3 + static_cast<int>(random() % spread), 3);
    for (const Scheme scheme : {Scheme::Number, Scheme::Coordinates, Scheme::Letter}) {
      for (const Cell at : serves(scheme, shape) ? shape.cells() : std::vector<Cell>{}) {
        ASSERT_EQ(*parse_cell(label(at, scheme, shape), scheme, shape), at);
      }
    }
  }
}

TEST(Notation, CoordinatesAreReadAsPeopleTypeThem) {
  for (const char* typed :
       {"2,3", "2, 3", "2 3", "2;3", "2.3", "(2,3)", "( 2 , 3 )", "23", " 2\t3\r", "\uFEFF2,3"}) {
    EXPECT_EQ(*parse_cell(typed, Scheme::Coordinates, {}), (Cell{1, 2})) << typed;
  }
}

TEST(Notation, TwoDigitsAreNoCellWhereASideReachesTen) {
  EXPECT_FALSE(parse_cell("23", Scheme::Coordinates, rules(3, 10, 3)));
}

TEST(Notation, LettersIgnoreCaseAndIncludeH) {
  EXPECT_EQ(*parse_cell("H", Scheme::Letter, {}), cell(8));
}

TEST(Notation, ALargeBoardsLettersNameItsColumns) {
  const Rules large = rules(15, 15, 5);
  EXPECT_EQ(label({7, 8}, Scheme::Letter, large), "i8");
  for (const char* typed : {"i8", "I8", "i 8", "i-8", "8i", "ｉ８"}) {
    EXPECT_EQ(*parse_cell(typed, Scheme::Letter, large), (Cell{7, 8})) << typed;
  }
  EXPECT_EQ(parse_cell("p1", Scheme::Letter, large).error().kind, CellError::Kind::OffBoard);
  EXPECT_EQ(parse_cell("h", Scheme::Letter, large).error().kind, CellError::Kind::NotACell);
  EXPECT_EQ(parse_cell("h8", Scheme::Coordinates, large).error().written_in, Scheme::Letter);
}

TEST(Notation, AnyScriptsDigitsAreDigits) {
  for (const char* five : {"٥", "۵", "५", "৫", "๕", "５", "𝟓"}) {
    EXPECT_EQ(*parse_cell(five, Scheme::Number, {}), cell(5)) << five;
  }
  EXPECT_EQ(*parse_cell("٢،٣", Scheme::Coordinates, {}), cell(6));
}

TEST(Notation, NothingIsGuessed) {
  for (const char* typed : {"2abc", "1,3", "", "5.", "-1", "1 2"}) {
    EXPECT_EQ(parse_cell(typed, Scheme::Number, {}).error().kind, CellError::Kind::NotACell);
  }
  for (const char* typed : {"1,2,3", "1 2 3", "1,", ",1", "(1,2", "123", "()", "1,,2"}) {
    EXPECT_EQ(parse_cell(typed, Scheme::Coordinates, {}).error().kind, CellError::Kind::NotACell);
  }
}

TEST(Notation, CellsBeyondTheEdgeAreOffTheBoard) {
  const CellError off_board{CellError::Kind::OffBoard};
  for (const char* typed : {"0", "10", "4294967301", "99999999999999999999"}) {
    EXPECT_EQ(parse_cell(typed, Scheme::Number, {}).error(), off_board) << typed;
  }
  EXPECT_EQ(parse_cell("1,4", Scheme::Coordinates, {}).error(), off_board);
  EXPECT_EQ(parse_cell("j", Scheme::Letter, {}).error(), off_board);
}

TEST(Notation, AnotherSchemesFormIsRecognised) {
  EXPECT_EQ(parse_cell("1,3", Scheme::Number, {}).error().written_in, Scheme::Coordinates);
  EXPECT_EQ(parse_cell("e", Scheme::Coordinates, {}).error().written_in, Scheme::Letter);
  EXPECT_EQ(parse_cell("5", Scheme::Letter, {}).error().written_in, Scheme::Number);
}

TEST(Name, IsTrimmedAndCountedInCharacters) {
  EXPECT_EQ(name("\uFEFF  Zoë 名 \r").text(), "Zoë 名");
  std::string longest;
  for (int i = 0; i < 64; ++i) {
    longest += "名";
  }
  EXPECT_TRUE(Name::parse(longest));
  EXPECT_THAT(Name::parse(longest + "a").error(), HasSubstr("64"));
}

TEST(Name, EachBadOneHasItsOwnCause) {
  const std::string right_to_left_override{'\xE2', '\x80', '\xAE'};
  EXPECT_THAT(Name::parse(" ").error(), HasSubstr("empty"));
  EXPECT_THAT(Name::parse("a\x1b[2J").error(), HasSubstr("control"));
  EXPECT_THAT(Name::parse("a\u009Bz").error(), HasSubstr("control"));
  EXPECT_THAT(Name::parse("a" + right_to_left_override).error(), HasSubstr("direction"));
  EXPECT_THAT(Name::parse("Zo\xEB").error(), HasSubstr("UTF-8"));
}

}  // namespace
}  // namespace ttt::test
