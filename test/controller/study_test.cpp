#include "ttt/controller/study/study.hpp"

#include <gmock/gmock.h>

#include "engine/coach/review.hpp"
#include "support/games.hpp"

namespace ttt::test {
namespace {

constexpr std::chrono::minutes enough{10};

Study judged(Study study) {
  take(study, engine::deepen(wanted_judgement(study, enough).value(), {.nodes = 100'000}));
  return study;
}

/// The study after one of the functions that change it.
Study changed(Study study, auto change, auto... arguments) {
  change(study, arguments...);
  return study;
}

/// O errs at move 2, X gives the win back at 3, and O errs again at 6.
Study of_a_win_for_x(PerMark<bool> own_sides = {true, true}) {
  return begin_study(after_moves(alice_and_bob(), {5, 2, 8, 1, 3, 4, 7}), own_sides,
                     Scheme::Number);
}

Study at_move(std::size_t moves) { return changed(judged(of_a_win_for_x()), show_position, moves); }

TEST(Studies, OpenOnThePersonsOwnWorstMoveAlsoAfterAWin) {
  EXPECT_EQ(judged(of_a_win_for_x({true, false})).shown, 3);
}

TEST(Studies, StayWhereThePlayerHasGoneBeforeTheFirstVerdicts) {
  EXPECT_EQ(judged(changed(of_a_win_for_x(), show_position, 5U)).shown, 5);
}

TEST(Studies, TakeMovesForBothSidesAndLeaveTheGameAsItWas) {
  const Study tried = changed(changed(at_move(1), try_move, cell(9)), try_move, cell(1));
  EXPECT_EQ(diagram(tried.board()), "X../.X./..O");
  EXPECT_EQ(tried.game.match, of_a_win_for_x().game.match);
}

TEST(Studies, ComeBackToTheMoveThatWasPlayed) {
  const Study back = changed(changed(at_move(1), try_move, cell(9)), back_to_game);
  EXPECT_EQ(diagram(back.board()), ".O./.X./...");
  EXPECT_FALSE(back.variation);
}

TEST(Studies, FollowTheGameWhenItsOwnMoveIsTried) {
  const Study next = changed(at_move(1), try_move, cell(2));
  EXPECT_EQ(next.shown, 2);
  EXPECT_FALSE(next.variation);
}

/// After the first move, two lines have been tried: 9 and 1, and then 7.
Study with_two_lines() {
  const Study first = changed(changed(at_move(1), try_move, cell(9)), try_move, cell(1));
  return changed(changed(first, show_position, 1U), try_move, cell(7));
}

TEST(Studies, GoRoundTheLinesThatWereTried) {
  Study study = with_two_lines();
  for (const char* board : {".O./.X./...", ".../.X./..O", ".../.X./O.."}) {
    switch_line(study);
    EXPECT_EQ(diagram(study.board()), board);
  }
}

TEST(Studies, WalkATriedLineToItsEnd) {
  const Study again = changed(changed(with_two_lines(), show_position, 1U), try_move, cell(9));
  EXPECT_EQ(diagram(changed(again, show_position, 3U).board()), "X../.X./..O");
}

TEST(Studies, DeleteOnlyTheLineOnTheBoard) {
  const Study study = changed(with_two_lines(), delete_line);
  EXPECT_EQ(study.shown, 1);
  EXPECT_THAT(tree_after(study, 1).next,
              testing::ElementsAre(testing::Field(&MoveTree::move, cell(2)),
                                   testing::Field(&MoveTree::move, cell(9))));
}

TEST(Studies, NeverDeleteTheGame) { EXPECT_EQ(changed(at_move(3), delete_line), at_move(3)); }

TEST(Studies, RefuseATakenCell) {
  const Study next = changed(at_move(1), try_move, cell(5));
  EXPECT_TRUE(next.refused);
  EXPECT_EQ(next.shown, 1);
}

TEST(Studies, PutTheBetterMoveInPlaceOfAMarkedOne) {
  EXPECT_EQ(diagram(changed(at_move(6), try_better_move).board()), "OOX/.X./OX.");
}

TEST(Studies, PlayOnAgainstTheComputerFromTheMoveShown) {
  const MatchRequest request = playing_on(at_move(3), {}).request;
  EXPECT_EQ(diagram(request.opening.value().board()), ".O./.X./.X.");
  EXPECT_EQ(request.computer, (PerMark<bool>{true, false}));
  EXPECT_EQ(request.names.o, name("Bob"));
}

TEST(Studies, WantNoMoreThoughtOnceAllIsProved) {
  EXPECT_EQ(wanted_judgement(judged(judged(of_a_win_for_x())), enough), std::nullopt);
}

}  // namespace

}  // namespace ttt::test
