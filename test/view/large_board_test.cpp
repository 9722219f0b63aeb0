#include <gmock/gmock.h>

#include "support/keys.hpp"
#include "support/seated_player.hpp"

namespace ttt::test {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

class LargeBoard : public SeatedPlayer {
 public:
  LargeBoard(view::Size size, int side, Scheme scheme) : SeatedPlayer{size} {
    open_match(begin(alice_and_bob({rules(side, side, 5)})), scheme);
  }

  [[nodiscard]] std::optional<Cell> last_move() const {
    const auto moves = table->state.match.round.moves();
    return moves.empty() ? std::nullopt : moves.back().cell;
  }
};

TEST(LargeBoards, CellsAreSquareAndGrowWithTheWindow) {
  int previous = 0;
  for (const view::Size window : {view::Size{80, 24}, view::Size{120, 44}, view::Size{200, 60}}) {
    const view::CellShape cell = view::lay_out(rules(19, 19, 5), Scheme::Letter, window)->cell;
    EXPECT_EQ(cell.column_pitch(), 2 * cell.row_pitch());
    EXPECT_GT(cell.row_pitch(), std::exchange(previous, cell.row_pitch()));
  }
}

TEST(LargeBoards, OnlyTheEdgesAreLabelled) {
  EXPECT_THAT(LargeBoard({200, 60}, 19, Scheme::Coordinates).screen(),
              Not(ContainsRegex("[0-9],[0-9]")));
  EXPECT_THAT(LargeBoard({80, 24}, 15, Scheme::Letter).screen(),
              HasSubstr("a b c d e f g h i j k l m n o"));
}

TEST(LargeBoards, ColumnNumbersStandOnOneRowAndTheScoreKeepsItsDistance) {
  for (const int side : {15, 19}) {
    EXPECT_THAT(LargeBoard({80, 24}, side, Scheme::Coordinates).screen(),
                HasSubstr(" 9 10 11 12 13 14 15"));
  }
  for (int width = 60; width <= 130; ++width) {
    ASSERT_THAT(LargeBoard({width, 24}, 15, Scheme::Letter).screen(),
                Not(ContainsRegex("(Alice|Bob|Draws) +0 {0,2}[0-9]")));
  }
}

TEST(LargeBoards, FifteenByFifteenFitsAPhone) {
  for (const Scheme scheme : {Scheme::Coordinates, Scheme::Letter}) {
    EXPECT_EQ(view::cells_in_sight(*view::lay_out(rules(15, 15, 5), scheme, {40, 20})),
              (BoardSize{15, 15}));
  }
}

TEST(LargeBoards, OneThatCannotFitScrollsWithTheCursor) {
  LargeBoard player{view::smallest_window, 19, Scheme::Letter};
  player.type(down(18) + right(18));
  EXPECT_THAT(player.screen(),
              AllOf(HasSubstr("q r s"), HasSubstr("↑"), HasSubstr("←"), Not(HasSubstr("↓"))));
  player.click("·]");
  EXPECT_EQ(player.last_move(), (Cell{18, 18}));
}

TEST(LargeBoards, ItScrollsToTheOtherSidesMoveAndEnterNeverPlaysUnseen) {
  LargeBoard player{view::smallest_window, 19, Scheme::Letter};
  player.send(Entered{Cell{0, 0}});
  EXPECT_THAT(player.screen(), HasSubstr("1(X)"));
  player.type("\r");
  EXPECT_EQ(player.last_move(), (Cell{0, 0}));
  EXPECT_THAT(player.screen(), HasSubstr("[·]"));
}

TEST(LargeBoards, WithoutColourTheCursorNeverHidesTheLastMove) {
  LargeBoard player{{80, 24}, 15, Scheme::Letter};
  player.type("h8\r");
  EXPECT_THAT(player.screen(), HasSubstr("{X}"));
  player.type(up());
  EXPECT_THAT(player.screen(), ContainsRegex(R"(\[·\].*\(X\))"));
}

TEST(LargeBoards, WithColourNoSignsPileUp) {
  for (const view::Size window : {view::smallest_window, view::Size{80, 24}}) {
    SeatedPlayer player{window};
    player.colour = true;
    player.open_match(begin(after_moves(alice_and_bob(), {1, 4, 2, 5, 3})));
    EXPECT_THAT(player.screen(), Not(HasSubstr("*")));
    player.type("u");
    EXPECT_THAT(player.screen(), Not(ContainsRegex(R"(│[({]|[)}]│)")));
  }
}

TEST(LargeBoards, AColumnsLetterWinsDuringARoundAndCtrlGivesTheCommand) {
  LargeBoard player{{80, 24}, 19, Scheme::Letter};
  EXPECT_THAT(player.screen(), HasSubstr("Ctrl-Q quit"));
  player.type("q1\rr2\ru");
  EXPECT_THAT(player.screen(), HasSubstr("Ctrl-R redo"));
  player.type("\x12");
  EXPECT_EQ(player.last_move(), (Cell{1, 17}));
  player.type("\x11y");
  EXPECT_TRUE(player.table->state.ended);
}

TEST(LargeBoards, InAnotherSchemeALetteredCellIsRefused) {
  for (const Scheme scheme : {Scheme::Number, Scheme::Coordinates}) {
    for (const char* typed : {"h8\r", "a8\r"}) {
      LargeBoard player{{120, 24}, 9, scheme};
      player.type(typed);
      EXPECT_EQ(player.last_move(), std::nullopt);
      EXPECT_THAT(player.screen(),
                  AllOf(HasSubstr("is not a"), testing::Not(HasSubstr("--input"))));
    }
  }
}

TEST(LargeBoards, TheFormPicksLetters) {
  SeatedPlayer player;
  player.open_home();
  player.type("\r" + down(2) + left(2) + down(3) + "\r");
  EXPECT_THAT(player.screen(), AllOf(HasSubstr("Five in a row"), HasSubstr("[letter]")));
}

}  // namespace
}  // namespace ttt::test
