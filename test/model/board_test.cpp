#include "ttt/model/board.hpp"

#include <gmock/gmock.h>

#include <set>
#include <type_traits>

#include "support/games.hpp"

namespace ttt::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

static_assert(std::is_trivially_copyable_v<Board>, "a board copies without allocating");

struct Census {
  std::set<std::string> positions;
  Score games;
};

void walk_tree(const Board& board, Census& census) {
  census.positions.insert(diagram(board));
  if (board.winner()) {
    ++census.games.wins[*board.winner()];
  } else if (board.is_over()) {
    ++census.games.draws;
  } else {
    for (const Cell free : free_cells(board)) {
      walk_tree(*board.play(free), census);
    }
  }
}

TEST(Board, TheGameTreeHasThePublishedCounts) {
  Census census;
  walk_tree(Board{}, census);
  EXPECT_EQ(census.positions.size(), 5'478);
  EXPECT_EQ(census.games.wins.x, 131'184);
  EXPECT_EQ(census.games.wins.o, 77'904);
  EXPECT_EQ(census.games.draws, 46'080);
  EXPECT_EQ(census.games.wins.x + census.games.wins.o + census.games.draws, 255'168);
}

TEST(Board, PlayingLeavesTheOriginalAsItWas) {
  const Board empty;
  EXPECT_EQ(empty.play(cell(5))->at(cell(5)), Mark::X);
  EXPECT_EQ(empty, Board{});
}

TEST(Board, EachIllegalMoveHasItsOwnCause) {
  EXPECT_EQ(position("X../.../...").play(cell(1)).error(), MoveError::Taken);
  EXPECT_EQ(Board{}.play({0, 3}).error(), MoveError::OffBoard);
  EXPECT_EQ(Board{}.play({-1, 0}).error(), MoveError::OffBoard);
  EXPECT_EQ(position("XXX/OO./...").play(cell(9)).error(), MoveError::GameOver);
}

TEST(Board, OnlyARealDiagonalWins) {
  EXPECT_EQ(after_moves(alice_and_bob(), {3, 1, 5, 2, 7}).round.winner(), Mark::X);
  EXPECT_FALSE(after_moves(alice_and_bob(), {3, 1, 5, 2, 9}).round.is_over());
}

TEST(Board, TheNinthMoveCanWin) {
  EXPECT_EQ(position("XOX/OXO/OX.").play(cell(9))->winner(), Mark::X);
}

TEST(Board, ALineDoesNotWrapRoundTheEdge) { EXPECT_FALSE(position("..XX/X.../O.O.", 3).is_over()); }

TEST(Board, ALongerRowWinsAndIsShownWhole) {
  const Board won = *position("XX.XX/OO.OO/.....", 3).play({0, 2});
  EXPECT_THAT(winning_cells(won),
              ElementsAre(Cell{0, 0}, Cell{0, 1}, Cell{0, 2}, Cell{0, 3}, Cell{0, 4}));
}

TEST(Rules, TheWinningLengthFollowsTheShorterSide) {
  EXPECT_EQ(Rules::make({3, 19})->win_length(), 3);
  EXPECT_EQ(Rules::make({4, 4})->win_length(), 4);
  EXPECT_EQ(Rules::make({9, 6})->win_length(), 4);
  EXPECT_EQ(Rules::make({7, 7})->win_length(), 5);
}

TEST(Rules, AnImpossibleGameSaysWhatWouldWork) {
  EXPECT_THAT(Rules::make({2, 3}).error(), HasSubstr("3 to 20"));
  EXPECT_THAT(Rules::make({3, 21}).error(), HasSubstr("3 to 20"));
  EXPECT_THAT(Rules::make({3, 5}, 6).error(), HasSubstr("3 to 5"));
  EXPECT_TRUE(Rules::make({3, 5}, 5));
}

TEST(Rules, SizesAreReadAsPeopleTypeThem) {
  EXPECT_EQ(parse_size("010"), (BoardSize{10, 10}));
  for (const char* typed : {"5x7", "5X7", " 5 x 7 ", "5×7"}) {
    EXPECT_EQ(parse_size(typed), (BoardSize{5, 7})) << typed;
  }
  for (const char* typed : {"", "5x", "x5", "5x5x5", "-3", "five"}) {
    EXPECT_EQ(parse_size(typed), std::nullopt) << typed;
  }
}

TEST(Position, EachImpossibleOneHasItsOwnCause) {
  EXPECT_THAT(parse_position("X../..../...").error(), HasSubstr("row 2 has 4 cells"));
  EXPECT_THAT(parse_position("X../.0./...").error(), HasSubstr("character \"0\""));
  EXPECT_THAT(parse_position("XX./.../...").error(), HasSubstr("2 X and 0 O"));
  EXPECT_THAT(parse_position("../..").error(), HasSubstr("cannot be 2x2"));
  for (const char* late : {"XXX/OOO/...", "XXX/OO./O..", "XXX.XXX/OO.OO../O......"}) {
    EXPECT_THAT(parse_position(late).error(), HasSubstr("after a win")) << late;
  }
}

TEST(Position, ExactlyTheReachableOnesAreAccepted) {
  int accepted = 0;
  for (int code = 0; code < 19'683; ++code) {
    std::string rows;
    for (int rest = code, index = 0; index < 9; ++index, rest /= 3) {
      rows += index == 3 || index == 6 ? "/" : "";
      rows += std::string_view{".XO"}.at(static_cast<std::size_t>(rest % 3));
    }
    if (const auto board = parse_position(rows)) {
      ASSERT_EQ(diagram(*board), rows);
      ++accepted;
    }
  }
  EXPECT_EQ(accepted, 5'478);
}

TEST(Position, TheOpenerDecidesWhoseTurnItIs) {
  EXPECT_EQ(parse_position("o../.../...", {.opener = Mark::O})->turn(), Mark::X);
  EXPECT_EQ(parse_position("ox./.../...", {.opener = Mark::O})->turn(), Mark::O);
}

}  // namespace
}  // namespace ttt::test
