#include <gmock/gmock.h>

#include "support/games.hpp"
#include "ttt/view/line/transcript.hpp"

namespace ttt::test {
namespace {

using testing::HasSubstr;

std::string reading(std::string_view written) {
  const auto board = parse_position(written);
  return board ? diagram(*board) : board.error();
}

TEST(Diagram, EveryUsualFormGivesTheSamePosition) {
  for (const char* written : {"XO..X....",
                              "XO-,-X-,---",
                              "XO_/_X_/___",
                              "XO.|.X.|...",
                              "xo.;.x.;...",
                              "XO. .X. ...",
                              "XO / X /   ",
                              "XO/ X/",
                              "XO | X |   ",
                              "XO  X    ",
                              " XO. / .X. / ... ",
                              "X,O,.,.,X,.,.,.,.",
                              "X O ./. X ./. . .",
                              "X|O|./.|X|./.|.|.",
                              "XO3/4X6/789",
                              "[[X,O,.],[.,X,.],[.,.,.]]",
                              "XO.\n.X.\n...\n",
                              "XO-\n-X-\n---\n",
                              "XO \n X \n   \n",
                              "\nX O .\r\n. X .\r\n. . .\r\n\n",
                              " X | O |\n---+---+---\n   | X |\n---+---+---\n   |   |\n",
                              "X|O| \n-----\n |X| \n-----\n | | \n",
                              "X|O|-\n-|X|-\n-|-|-\n",
                              "X | O | _\n---|---|---\n_ | X | _\n---|---|---\n_ | _ | _\n",
                              "_X_|_O_|___\n___|_X_|___\n   |   |\n",
                              "+-+-+-+\n|X|O| |\n+-+-+-+\n| |X| |\n+-+-+-+\n| | | |\n+-+-+-+\n",
                              " X │ O │ 3\n───┼───┼───\n 4 │ X │ 6\n───┼───┼───\n 7 │ 8 │ 9\n",
                              "  a b c\n1 X O .\n2 . X .\n3 . . .\n"}) {
    EXPECT_EQ(reading(written), "XO./.X./...") << written;
  }
}

TEST(Diagram, SpacesRoundAFullBoardAreNoCells) {
  for (const char* written : {"XOX/XOO/OXX ", "XOX / XOO / OXX", "X O X\nX O O\nO X X\n"}) {
    EXPECT_EQ(reading(written), "XOX/XOO/OXX") << written;
  }
}

TEST(Diagram, EveryPrintedBoardReadsBack) {
  std::mt19937 random{13};
  for (const Rules& shape :
       {Rules{}, rules(4, 4, 4), rules(3, 5, 3), rules(6, 7, 4), rules(15, 15, 5)}) {
    for (Board board{shape}; !board.is_over();
         board = *board.play(any_of(free_cells(board), random))) {
      for (const Scheme scheme : {Scheme::Number, Scheme::Coordinates, Scheme::Letter}) {
        const std::string printed = view::printed_board(board, scheme_for(shape, scheme));
        ASSERT_EQ(reading(printed), diagram(board)) << printed;
      }
    }
  }
}

TEST(Diagram, WhatIsAmbiguousGetsItsCause) {
  EXPECT_THAT(reading("XO..X......."), HasSubstr("put / between"));
  EXPECT_THAT(reading("X O X O/O X O X/X O X O"), HasSubstr("write . for each free cell"));
  EXPECT_THAT(reading("X0./.X./..."), HasSubstr("\"0\"; write only X, O"));
}

}  // namespace
}  // namespace ttt::test
