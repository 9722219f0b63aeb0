// What a review says of games whose truth is known.

#include <gmock/gmock.h>

#include "engine/coach/review.hpp"
#include "support/minimax.hpp"
#include "ttt/model/exchange/move_list.hpp"
#include "ttt/view/line/transcript.hpp"
#include "ttt/view/wording/coach.hpp"

namespace ttt::test {
namespace {

using testing::HasSubstr;

Match gomoku_match(std::string_view moves) {
  Match match = alice_and_bob({rules(15, 15, 5)});
  for (const std::string& word : listed_moves(moves, Scheme::Letter, match.terms.rules)) {
    const Board board = match.round.board();
    advance(match, Move{board.turn(), *parse_move(word, Scheme::Letter, board)});
  }
  return match;
}

Match lost_by_move_nine() {
  return gomoku_match("h8 i7 i9 g7 g9 h7 j7 f9 i8 f7 e7 f8 f6 d10 e9 e10 g8 f10 f11 g10 c10 h10");
}

std::string classic_review(std::initializer_list<int> moves) {
  const Match match = after_moves(alice_and_bob(), moves);
  return view::review_text(match, engine::review(match.round, {.nodes = 1'000'000}), Scheme::Number,
                           false);
}

/// The grade of a first move that leaves an even game, where another had so much more.
std::optional<Grade> grade_for_losing(Chances lost, const Rules& shape) {
  const Board start{shape};
  Round round{start};
  round.add({start.turn(), shape.centre(), *start.play(shape.centre())});
  const Prospect better{.fact = {Cell{0, 0}}, .chances = even_chances + lost};
  const Prospect reply{.fact = {legal_moves(round.board()).front()}};
  return engine::verdicts_on(round, {{.best = {better}}, {.best = {reply}}}).moves.front().grade;
}

TEST(Reviews, InFiveInARowCallALossOfTwentyAMistake) {
  EXPECT_EQ(grade_for_losing(19, rules(15, 15, 5)), std::nullopt);
  EXPECT_EQ(grade_for_losing(20, rules(15, 15, 5)), Grade::Mistake);
}

TEST(Reviews, InUltimateCallALossOfTenAMistake) {
  EXPECT_EQ(grade_for_losing(9, Rules::of(Game::Ultimate)), std::nullopt);
  EXPECT_EQ(grade_for_losing(10, Rules::of(Game::Ultimate)), Grade::Mistake);
}

TEST(Reviews, ProveALossAsEarlyAsAHintCould) {
  const Match match = lost_by_move_nine();
  const Review review = engine::review(match.round, {.nodes = 300'000});
  EXPECT_EQ(review.positions.at(9).value.proved(), Value::Win);
  EXPECT_THAT(view::review_text(match, review, Scheme::Letter, false),
              HasSubstr("\nMove 9 was a blunder. Better: "));
}

TEST(Reviews, MarkAWinAtOnceThatWasSkipped) {
  EXPECT_THAT(classic_review({1, 4, 9, 2, 3, 6, 7, 8, 5}),
              HasSubstr("\nMove 5 was a missed win. Better: 5.\n  Playing 5 would have won at"));
}

TEST(Reviews, DoNotSayThatAMoveWinsWhichOnlyStartsAWin) {
  const std::string text = classic_review({5, 2, 8, 1, 3, 7, 4, 6, 9});
  EXPECT_THAT(text, HasSubstr("starts a win that Bob cannot stop."));
  EXPECT_THAT(text, testing::Not(HasSubstr("would have won")));
}

TEST(Reviews, SayJustThatACellWasLeftOpen) {
  EXPECT_THAT(classic_review({1, 4, 2, 5, 9, 8, 7, 6}),
              HasSubstr("\nMove 4 was a mistake. Better: 3.\n"
                        "  This left 3 open for Alice to win.\nMove 5"));
}

TEST(Reviews, GiveTheChancesOfEveryPositionForX) {
  EXPECT_THAT(classic_review({5, 2, 8, 1, 3, 7, 4, 6, 9}),
              HasSubstr("\nChances for X: 50 50 100 50 50 50 50 50 50 50\n"));
}

Chances chances_by(Value value) { return even_chances * static_cast<int>(value); }

void expect_exact_verdicts(const Round& round, Minimax& minimax) {
  const Review review = engine::review(round, {std::chrono::minutes{10}});
  for (std::size_t ply = 0; ply < review.moves.size(); ++ply) {
    const Board& board = round.board_before(ply);
    const Cell move = round.moves()[ply].cell.value();
    const Cell better = review.positions[ply].best.at(0).fact.move;
    ASSERT_EQ(review.positions[ply].chances, chances_by(minimax.value(board)));
    ASSERT_EQ(minimax.value_of(board, better), minimax.value(board));
    const bool is_worse = minimax.value_of(board, move) < minimax.value(board);
    const bool skips_win = !winning_moves(board).empty() && !board.play(move)->winner();
    const bool gives_up = loses_at_once(board, move) && !loses_at_once(board, better);
    ASSERT_EQ(review.moves[ply].grade.has_value(), is_worse || skips_win || gives_up);
  }
}

TEST(Reviews, OnThreeByThreeAreExact) {
  std::mt19937 random{12};
  for (const Game game : {Game::Classic, Game::Misere}) {
    Minimax minimax;
    for (int sample = 0; sample < 100; ++sample) {
      expect_exact_verdicts(random_round(Rules::of(game), random), minimax);
    }
  }
}

TEST(Reviews, GiveEveryLostRoundAMarkedTurningPointOfTheLosers) {
  std::mt19937 random{13};
  for (const Rules& shape : {Rules::of(Game::Ultimate), Rules::of(Game::Misere), rules(9, 9, 5)}) {
    for (int lost = 0; lost < 3;) {
      if (const Round round = random_round(shape, random); round.winner()) {
        const Review review = engine::review(round, {.nodes = 2000});
        EXPECT_NE(round.moves()[review.turning_point.value()].by, round.winner());
        EXPECT_TRUE(review.moves[review.turning_point.value()].grade);
        ++lost;
      }
    }
  }
}

TEST(Reviews, SayWhenTheLoserNeverHadAChance) {
  const Match match = after_moves(alice_and_bob({rules(4, 4, 3)}), {6, 1, 7, 5, 8});
  EXPECT_EQ(view::review_summary(match, engine::review(match.round, {.nodes = 1'000'000})),
            "From the start, X could win whatever O did.");
}

TEST(Reviews, NeverShowAnEstimateAsCertain) {
  const Review review = engine::review(lost_by_move_nine().round, {.nodes = 5000});
  for (const Outlook& position : review.positions) {
    EXPECT_EQ(position.chances == 0, position.value.proved() == Value::Loss);
    EXPECT_EQ(position.chances == all_chances, position.value.proved() == Value::Win);
  }
  EXPECT_FALSE(review.positions.front().value.proved());
}

TEST(Reviews, DeepenUntilTheShownPositionHasItsBestMovesRanked) {
  JudgementOrder order{
      .round = gomoku_match("h8 i7 i9").round, .think = std::chrono::seconds{1}, .shown = 3};
  Judgement judgement;
  for (int step = 0; step < 100 && !judgement.is_final; ++step) {
    judgement = engine::deepen(order, {.nodes = 2000});
    order.known = judgement.alternatives;
  }
  EXPECT_TRUE(judgement.is_final);
  EXPECT_THAT(judgement.review.positions.at(3).best, testing::SizeIs(3));
}

TEST(Analyses, AProvedWinHasItsLineHoweverShortTheTime) {
  const Round round = lost_by_move_nine().round;
  int proved = 0;
  for (std::size_t ply = 9; ply < round.moves().size(); ++ply) {
    for (const std::uint64_t nodes : {100U, 3000U}) {
      Board board = round.board_before(ply);
      const engine::Analysis analysis = engine::analyze(board, {.nodes = nodes});
      for (const Cell move : analysis.proof.line) {
        board = *board.play(move);
      }
      EXPECT_EQ(board.winner() == Mark::O, analysis.value.proved().has_value()) << ply;
      proved += board.is_over() ? 1 : 0;
    }
  }
  EXPECT_GT(proved, 10);
}

}  // namespace
}  // namespace ttt::test
