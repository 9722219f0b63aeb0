// Games as people pass them on.

#include "app/study/import.hpp"

#include <gmock/gmock.h>

#include "support/games.hpp"
#include "ttt/model/exchange/position_text.hpp"
#include "ttt/model/exchange/written_game.hpp"
#include "ttt/model/games/games.hpp"
#include "ttt/view/wording/places.hpp"
#include "view/screen/drawing/drawing.hpp"

namespace ttt::test {
namespace {

using view::repeated;

Result<Match, std::string> imported(const std::string& text, const Rules& shape = {}) {
  const auto game = app::read_game(text, {{.terms = {shape}}});
  return game ? Result<Match, std::string>{game->match} : game.error();
}

/// The board's size and the moves, as row and column, or else the cause.
std::string reading_of(const std::string& text, const Rules& shape = {}) {
  const auto match = imported(text, shape);
  if (!match) {
    return match.error();
  }
  std::string moves = to_string(match->terms.rules.size()) + ":";
  for (const Step& step : match->round.moves()) {
    moves += " " + label(step.cell.value(), Scheme::Coordinates, match->terms.rules);
  }
  return moves;
}

std::string remark_on(const std::string& text) { return app::read_game(text, {})->remark; }

TEST(Imports, ReadEveryFormOfAGameOfFiveInARowAlike) {
  for (const char* text : {
           "h8 i7 i10",
           "H8I7I10",
           "1. h8 i7 2. i10",
           "1.h8 i7\n2.i10\n",
           "1) h8 2) i7 3) i10",
           "h8,i7,i10",
           "h8, i7, i10.",
           "h8;i7; i10",
           "Moves: h8 i7 i10",
           "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,312\n9,10,47\npbrain-a.exe\n1,1,1\n",
           "Piskvorky 15x15, 11:11, 0\r\n8,8,0\r\n9,7,0\r\n9,10,0\r\n-1\r\n",
           "Piskvorky 15x15, 0:0, 0\n8,8\n9,7\n9,10\nAnn\nBob\n-1\n1,Freestyle\n",
           "(;GM[4]RU[Freestyle];B[hh];W[ig];B[ij])",
           "(;GM[4]RU[0];B[hh];W[ig];B[ij])",
           "(;GM[4]SZ[15];B[hh];W[ig];B[ij])",
           "(; GaMe[4] ;Black [hh] ;White[ig] ;Black[ij])",
           "(;FF[4]GM[4]C[a (note\\] ;B[aa\\]]\n;B[hh](;W[ig](;B[ij])(;B[aa]))(;W[bb]))",
           "ttt study --game gomoku --moves \"h8 i7 i10\"",
       }) {
    EXPECT_EQ(reading_of(text), "15x15: 8,8 7,9 10,9") << text;
  }
}

TEST(Imports, ReadRowAndColumnInEveryScheme) {
  EXPECT_EQ(reading_of("Moves: 9,10 9,8", rules(15, 15, 5)), "15x15: 9,10 9,8");
  EXPECT_EQ(reading_of("2,2 1,3"), "3x3: 2,2 1,3");
  EXPECT_EQ(reading_of("5,5 4,4", Rules::of(Game::Ultimate)), "9x9: 5,5 4,4");
}

TEST(Imports, ReadNumbersHoweverTheyAreParted) {
  for (const char* text : {"5 1 9", "519", "5,1,9", "1. 5 1 2. 9"}) {
    EXPECT_EQ(reading_of(text), "3x3: 2,2 1,1 3,3") << text;
  }
  for (const char* text : {"5-5 5-1", "1. 5-5 5-1", "5-5,5-1", "5-55-1"}) {
    EXPECT_EQ(reading_of(text), "9x9: 5,5 4,4") << text;
  }
}

TEST(Imports, ReadBoardsOfTwentyASideAndOblongOnes) {
  EXPECT_EQ(reading_of("Piskvorky 20x20, 11:11, 0\n20,19,0\n"), "20x20: 19,20");
  EXPECT_EQ(reading_of("Piskvorky 20x10, 11:11, 0\n20,9,0\n"), "10x20: 9,20");
  EXPECT_EQ(reading_of("(;GM[4]SZ[20:10];B[ti])"), "10x20: 9,20");
}

TEST(Imports, KeepTheNameThatADiagramsLabelsGiveEachMark) {
  const auto match = imported(
      "   A B C D E\n 5 . . . . . 5\n 4 . . . O . 4\n 3 . . + . . 3\n 2 . . . . . 2\n"
      " 1 . X . . . 1\n   A B C D E\n");
  EXPECT_EQ(diagram(match->round.board()), ".X.../...../...../...O./.....");
}

TEST(Imports, NameTheCauseAndThePlaceOfWhatIsWrong) {
  const std::string empty = "........./........./........./........./........./........./";
  for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
           {"h8 i7 h8", "move 3: h8 is taken"},
           {"h8 i7 z99", "move 3: "},
           {"Moves: 9,10 9,8", "is off a board of 3x3; give the game's with --game or --size"},
           {"5-5 1-1", "move 2: "},
           {"1 4 2 5 3 6", "move 6: "},
           {"Piskvorky\n8,8,0", "line 1: the board's size is missing"},
           {"Piskvorky 21x21, 11:11, 0", "line 1: "},
           {"Piskvorky 15x15, 11:11, 0\n8,8,0\n16,1,0", "move 2: "},
           {"Piskvorky 15x15, 0:0, 0\n8,8,0\n9,9,0\nseven,7,0\n6,6,0\n-1", "line 4: "},
           {"Piskvorky 20x20, 0:0, 0\n8,8,0\n-1\n1,Renju", "renju is played on 15x15"},
           {"(;GM[4]RU[Renju];W[hh])", "O opens, and in renju X does"},
           {"(;GM[4]RU[Caro];B[hh])", "the rule \"Caro\""},
           {"x o" + repeated("\nx", 8000), "it has 8001 rows"},
           {repeated("x o ", 20'000), "the limit is 64 KiB"},
           {"(;GM[4]" + repeated(";B[aa];W[aa]", 80'000) + ")", "move 2: "},
           {"(;GM[3]SZ[8];B[aa])", "another game than five in a row"},
           {"(;GM[4];B[hh];B[aa])", "move 2: B moves twice running"},
           {"(;GM[4];B[hh];W[];B[aa])", "move 2: a player may not pass"},
           {"(;GM[4];B[aa];AB[hh])", "after move 1: AB changes the board"},
           {"(;GM[4]AB[hz])", "no cell of the board"},
           {"(;GM[4]\n;B[hh", "line 2: a [ is never closed"},
           {"(;GM[4];B[hh]", "before its last ( is closed"},
           {"(;GM[4]" + std::string(max_sgf_nesting, '('), "nested more than 1000 deep"},
           {empty + "........./........./xx....... o -", "the counts of marks are wrong"},
           {empty + "........./........./x....... o 1", "board 9 is "},
           {empty + "........./........./x........ o 2", "no move of X can have led to board 2"},
       }) {
    EXPECT_THAT(reading_of(text), testing::HasSubstr(cause)) << text;
  }
}

TEST(Imports, APsqFileSaysWhoOpened) {
  EXPECT_EQ(imported("Piskvorky 15x15, 0:0, 1\n8,8,0\n")->round.board().at({7, 7}), Mark::O);
}

TEST(Imports, ANameIsKeptAsFarAsItCanBe) {
  for (const auto& [written, kept] : std::vector<std::pair<std::string, std::string>>{
           {"Anna \\\nBerg", "Anna Berg"},
           {"Carl\nDahl", "Carl Dahl"},
           {"J\xF6rg", "J\uFFFDrg"},
           {std::string(70, 'a'), std::string(64, 'a')}}) {
    EXPECT_EQ(imported("(;GM[4]PB[" + written + "];B[hh])")->seats.x.name, name(kept));
  }
}

TEST(Imports, AResultThatTheBoardDoesNotShowIsTold) {
  for (const auto& [result, remark] :
       std::vector<std::pair<std::string, std::string>>{{"W+R", "Bob (O) won by resignation."},
                                                        {"W+Time", "Bob (O) won on time."},
                                                        {"W+", "Bob (O) won."},
                                                        {"Draw", "a draw."},
                                                        {"Void", "\"Void\"."}}) {
    EXPECT_EQ(remark_on("(;GM[4]PW[Bob]RE[" + result + "];B[hh])"), "The file's result: " + remark);
  }
  EXPECT_EQ(imported("(;GM[4]RE[W+Resign];B[hh])")->round.early_ending(), Ending::Resigns);
}

TEST(Imports, AGridOfSmallBoardsIsUltimate) {
  const std::string empty = "... ... ...\n";
  const std::string spaced = "X.. ... ...\n.O. ... ...\n" + empty + "\n... O.. ...\n... .X. ...\n" +
                             empty + "\n" + repeated(empty, 3);
  const std::string expected =
      "x...o..../........./........./........./o...x..../........./........./........./......... x "
      "-";
  std::string barred = spaced;
  std::ranges::replace(barred, ' ', '|');
  std::string bare = spaced;
  std::erase(bare, ' ');
  for (const std::string& text : {spaced, barred, bare}) {
    EXPECT_EQ(position_text(imported(text)->round.board()), expected) << text;
    EXPECT_THAT(remark_on(text), testing::HasSubstr(expected));
  }
}

TEST(Imports, AnyOtherGridOfNineIsUltimateOnlyOnRequest) {
  const std::string grid = "X . . . . . . . .\n" + repeated(". . . . . . . . .\n", 8);
  EXPECT_EQ(imported(grid)->terms.rules, rules(9, 9, 5));
  EXPECT_EQ(imported(grid, Rules::of(Game::Ultimate))->terms.rules, Rules::of(Game::Ultimate));
}

TEST(Imports, AnUltimatePositionHasTheMovesOfTheGameThatLedToIt) {
  std::mt19937 random{14};
  for (int moves = 1; moves < 70; ++moves) {
    const Board board = random_board(Rules::of(Game::Ultimate), moves, random);
    const Board read = imported(position_text(board))->round.board();
    EXPECT_EQ(diagram(read), diagram(board));
    EXPECT_EQ(legal_moves(read), legal_moves(board));
    EXPECT_EQ(read.winner(), board.winner());
  }
}

TEST(Exports, OpenAgainToTheSameMoves) {
  std::mt19937 random{15};
  for (const Rules& shape : {rules(15, 15, 5), rules(20, 20, 5), rules(7, 12, 5)}) {
    Match match = alice_and_bob({shape});
    match.round = random_round(shape, random);
    EXPECT_EQ(imported(to_sgf(match))->round, match.round);
    EXPECT_EQ(imported(to_psq(match))->round, match.round);
  }
}

TEST(Exports, APsqFileNamesTheLevelsAndTheOpener) {
  const Match match = start_match({rules(15, 15, 5), Start::O},
                                  {{name("Alice")}, {name("C"), Occupant::Computer}}, {Level{5}});
  EXPECT_EQ(to_psq(match), "Piskvorky 15x15, 0:5, 1\n-1\n");
}

TEST(Exports, KeepANameThatHoldsBrackets) {
  const Match match = start_match({rules(15, 15, 5)}, {{name("A]lice\\")}, {name("(;B[aa])")}});
  EXPECT_EQ(imported(to_sgf(match))->seats, match.seats);
}

TEST(Exports, TheLineToSendOpensTheSameRoundInEveryGame) {
  std::mt19937 random{16};
  for (const NamedGame& game : named_games()) {
    const Round round = random_round(game.rules, random);
    EXPECT_EQ(imported(view::study_command(round))->round, round) << game.name;
  }
}

TEST(Exports, TheLineToSendKeepsAPositionThatWasSetUpAndTheMovesAfterIt) {
  Round round{position("XO./.../...")};
  round.add({Mark::X, cell(5), *round.board().play(cell(5))});
  EXPECT_EQ(imported(view::study_command(round))->round, round);
}

}  // namespace
}  // namespace ttt::test
