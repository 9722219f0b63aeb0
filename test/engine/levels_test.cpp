#include <gmock/gmock.h>

#include <functional>
#include <set>
#include <span>

#include "support/minimax.hpp"
#include "ttt/engine/engine.hpp"

namespace ttt::test {
namespace {

using namespace std::chrono_literals;
using Opponent = std::function<Cell(const Board&)>;

/// Out of 100, over 1,000 rounds of which the computer opens half.
double losses_in_100(Level level, const Opponent& opponent) {
  constexpr int rounds = 1000;
  int losses = 0;
  std::uint64_t seed = 0;
  for (int round = 0; round < rounds; ++round) {
    Board board{{}, round % 2 == 0 ? Mark::X : Mark::O};
    while (!board.is_over()) {
      board = *board.play(board.turn() == Mark::X ? engine::choose_move(board, level, {}, ++seed)
                                                  : opponent(board));
    }
    losses += board.winner() == Mark::O ? 1 : 0;
  }
  return 100.0 * losses / rounds;
}

TEST(Levels, EasyAndMediumClearTheirMarksComfortably) {
  std::mt19937 random{5};
  Minimax minimax;
  const Opponent careless = [&](const Board& board) { return any_of(free_cells(board), random); };
  const Opponent perfect = [&](const Board& board) {
    std::vector<Cell> best = free_cells(board);
    std::erase_if(best,
                  [&](Cell at) { return minimax.value_of(board, at) != minimax.value(board); });
    return any_of(best, random);
  };
  const double easy = losses_in_100(Level::Easy, careless);
  const double medium = losses_in_100(Level::Medium, careless);
  const double medium_to_perfect = losses_in_100(Level::Medium, perfect);
  std::cout << "Losses in 100: easy to random " << easy << ", medium to random " << medium
            << ", medium to perfect " << medium_to_perfect << '\n';
  EXPECT_GT(easy, 20);
  EXPECT_LT(medium, easy / 2);
  EXPECT_GT(medium_to_perfect, 15);
}

int losing_replies(Minimax& minimax, const Board& board, Cell move) {
  const Board next = *board.play(move);
  return static_cast<int>(std::ranges::count_if(
      free_cells(next), [&](Cell reply) { return minimax.value_of(next, reply) == Value::Loss; }));
}

// A best move in every position is a best move along every line of play, for both marks.
TEST(Levels, HardNeverLosesWinsSoonestAndSetsTheMostTraps) {
  Minimax minimax;
  std::uint64_t seed = 0;
  for (const Mark opener : both_marks) {
    const std::vector<Board> boards = classic_positions(opener);
    ASSERT_EQ(boards.size(), 4'520);
    for (const Board& board : boards) {
      const Cell move = engine::choose_move(board, Level::Hard, {0ms}, ++seed);
      ASSERT_EQ(minimax.score_of(board, move), minimax.score(board)) << diagram(board);
      for (const Cell rival : free_cells(board)) {
        if (minimax.score(board) == 0 && minimax.score_of(board, rival) == 0) {
          ASSERT_GE(losing_replies(minimax, board, move), losing_replies(minimax, board, rival))
              << diagram(board);
        }
      }
    }
  }
}

bool can_complete(const Board& board, Mark mark) {
  return std::ranges::any_of(free_cells(board),
                             [&](Cell at) { return completes_line(board, at, mark); });
}

TEST(Levels, MediumAlwaysTakesAWinAndElseBlocks) {
  std::uint64_t seed = 0;
  for (const Board& board : classic_positions()) {
    const Cell move = engine::choose_move(board, Level::Medium, {}, ++seed);
    const Mark urgent = can_complete(board, board.turn()) ? board.turn() : other(board.turn());
    ASSERT_EQ(completes_line(board, move, urgent), can_complete(board, urgent)) << diagram(board);
  }
}

TEST(Levels, PlayVariesAndTheSeedRepeatsIt) {
  for (const Level level : {Level::Easy, Level::Medium, Level::Hard}) {
    std::set<Cell> openings;
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
      const Cell move = engine::choose_move(Board{}, level, {}, seed);
      EXPECT_EQ(engine::choose_move(Board{}, level, {}, seed), move);
      openings.insert(move);
    }
    EXPECT_GE(openings.size(), 4);
  }
}

TEST(Levels, EachPlaysLegalMovesToTheEndOnOddBoards) {
  for (const Rules& shape : {rules(3, 20, 3), rules(20, 3, 20), rules(7, 8, 5), rules(9, 9, 9)}) {
    for (const Level level : {Level::Easy, Level::Medium, Level{5}, Level::Hard}) {
      for (Board board{shape}; !board.is_over();) {
        const auto next = board.play(engine::choose_move(board, level, {1ms}, 6));
        ASSERT_TRUE(next) << diagram(board);
        board = *next;
      }
    }
  }
}

TEST(Levels, ThoseBelowTheHighestPayNoHeedToTheClock) {
  std::mt19937 random{6};
  for (const Rules& shape :
       {rules(15, 15, 5), Rules::of(Game::Ultimate), Rules::of(Game::Misere)}) {
    const Board board = random_board(shape, 4, random);
    for (const Level level : std::span{all_levels}.first(level_count - 1)) {
      EXPECT_EQ(engine::choose_move(board, level, {0ms}, 2),
                engine::choose_move(board, level, {10min}, 2));
    }
  }
}

TEST(Levels, TwoStepsUpWinMostGames) {
  std::mt19937_64 random{7};
  for (const Rules& shape : {rules(15, 15, 5), Rules::of(Game::Ultimate)}) {
    for (const std::size_t lower : {0U, 2U}) {
      int wins = 0;
      for (int game = 0; game < 6; ++game) {
        const PerMark<Level> levels{all_levels.at(lower + 2), all_levels.at(lower)};
        Board board{shape, game % 2 == 0 ? Mark::X : Mark::O};
        while (!board.is_over()) {
          board = *board.play(engine::choose_move(board, levels[board.turn()], {}, random()));
        }
        wins += board.winner() == Mark::X ? 1 : 0;
      }
      EXPECT_GE(wins, 4);
    }
  }
}

Match with_results(std::string_view results) {
  Match match = start_match({}, {{name("Alice")}, {name("Computer"), Occupant::Computer}});
  for (const char result : results) {
    if (result == '+') {
      advance(match, LevelChange{next_level(match.computer.level)});
      continue;
    }
    if (match.round.is_over()) {
      advance(match, NextRound{});
    }
    match = result == 'W' ? after_moves(match, {1, 4, 2, 5, 3}) : after(match, EarlyEnd{Mark::X});
  }
  return match;
}

TEST(Levels, TheNextIsSuggestedAfterThreeWinsRunningAtOne) {
  EXPECT_EQ(suggested_level(with_results("LWWW")), Level{4});
  EXPECT_EQ(suggested_level(with_results("WWW+WWW")), Level{5});
  for (const char* results : {"WW", "WWLW", "WWWW", "WWW+", "WW+W", "W+WW", "LLL", "+++++WWW"}) {
    EXPECT_EQ(suggested_level(with_results(results)), std::nullopt) << results;
  }
}

Board large_board(std::initializer_list<Cell> moves) {
  Board board{rules(19, 19, 5)};
  for (const Cell move : moves) {
    board = *board.play(move);
  }
  return board;
}

TEST(Levels, OnALargeBoardHardFindsADoubleThree) {
  const Board board =
      large_board({{9, 7}, {0, 0}, {9, 8}, {0, 18}, {7, 9}, {18, 0}, {8, 9}, {18, 18}});
  const engine::Choice choice = engine::best_move(board, {10min}, 1);
  EXPECT_EQ(choice.cell, (Cell{9, 9}));
  EXPECT_EQ(choice.bounds.proved(), Value::Win);
}

TEST(Levels, OnALargeBoardEveryLevelThatBlocksDoesSoWithNoTimeToThink) {
  const Board board = large_board({{9, 7}, {9, 6}, {9, 8}, {0, 0}, {9, 9}, {0, 18}, {9, 10}});
  for (const Level level : std::span{all_levels}.subspan(2)) {
    EXPECT_EQ(engine::choose_move(board, level, {0ms}, 1), (Cell{9, 11}));
  }
}

}  // namespace
}  // namespace ttt::test
