#include "controller/study/study.hpp"

#include <gmock/gmock.h>

#include "engine/coach/review.hpp"
#include "support/games.hpp"

namespace ttt::test {
namespace {

constexpr std::chrono::minutes enough{10};

Study judged(const Study& study) {
  return update(study, engine::deepen(wanted_judgement(study, enough).value(), {.nodes = 100'000}));
}

/// O errs at move 2, X gives the win back at 3, and O errs again at 6.
Study of_a_win_for_x(PerMark<bool> own_sides = {true, true}) {
  return begin_study(after_moves(alice_and_bob(), {5, 2, 8, 1, 3, 4, 7}), own_sides,
                     Scheme::Number);
}

Study at_move(std::size_t moves) { return update(judged(of_a_win_for_x()), ShowPosition{moves}); }

TEST(Studies, OpenOnThePersonsOwnWorstMoveAlsoAfterAWin) {
  EXPECT_EQ(judged(of_a_win_for_x({true, false})).shown, 3);
}

TEST(Studies, StayWhereThePlayerHasGoneBeforeTheFirstVerdicts) {
  EXPECT_EQ(judged(update(of_a_win_for_x(), ShowPosition{5})).shown, 5);
}

TEST(Studies, TakeMovesForBothSidesAndLeaveTheGameAsItWas) {
  const Study tried = update(update(at_move(1), TryMove{cell(9)}), TryMove{cell(1)});
  EXPECT_EQ(diagram(tried.board()), "X../.X./..O");
  EXPECT_EQ(tried.game.match, of_a_win_for_x().game.match);
}

TEST(Studies, ComeBackToTheMoveThatWasPlayed) {
  const Study back = update(update(at_move(1), TryMove{cell(9)}), StudyVerb::BackToGame);
  EXPECT_EQ(diagram(back.board()), ".O./.X./...");
  EXPECT_FALSE(back.variation);
}

TEST(Studies, FollowTheGameWhenItsOwnMoveIsTried) {
  const Study next = update(at_move(1), TryMove{cell(2)});
  EXPECT_EQ(next.shown, 2);
  EXPECT_FALSE(next.variation);
}

TEST(Studies, RefuseATakenCell) {
  const Study next = update(at_move(1), TryMove{cell(5)});
  EXPECT_TRUE(next.refused);
  EXPECT_EQ(next.shown, 1);
}

TEST(Studies, PutTheBetterMoveInPlaceOfAMarkedOne) {
  EXPECT_EQ(diagram(update(at_move(6), StudyVerb::BetterMove).board()), "OOX/.X./OX.");
}

TEST(Studies, PlayOnAgainstTheComputerFromTheMoveShown) {
  const Plan plan = playing_on(at_move(3), {}).plan;
  EXPECT_EQ(diagram(plan.opening.value().board()), ".O./.X./.X.");
  EXPECT_EQ(plan.computer, (PerMark<bool>{true, false}));
  EXPECT_EQ(plan.names.o, name("Bob"));
}

TEST(Studies, WantNoMoreThoughtOnceAllIsProved) {
  EXPECT_EQ(wanted_judgement(judged(judged(of_a_win_for_x())), enough), std::nullopt);
}

}  // namespace
}  // namespace ttt::test
