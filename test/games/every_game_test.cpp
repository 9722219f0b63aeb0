// What any row of the model's table must be able to do. A game that lacks its row in the engine or
// in the view fails here.

#include <gmock/gmock.h>

#include "support/seated_player.hpp"
#include "ttt/engine/engine.hpp"
#include "ttt/model/games/games.hpp"
#include "ttt/record/reader.hpp"
#include "ttt/view/line/transcript.hpp"

namespace ttt::test {
namespace {

class EveryGame : public testing::TestWithParam<GameRules> {
 protected:
  Rules rules_ = Rules::of(GetParam().game);
};

void expect_consistent(const Board& board) {
  const std::vector<Cell> legal = legal_moves(board);
  EXPECT_EQ(legal.empty(), board.is_over());
  for (const Cell at : board.rules().cells()) {
    ASSERT_EQ(static_cast<bool>(board.play(at)), std::ranges::binary_search(legal, at));
  }
}

TEST_P(EveryGame, KeepsItsInvariantsThroughRandomRounds) {
  std::mt19937 random{2};
  record::Record kept{{alice_and_bob({rules_, Start::Alternate})}};
  for (int round = 0; round < 12; ++round) {
    while (!kept.match.round.is_over()) {
      const Board before = kept.match.round.board();
      expect_consistent(before);
      const Cell move = any_of(legal_moves(before), random);
      for (const Scheme scheme : {Scheme::Number, Scheme::Coordinates, Scheme::Letter}) {
        ASSERT_EQ(*parse_move(label(move, scheme, rules_), scheme, before), move);
      }
      append(kept, Move{before.turn(), move});
      ASSERT_EQ(kept.match.round.board().at(move), before.turn());
      append(kept, Undo{});
      ASSERT_EQ(kept.match.round.board(), before);
      append(kept, Redo{});
    }
    expect_consistent(kept.match.round.board());
    EXPECT_EQ(winning_cells(kept.match.round.board()).empty(), !kept.match.round.winner());
    append(kept, NextRound{});
  }
  EXPECT_EQ(*record::parse_record(to_text(kept)), kept);
}

TEST_P(EveryGame, IsPlayedAtEveryLevelHintedAtAndReviewed) {
  const engine::Limits limits{.nodes = 200};
  Match match = alice_and_bob({rules_});
  for (std::uint64_t move = 0; !match.round.is_over(); ++move) {
    const Board board = match.round.board();
    ASSERT_TRUE(board.play(engine::hint(Round{board}, limits).line.at(0).move));
    const Move chosen{board.turn(),
                      engine::choose_move(board, all_levels.at(move % level_count), limits, move)};
    ASSERT_EQ(check(match, chosen), std::nullopt);
    advance(match, chosen);
  }
  EXPECT_EQ(engine::review(match.round, limits).moves.size(), match.round.moves().size());
}

TEST_P(EveryGame, HasAPuzzleAtTheFirstLevel) {
  const int moves = GetParam().puzzle_lengths.front();
  ASSERT_GE(moves, 1);
  const Puzzle puzzle = engine::make_puzzle({rules_, moves, 1}, {});
  EXPECT_EQ(puzzle.moves, moves);
  EXPECT_EQ(puzzle.round.opening().rules(), rules_);
}

TEST_P(EveryGame, IsShownInBothViews) {
  const State state = begin(after(alice_and_bob({rules_}), Move{Mark::X, rules_.centre()}));
  const std::string move = label(rules_.centre(), Scheme::Number, rules_);
  EXPECT_THAT(view::position_text(state, Scheme::Number), testing::HasSubstr(move + " is X"));
  SeatedPlayer player;
  player.open_match(state);
  EXPECT_THAT(player.screen(), testing::HasSubstr("1. X " + move));
}

INSTANTIATE_TEST_SUITE_P(Games, EveryGame,
                         testing::ValuesIn(all_games().begin(), all_games().end()),
                         [](const auto& row) { return std::string{row.param.word}; });

}  // namespace
}  // namespace ttt::test
