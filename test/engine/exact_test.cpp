#include <gmock/gmock.h>

#include <map>

#include "engine/exact/solution.hpp"
#include "engine/mnk/deliberation.hpp"
#include "support/minimax.hpp"

namespace ttt::test {
namespace {

using engine::Ending;
using engine::ending_after;
using engine::ending_of;

TEST(ExactSolver, VanishingHasThePublishedValues) {
  std::vector<Board> level{Board{Rules::of(Game::Vanishing)}};
  std::set<std::pair<std::array<std::uint8_t, 6>, Mark>> seen;
  std::map<Value, int> counts;
  while (!level.empty()) {
    for (const Board& board : std::exchange(level, {})) {
      ++counts[ending_of(board).value];
      for (const Cell move : legal_moves(board)) {
        const Board next = *board.play(move);
        if (!next.is_over() && seen.emplace(next.state().recent, next.turn()).second) {
          level.push_back(next);
        }
      }
    }
  }
  EXPECT_EQ(counts, (std::map<Value, int>{
                        {Value::Win, 78'613}, {Value::Loss, 24'268}, {Value::Draw, 13'193}}));
}

TEST(ExactSolver, VanishingIsWonInThirteenAndOnlyFromAnEdge) {
  const Board empty{Rules::of(Game::Vanishing)};
  EXPECT_EQ(ending_of(empty), (Ending{Value::Win, 13}));
  for (int number = 1; number <= 9; ++number) {
    EXPECT_EQ(ending_after(empty, cell(number)).value == Value::Win, number % 2 == 0) << number;
  }
}

TEST(ExactSolver, MisereIsDrawnOnlyFromTheCentre) {
  for (const engine::Verdict& move : engine::analyze(Board{Rules::of(Game::Misere)}, {}).moves) {
    EXPECT_EQ(move.bounds.proved(), move.cell == cell(5) ? Value::Draw : Value::Loss);
  }
}

TEST(ExactSolver, InMisereHardWinsFastestAndLosesSlowestEverywhere) {
  for (const Board& board : classic_positions(Mark::O, Game::Misere)) {
    if (board.move_count() >= 3) {
      const Cell move = engine::choose_move(board, Level::Hard, {}, 1);
      ASSERT_EQ(-score_within(*board.play(move), 9), score_within(board, 9)) << diagram(board);
    }
  }
}

TEST(ExactSolver, NearTheMoveLimitItAgreesWithMinimax) {
  std::mt19937 random{3};
  std::set<Value> met;
  for (int trial = 0; trial < 40; ++trial) {
    Board board{Rules::of(Game::Vanishing)};
    while (board.move_count() < 94 + trial % 6) {
      const Board next = *board.play(any_of(legal_moves(board), random));
      board = next.is_over() ? board : next;
    }
    const int score = score_within(board, 100);
    const Ending ending = ending_of(board);
    ASSERT_EQ(score,
              (static_cast<int>(ending.value) - 1) * (1000 - board.move_count() - ending.plies));
    ASSERT_EQ(-score_within(*board.play(engine::best_move(board, {}, 0).cell), 100), score);
    met.insert(ending.value);
  }
  EXPECT_EQ(met.size(), 3);
}

TEST(ExactSolver, EachLevelBeatsTheOneBelow) {
  for (const Game game : {Game::Misere, Game::Vanishing}) {
    for (const auto& [weaker, stronger] :
         {std::pair{Level::Easy, Level::Medium}, {Level::Medium, Level::Hard}}) {
      PerMark<int> wins{};
      for (std::uint64_t round = 0; round < 100; ++round) {
        Board board{Rules::of(game), round % 2 == 0 ? Mark::X : Mark::O};
        for (std::uint64_t seed = round * 1000; !board.is_over(); ++seed) {
          board = *board.play(
              engine::choose_move(board, board.turn() == Mark::X ? stronger : weaker, {}, seed));
        }
        wins[board.winner().value_or(Mark::X)] += board.winner() ? 1 : 0;
      }
      EXPECT_GT(wins.x, wins.o + 15);
    }
  }
}

TEST(LineSolver, RefusesTheGamesThatItWouldMisjudge) {
  for (const Game game : {Game::Ultimate, Game::Misere, Game::Vanishing}) {
    EXPECT_THROW(engine::Deliberation(Board{Rules::of(game)}, {}, 0), std::invalid_argument);
  }
}

}  // namespace
}  // namespace ttt::test
