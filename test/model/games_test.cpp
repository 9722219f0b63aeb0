#include <gmock/gmock.h>

#include "support/games.hpp"
#include "ttt/model/games/games.hpp"
#include "ttt/model/games/ultimate.hpp"
#include "ttt/record/reader.hpp"

namespace ttt::test {
namespace {

using testing::ElementsAre;

std::int64_t sequences(const Board& board, int depth) {
  const std::vector<Cell> moves = legal_moves(board);
  std::int64_t count = depth == 1 ? std::ssize(moves) : 0;
  for (auto move = moves.begin(); depth > 1 && move != moves.end(); ++move) {
    count += sequences(*board.play(*move), depth - 1);
  }
  return count;
}

TEST(Ultimate, HasThePublishedNumbersOfMoveSequences) {
  constexpr std::array published{81, 720, 6336, 55'080, 473'256, 4'020'960, 33'782'544};
#ifdef NDEBUG
  constexpr std::size_t depths = published.size();
#else
  constexpr std::size_t depths = 5;  // Unoptimised, the rest would take minutes.
#endif
  for (std::size_t depth = 0; depth < depths; ++depth) {
    EXPECT_EQ(sequences(Board{Rules::of(Game::Ultimate)}, static_cast<int>(depth) + 1),
              published.at(depth));
  }
}

TEST(Ultimate, TheSquareSendsTheOpponentToItsBoard) {
  const Board board = played(Game::Ultimate, "5-3").round.board();
  EXPECT_EQ(ultimate::only_board(board), 2);
  EXPECT_EQ(board.play(ultimate::cell_of(0, 0)).error(), MoveError::WrongBoard);
}

TEST(Ultimate, AClosedBoardGivesAFreeChoiceOfTheOthers) {
  const Board board = played(Game::Ultimate, "5-1 5 2 5 3 5").round.board();
  EXPECT_EQ(ultimate::owner_of(board, 4), Mark::X);
  EXPECT_EQ(legal_moves(board).size(), 81 - 9 - 3);
  EXPECT_EQ(board.play(ultimate::cell_of(4, 8)).error(), MoveError::BoardClosed);
}

TEST(Ultimate, OnlyThreeWonBoardsInARowWin) {
  std::mt19937 random{1};
  std::set<std::optional<Mark>> results;
  for (int game = 0; game < 100; ++game) {
    const Board end = random_board(Rules::of(Game::Ultimate), 81, random);
    for (const Mark mark : both_marks) {
      EXPECT_EQ(end.winner() == mark, ultimate::has_line(end.state().boards_won[mark]));
    }
    EXPECT_TRUE(end.winner() || end.state().boards_closed == ultimate::all_nine);
    results.insert(end.winner());
  }
  EXPECT_EQ(results.size(), 3);
}

TEST(Ultimate, ACellIsABoardAndASquareAsPeopleTypeThem) {
  const Board board = played(Game::Ultimate, "1-5").round.board();
  for (const char* typed : {"5-3", "53", "5 3", " 5 - 3 ", "3", "５３"}) {
    EXPECT_EQ(*parse_move(typed, Scheme::Number, board), (Cell{3, 5})) << typed;
  }
  for (const char* typed : {"e-c", "EC", "c"}) {
    EXPECT_EQ(*parse_move(typed, Scheme::Letter, board), (Cell{3, 5})) << typed;
  }
  EXPECT_EQ(*parse_move("4,6", Scheme::Coordinates, board), (Cell{3, 5}));
  EXPECT_EQ(parse_move("5-0", Scheme::Number, board).error().kind, CellError::Kind::OffBoard);
  EXPECT_FALSE(parse_move("3", Scheme::Number, Board{board.rules()}));
}

TEST(Vanishing, TheOldestGoesBeforeLinesAreCounted) {
  const Board board = played(Game::Vanishing, "1 4 2 6 8 9").round.board();
  EXPECT_EQ(fading_cell(board), cell(1));
  EXPECT_EQ(board.play(cell(1)).error(), MoveError::Taken);
  EXPECT_EQ(diagram(*board.play(cell(3))), ".XX/O.O/.XO");
  EXPECT_FALSE(board.play(cell(3))->is_over());
  EXPECT_THAT(winning_cells(*board.play(cell(5))), ElementsAre(cell(2), cell(5), cell(8)));
}

TEST(Vanishing, AHundredMovesWithoutAWinnerAreADraw) {
  Board board{Rules::of(Game::Vanishing)};
  constexpr std::array cycle{1, 2, 3, 5, 4, 6, 8, 7};
  for (std::size_t move = 0; !board.is_over(); ++move) {
    board = *board.play(cell(cycle.at(move % cycle.size())));
  }
  EXPECT_EQ(board.move_count(), 100);
  EXPECT_EQ(board.winner(), std::nullopt);
}

TEST(Misere, ThreeInARowLoses) {
  const Board board = played(Game::Misere, "1 4 2 5 3").round.board();
  EXPECT_EQ(board.winner(), Mark::O);
  EXPECT_THAT(winning_cells(board), ElementsAre(cell(1), cell(2), cell(3)));
}

}  // namespace
}  // namespace ttt::test
