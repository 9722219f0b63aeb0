// The engine under the rules in which an extra mark can hurt.

#include <gmock/gmock.h>

#include "engine/mnk/gomoku/plain_proof.hpp"
#include "support/five_in_a_row.hpp"
#include "ttt/engine/engine.hpp"
#include "ttt/view/wording/coach.hpp"

namespace ttt::test {
namespace {

using testing::HasSubstr;

class ExactFive : public testing::TestWithParam<Rule> {};
INSTANTIATE_TEST_SUITE_P(Rules, ExactFive, testing::Values(Rule::Standard, Rule::Renju),
                         [](const auto& it) { return rule_words[it.param]; });

TEST_P(ExactFive, PatternsAgreeWithTheBoardAsMovesAreMade) {
  std::mt19937 random{1};
  for (int sample = 0; sample < 4; ++sample) {
    const Mark main = sample < 3 ? Mark::X : Mark::O;
    Board board{five_under(GetParam())};
    engine::gomoku::PatternBoard patterns{board.state()};
    for (int tries = 0; tries < 120; ++tries) {
      const Cell move{static_cast<int>(random() % 8) + sample * 2, static_cast<int>(random() % 8)};
      const Mark mark = random() % 4 == 0 ? other(main) : main;
      if (const auto next = board.with_turn(mark).play(move); next && !next->is_over()) {
        board = next->with_turn(Mark::X);
        patterns.place(static_cast<engine::Square>(board.rules().index_of(move)), mark);
      }
    }
    for (const Cell cell : free_cells(board)) {
      const auto square = static_cast<engine::Square>(board.rules().index_of(cell));
      ASSERT_EQ(patterns.is_forbidden(square, Mark::X), foul_of(board, cell).has_value());
      for (const Mark mark : both_marks) {
        ASSERT_EQ(patterns.threat(square, mark) == engine::gomoku::Threat::Five,
                  completes_line(board, cell, mark));
      }
    }
    EXPECT_EQ(patterns.opinion(Mark::X),
              engine::gomoku::PatternBoard{board.state()}.opinion(Mark::X));
  }
}

TEST_P(ExactFive, ProofsHoldAgainstAPlainSearch) {
  const ProofsChecked checked = check_proofs(GetParam(), 60, 12, 1);
  EXPECT_THAT(checked.wrong, testing::IsEmpty());
  EXPECT_GT(checked.claims, 20);
}

TEST_P(ExactFive, ShortWinsAreToldExactly) {
  std::mt19937 random{2};
  int wins = 0;
  for (int sample = 0; sample < 40; ++sample) {
    const Board board = walled_patch(GetParam(), 12, random);
    engine::Budget budget{{.nodes = engine::Budget::unlimited}, board.rules()};
    for (const bool to_move : {true, false}) {
      const bool plainly = plainly_wins(board, to_move ? board.turn() : other(board.turn()),
                                        to_move ? 5 : 4, free_cells(board));
      ASSERT_EQ(engine::gomoku::wins_within(board, to_move, to_move ? 3 : 2, budget,
                                            engine::Budget::unlimited),
                plainly)
          << diagram(board);
      wins += plainly ? 1 : 0;
    }
  }
  EXPECT_GT(wins, 3);
}

TEST_P(ExactFive, SixIsNoWinToPlayFor) {
  const Board board = with_marks(GetParam(), "e8 f8 g8 i8 j8", "a1 b1 c1 d1");
  EXPECT_EQ(engine::best_move(board, {.nodes = 1000}, 0).cell, at("e1"));
}

TEST_P(ExactFive, APuzzleHasOneSolution) {
  const Puzzle puzzle = engine::make_puzzle({five_under(GetParam()), 2, 1});
  EXPECT_EQ(puzzle.round.board().rules().rule(), GetParam());
  EXPECT_EQ(engine::solve_puzzle({puzzle.round.board(), puzzle.moves}).size(), 3);
}

TEST(RenjuLevels, NeverTakeAForbiddenCellEvenToBlock) {
  const Board board = five_after(Rule::Renju, trapping_moves).round.board();
  for (const Level level : all_levels) {
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
      EXPECT_NE(engine::choose_move(board, level, {.nodes = 1000}, seed), at("h8"));
    }
  }
}

TEST(RenjuAnalysis, FindsXLostWhereItsBlockIsForbidden) {
  const auto analysis =
      engine::analyze(five_after(Rule::Renju, trapping_moves).round.board(), {.nodes = 1000});
  EXPECT_EQ(analysis.value.proved(), Value::Loss);
  EXPECT_EQ(analysis.proof.line.back(), at("h8"));
}

TEST(RenjuCoach, SaysThatXCannotBlock) {
  Match match = five_after(Rule::Renju, trapping_moves);
  match.round.undo();
  const Hint hint = engine::hint(match.round, {.nodes = 5000});
  EXPECT_THAT(view::hint_line(match, hint, Scheme::Letter),
              HasSubstr("win at h8, which Alice cannot block: that cell is forbidden to X"));
}

TEST(RenjuCoach, NamesAFoulAndNeverAdvisesOne) {
  const Match match = five_after(Rule::Renju, std::string{trapping_moves} + " h8");
  const Review review = engine::review(match.round, {.nodes = 20'000});
  EXPECT_THAT(view::review_line(match, review, 14, Scheme::Letter),
              HasSubstr("makes two fours at once, which is forbidden to X, so O wins"));
  EXPECT_NE(review.positions.at(14).best.at(0).fact.move, at("h8"));
}

}  // namespace
}  // namespace ttt::test
