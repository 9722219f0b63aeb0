#include <gmock/gmock.h>

#include "engine/mnk/gomoku/search.hpp"
#include "engine/mnk/solver.hpp"
#include "support/minimax.hpp"
#include "support/plain_search.hpp"

namespace ttt::test {
namespace {

namespace gomoku = engine::gomoku;
using gomoku::Shape;

/// Of the star in the middle, for X. A # is off the board.
Shape shape_in(std::string_view squares) {
  gomoku::Stretch stretch{};
  for (std::size_t at = 0; at < squares.size(); ++at) {
    stretch.x |= (squares[at] == 'X' || squares[at] == '#' ? std::uint64_t{1} : 0) << at;
    stretch.o |= (squares[at] == 'O' || squares[at] == '#' ? std::uint64_t{1} : 0) << at;
  }
  return gomoku::shape_of(stretch, Mark::X, static_cast<int>(squares.size() / 2 + 1));
}

TEST(Shapes, HaveTheirUsualNames) {
  for (const auto& [squares, shape] :
       std::vector<std::pair<std::string, Shape>>{{"XXXX*O...", Shape::Five},
                                                  {".XXX*XX..", Shape::Five},
                                                  {"..XX*X...", Shape::OpenFour},
                                                  {".X.X*X.X.", Shape::OpenFour},
                                                  {".OXX*X...", Shape::Four},
                                                  {"XXX.*....", Shape::Four},
                                                  {"##XX*X...", Shape::Four},
                                                  {"...X*X...", Shape::WideThree},
                                                  {".O.X*X...", Shape::OpenThree},
                                                  {".XX.*....", Shape::OpenThree},
                                                  {".O.X*X.O.", Shape::Three},
                                                  {"..X.*.X..", Shape::Three},
                                                  {"...X*....", Shape::WidestTwo},
                                                  {"..OX*....", Shape::Two},
                                                  {"....*....", Shape::WideOne},
                                                  {"####*....", Shape::One},
                                                  {".OXX*XO..", Shape::Dead},
                                                  {"...XX*XX...", Shape::OpenFour},
                                                  {"X.*..", Shape::Four}}) {
    EXPECT_EQ(shape_in(squares), shape) << squares;
  }
}

/// Random moves in the middle of the board, which give many threats.
Board crowded_board(const Rules& shape, int moves, std::mt19937& random) {
  Board board{shape};
  while (board.move_count() < moves) {
    const Cell move{shape.rows() / 2 - 3 + static_cast<int>(random() % 7),
                    shape.columns() / 2 - 3 + static_cast<int>(random() % 7)};
    if (const auto next = board.play(move); next && winning_moves(*next).empty()) {
      board = *next;
    } else if (random() % 50 == 0) {
      board = Board{shape};
    }
  }
  return board;
}

TEST(PatternBoard, KnowsExactlyWhichSquaresCompleteALine) {
  std::mt19937 random{1};
  int completions = 0;
  for (const Rules& shape :
       {rules(9, 12, 5), rules(20, 5, 5), rules(7, 7, 4), rules(8, 8, 6), rules(3, 20, 3)}) {
    for (int sample = 0; sample < 10; ++sample) {
      const Board board = random_board(shape, 60, random);
      const gomoku::PatternBoard patterns{board.state()};
      for (const Cell at : free_cells(board)) {
        const auto square = static_cast<engine::Square>(shape.index_of(at));
        const bool completes = completes_line(board, at, Mark::O);
        ASSERT_EQ(patterns.threat(square, Mark::O) == gomoku::Threat::Five, completes)
            << diagram(board);
        completions += completes ? 1 : 0;
      }
    }
  }
  EXPECT_GT(completions, 20);
}

TEST(PatternBoard, MovesAndUndoGiveWhatAFreshBoardHas) {
  std::mt19937 random{2};
  for (const Rules& shape : {rules(15, 15, 5), rules(6, 20, 5), rules(9, 9, 6)}) {
    Board board{shape};
    gomoku::PatternBoard patterns{board.state()};
    while (board.move_count() < 60 && !board.is_over()) {
      patterns.place(any_of(gomoku::legal_squares(board), random), other(board.turn()));
      if (random() % 2 == 0) {  // The network catches up only when it is asked.
        std::ignore = patterns.opinion(board.turn());
      }
      patterns.undo();
      const engine::Square square = any_of(gomoku::legal_squares(board), random);
      patterns.place(square, board.turn());
      board = *board.play(shape.cell_at(square));
      gomoku::PatternBoard fresh{board.state()};
      ASSERT_EQ(patterns.opinion(Mark::X), fresh.opinion(Mark::X));
      ASSERT_EQ(patterns.hash(Mark::O), fresh.hash(Mark::O));
      ASSERT_EQ(patterns.best_threat(Mark::O), fresh.best_threat(Mark::O));
    }
  }
}

gomoku::Stretch stretch_round(const Board& board, Cell middle, Direction direction) {
  gomoku::Stretch stretch{};
  for (int place = 0; place < 9; ++place) {
    const Cell at = stepped(middle, direction, place - 4);
    for (const Mark mark : both_marks) {
      const bool is_set = !board.rules().contains(at) || board.at(at) == mark;
      stretch[mark] |= (is_set ? std::uint64_t{1} : 0) << place;
    }
  }
  return stretch;
}

TEST(PatternBoard, ItsProfilesTellTheShapesThatTheBoardHas) {
  std::mt19937 random{5};
  for (int sample = 0; sample < 20; ++sample) {
    const Board board = random_board(rules(8, 11, 5), 40, random);
    const gomoku::PatternBoard patterns{board.state()};
    for (const engine::Square square : gomoku::legal_squares(board)) {
      for (std::size_t direction = 0; direction < gomoku::directions; ++direction) {
        const gomoku::Stretch stretch =
            stretch_round(board, board.rules().cell_at(square), line_directions.at(direction));
        ASSERT_EQ(patterns.sight(square).at(direction), gomoku::profile_of(stretch, 5));
        ASSERT_EQ(patterns.shape(square, Mark::O, direction), gomoku::shape_of(stretch, Mark::O, 5))
            << diagram(board) << ' ' << square;
      }
    }
  }
}

TEST(Threats, FollowFromTheForcesOfFourShapes) {
  using enum Shape;
  using gomoku::Threat;
  for (const auto& [shapes, threat] : std::vector<std::pair<std::array<Shape, 4>, Threat>>{
           {{Three, Three, Three, Three}, Threat::None},
           {{OpenThree, Three, Three, Three}, Threat::OpenThree},
           {{OpenThree, WideThree, Dead, Dead}, Threat::DoubleThree},
           {{WideThree, WideThree, WideThree, WideThree}, Threat::DoubleThree},
           {{Four, WidestTwo, WidestTwo, WidestTwo}, Threat::Four},
           {{Four, Three, Three, Three}, Threat::FourAndMore},
           {{Four, OpenThree, OpenThree, OpenThree}, Threat::FourThree},
           {{Four, Four, Dead, Dead}, Threat::OpenFour},
           {{OpenFour, OpenFour, OpenFour, OpenFour}, Threat::OpenFour},
           {{Five, Five, Five, Five}, Threat::Five}}) {
    std::size_t force = 0;
    for (const Shape shape : shapes) {
      force += gomoku::force_of(shape);
    }
    EXPECT_EQ(gomoku::threats_by_force.at(force), threat) << force;
  }
}

int estimate_of(const BoardState& state) {
  gomoku::PatternBoard patterns{state};
  return patterns.network().score(patterns.opinion(state.turn));
}

TEST(Network, JudgesAPositionAlikeWhenItIsMirroredAndTheSidesAreSwapped) {
  std::mt19937 random{6};
  for (int sample = 0; sample < 20; ++sample) {
    const Board board = crowded_board(rules(12, 12, 5), 5 + sample, random);
    BoardState mirrored{board.rules()};
    mirrored.turn = other(board.turn());
    for (const Cell at : board.rules().cells()) {
      if (const auto mark = board.at(at)) {
        mirrored.marks[other(*mark)].set(
            static_cast<std::size_t>(board.rules().index_of({at.column, 11 - at.row})));
      }
    }
    ASSERT_EQ(estimate_of(mirrored), estimate_of(board.state())) << diagram(board);
  }
}

gomoku::Result searched(const Board& board, std::uint64_t nodes, gomoku::Transpositions& table) {
  engine::Budget budget{{.nodes = nodes}, board.rules()};
  return gomoku::search(board.state(), gomoku::legal_squares(board), table, budget);
}

TEST(SelectiveSearch, WhatItProvesAgreesWithPlainSearch) {
  std::mt19937 random{3};
  gomoku::Transpositions table{256};  // So small that entries evict each other, and for all rules.
  int wins = 0;
  int losses = 0;
  for (const Rules& shape :
       {rules(5, 5, 4), rules(4, 8, 4), rules(5, 6, 4), rules(5, 6, 5), rules(3, 7, 3)}) {
    PlainSearch plain{shape, std::chrono::hours{10}};
    for (int sample = 0; sample < 12 * soak_factor().value_or(1); ++sample) {
      const Board board = quiet_position(shape, 10 + sample % 6, random);
      for (const gomoku::RootMove& move : searched(board, 100 + random() % 5000, table).moves) {
        if (move.wins_in_plies || move.loses_in_plies) {
          ASSERT_EQ(plain.value(*board.play(shape.cell_at(move.square))),
                    move.wins_in_plies ? -1 : 1)
              << diagram(board) << symbol(board.turn()) << move.square;
          ++(move.wins_in_plies ? wins : losses);
        }
      }
    }
  }
  EXPECT_GT(wins, 10);
  EXPECT_GT(losses, 10);
}

// The solver shares no code with the search, and is itself checked against minimax.
TEST(SelectiveSearch, OnALargeBoardTheSolverConfirmsItsProofsAndTheirLengths) {
  std::mt19937 random{4};
  gomoku::Transpositions table{1U << 12U};
  int confirmed = 0;
  for (int sample = 0; sample < 20 * soak_factor().value_or(1); ++sample) {
    const Board board = crowded_board(rules(11, 11, 5), 12 + sample % 10, random);
    engine::Position position{board};
    engine::Budget budget{{std::chrono::minutes{10}}, board.rules()};
    engine::Solver solver{position, budget, 1U << 14U};
    for (const gomoku::RootMove& move : searched(board, 3000, table).moves) {
      const auto plies = move.wins_in_plies ? move.wins_in_plies : move.loses_in_plies;
      if (plies > 1 && plies < 10) {
        const engine::Trial trial{position, move.square, board.turn()};
        const Mark winner = move.wins_in_plies ? board.turn() : other(board.turn());
        const auto answer = solver.answer({winner, other(board.turn()), *plies / 2}, 5000);
        ASSERT_NE(answer, false) << diagram(board) << ' ' << move.square;
        confirmed += answer ? 1 : 0;
      }
    }
  }
  EXPECT_GT(confirmed, 200);
}

Board fifteen(std::string_view moves) {
  Board board{rules(15, 15, 5)};
  for (const std::string& word : text::split_list(std::string{moves})) {
    board = *board.play(*parse_move(word, Scheme::Letter, board));
  }
  return board;
}

TEST(Network, PrefersMarksThatWorkTogetherToMarksInTheCorners) {
  EXPECT_GT(estimate_of(fifteen("h8 a1 i9 o1").state()), gomoku::score_unit);
  EXPECT_LT(estimate_of(fifteen("a1 h8 o1 i9 a15 g8").state()), -gomoku::score_unit);
}

TEST(SelectiveSearch, ItsForecastIsALegalLineFromTheChosenMove) {
  Board board = fifteen("b2 c3 d2");
  const engine::Choice choice = engine::best_move(board, {.nodes = 10'000}, 0);
  ASSERT_GT(choice.forecast.line.size(), 2);
  EXPECT_EQ(choice.forecast.line.front(), choice.cell);
  for (const Cell move : choice.forecast.line) {
    ASSERT_TRUE(board.play(move));
    board = *board.play(move);
  }
}

TEST(SelectiveSearch, AnEvenPositionGetsARankingAndNoClaim) {
  const engine::Analysis analysis = engine::analyze(fifteen("b2 c3 d2"), {.nodes = 20'000});
  EXPECT_EQ(analysis.value.proved(), std::nullopt);
  EXPECT_EQ(analysis.ranking.size(), 5);
}

TEST(SelectiveSearch, ALimitOfNodesOrOfDepthRepeatsItsMove) {
  const Board board = fifteen("h8 i9 j8 g7");
  for (const engine::Limits& limits :
       {engine::Limits{.nodes = 5000},
        engine::Limits{.think = std::chrono::minutes{10}, .depth = 4}}) {
    EXPECT_EQ(engine::best_move(board, limits, 1).cell, engine::best_move(board, limits, 1).cell);
  }
}

TEST(SelectiveSearch, AProvedWinIsPlayedOutToALine) {
  Board board = fifteen("h8 a1 i9 a15 h9 o1");
  gomoku::Transpositions table{1U << 16U};
  engine::Budget budget{{.nodes = 1'000'000}, board.rules()};
  for (const Cell move : gomoku::winning_line(board, Mark::X, table, budget)) {
    board = *board.play(move);
  }
  EXPECT_EQ(board.winner(), Mark::X);
}

TEST(SelectiveSearch, ItsTableServesTheNextMove) {
  const Board board = fifteen("h8 a1 i9 a15 g10 o1");
  const engine::Limits kept{.nodes = 200'000, .memory = engine::make_memory()};
  ASSERT_EQ(engine::best_move(board, kept, 0).value.proved(), Value::Win);
  EXPECT_EQ(engine::best_move(board, {.nodes = 128, .memory = kept.memory}, 0).value.proved(),
            Value::Win);
  EXPECT_EQ(engine::best_move(board, {.nodes = 128}, 0).value.proved(), std::nullopt);
}

}  // namespace
}  // namespace ttt::test
