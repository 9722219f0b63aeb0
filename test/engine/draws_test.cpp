#include <gmock/gmock.h>

#include "engine/mnk/defence.hpp"
#include "engine/mnk/draws/draw_prover.hpp"
#include "support/minimax.hpp"
#include "support/plain_search.hpp"

namespace ttt::test {
namespace {

bool rules_out_win(const Board& board, Mark attacker) {
  engine::Position searched{board};
  engine::Budget budget{{std::chrono::minutes{10}}, board.rules()};
  engine::draws::DrawProver prover{budget, std::size_t{1} << 16U};
  return prover.rules_out_win(searched, attacker, board.turn());
}

// A soak leaves up to 20 cells free in place of 14.
TEST(DrawProver, NeverRulesOutAWinThatPlainSearchFinds) {
  const auto soak = soak_factor();
  const int samples = 18 * soak.value_or(1);
  std::mt19937 random{9};
  int wins = 0;
  int searched_proofs = 0;
  for (const Rules& shape : {rules(4, 5, 4), rules(5, 5, 4), rules(4, 7, 4), rules(3, 9, 4),
                             rules(5, 6, 4), rules(5, 6, 5)}) {
    PlainSearch plain{shape, std::chrono::hours{10}};
    for (int sample = 0; sample < samples; ++sample) {
      const Board board = quiet_position(shape, 10 + sample % (soak ? 11 : 5), random);
      const int value = plain.value(board);
      for (const Mark attacker : both_marks) {
        const bool truly_wins = value == (attacker == board.turn() ? 1 : -1);
        const bool is_ruled_out = rules_out_win(board, attacker);
        const bool is_paired =
            engine::pairing_defends(engine::Position{board}, attacker, Rules::max_cells);
        ASSERT_FALSE(truly_wins && (is_ruled_out || is_paired))
            << diagram(board) << symbol(board.turn());
        wins += truly_wins ? 1 : 0;
        searched_proofs += is_ruled_out && !is_paired ? 1 : 0;
      }
    }
  }
  EXPECT_GT(wins, 10);
  EXPECT_GT(searched_proofs, 10);
}

TEST(DrawProver, DoesNotRuleOutAPublishedWin) {
  EXPECT_FALSE(rules_out_win(Board{rules(6, 5, 4)}, Mark::X));
  EXPECT_FALSE(rules_out_win(Board{rules(4, 4, 3)}, Mark::X));
}

TEST(DrawProver, ProvesSevenBySevenADrawWithFiveInARow) {
  EXPECT_TRUE(rules_out_win(Board{rules(7, 7, 5)}, Mark::X));
}

TEST(DrawProver, WorksOnTheLastCellsOfALargeBoard) {
  Board board{rules(9, 9, 9)};
  for (int index = 0; index < 20; ++index) {
    board = *board.play(board.rules().cell_at(index * 7 % 81));
  }
  EXPECT_TRUE(rules_out_win(board, Mark::X));
}

TEST(DrawProver, AnAnalysisOfADrawJudgesEveryCell) {
  const engine::Analysis analysis = engine::analyze(Board{rules(6, 6, 5)}, {.nodes = 1'000'000});
  EXPECT_EQ(analysis.value.proved(), Value::Draw);
  for (const engine::Verdict& move : analysis.moves) {
    EXPECT_EQ(move.bounds.proved(), Value::Draw);
  }
}

TEST(DrawProver, AValueThatIsOutOfReachLeavesTimeToJudgeTheCells) {
  const Board board = position("X...O..../X......../X...O..../.........", 4);
  const engine::Analysis analysis = engine::analyze(board, {.nodes = 20'000});
  EXPECT_EQ(analysis.value.proved(), std::nullopt);
  for (const engine::Verdict& move : analysis.moves) {
    EXPECT_EQ(move.bounds.proved() == Value::Loss, (move.cell != Cell{3, 0}));
  }
}

}  // namespace
}  // namespace ttt::test
