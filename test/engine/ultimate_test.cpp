#include <gmock/gmock.h>

#include "engine/ultimate/tree.hpp"
#include "support/minimax.hpp"

namespace ttt::test {
namespace {

using ultimate::BitBoard;

const Rules& nine_boards() {
  static const Rules shape = Rules::of(Game::Ultimate);
  return shape;
}

/// A position in play with at most so many squares left in its open boards.
Board ultimate_endgame(int squares_left, std::mt19937& random) {
  while (true) {
    for (Board board{nine_boards()}; !board.is_over();
         board = *board.play(any_of(legal_moves(board), random))) {
      const BitBoard bits{board};
      int left = 0;
      ultimate::for_each_of(ultimate::all_nine & ~bits.closed,
                            [&](int small) { left += std::popcount(bits.free_on(small)); });
      if (left <= squares_left) {
        return board;
      }
    }
  }
}

TEST(UltimateEngine, ItsBitBoardFollowsTheRules) {
  std::mt19937 random{4};
  for (int game = 0; game < 30; ++game) {
    BitBoard bits;
    for (Board board{nine_boards()}; !board.is_over();) {
      ASSERT_EQ(bits, BitBoard{board});
      const std::vector<Cell> legal = legal_moves(board);
      ASSERT_EQ(bits.wins_at_once(), score_within(board, 1) > 0);
      const Cell move = any_of(legal, random);
      board = *board.play(move);
      bits.play(ultimate::move_of(move));
      ASSERT_EQ(bits.is_lost(), board.winner().has_value());
    }
  }
}

TEST(UltimateEngine, TheNetworkJudgesMirrorImagesAlike) {
  const ultimate::Network network{ultimate::trained_weights};
  std::mt19937 random{5};
  const auto image = [](ultimate::MoveIndex move) {
    return static_cast<ultimate::MoveIndex>(ultimate::mirrored_feature(move, 5));
  };
  const auto play_and_rate = [&](BitBoard& bits, ultimate::MoveIndex move) {
    const ultimate::Network::Rater rater{network, bits};
    bits.play(move);
    return rater.rate(move, bits);
  };
  BitBoard plain;
  BitBoard mirrored;
  for (Board board{nine_boards()}; !board.is_over();) {
    const Cell move = any_of(legal_moves(board), random);
    board = *board.play(move);
    EXPECT_EQ(play_and_rate(plain, ultimate::move_of(move)),
              play_and_rate(mirrored, image(ultimate::move_of(move))));
  }
}

TEST(UltimateEngine, ClaimsOnlyWhatMinimaxConfirmsHoweverSoonItIsStopped) {
  std::mt19937 random{6};
  for (int trial = 0; trial < 60; ++trial) {
    const Board board = ultimate_endgame(7, random);
    for (const std::uint64_t nodes : {0U, 8U, 1'000'000U}) {
      const engine::Analysis analysis = engine::analyze(board, {.nodes = nodes});
      for (const engine::Verdict& move : analysis.moves) {
        const auto value =
            static_cast<Value>(1 - std::clamp(score_within(*board.play(move.cell), 81), -1, 1));
        ASSERT_TRUE(move.bounds.at_least <= value && value <= move.bounds.at_most);
        ASSERT_TRUE(move.bounds.proved() || nodes < 1000);
        ASSERT_TRUE(move.cell != analysis.best || !analysis.value.proved() ||
                    value == analysis.value.proved());
      }
    }
  }
}

TEST(UltimateEngine, KeepsItsTreeFromMoveToMove) {
  const ultimate::Network network{ultimate::trained_weights};
  ultimate::Tree tree{network};
  BitBoard position;
  tree.set_root(position);
  engine::Budget budget{{.nodes = 2000}, nine_boards()};
  tree.search(budget);
  const std::uint32_t visits = tree.best().visits;
  position.play(tree.best().move);
  tree.set_root(position);
  EXPECT_GT(visits, 1);
  EXPECT_EQ(tree.root().visits, visits);
}

TEST(UltimateEngine, EachLevelBeatsTheOneBelow) {
  for (const auto& [weaker, stronger] :
       {std::pair{Level::Easy, Level::Medium}, {Level::Medium, Level::Hard}}) {
    int wins = 0;
    for (std::uint64_t round = 0; round < 6; ++round) {
      const engine::Limits limits{.nodes = 64, .memory = engine::make_memory()};
      Board board{nine_boards(), round % 2 == 0 ? Mark::X : Mark::O};
      for (std::uint64_t seed = round * 1000; !board.is_over(); ++seed) {
        board = *board.play(
            engine::choose_move(board, board.turn() == Mark::X ? stronger : weaker, limits, seed));
      }
      wins += board.winner() == Mark::X ? 1 : 0;
    }
    EXPECT_GE(wins, 5);
  }
}

}  // namespace
}  // namespace ttt::test
