#include <gmock/gmock.h>

#include "support/table.hpp"

namespace ttt::test {
namespace {

TEST(Controller, ARefusalCostsNoTurnAndTheWinCountsOnce) {
  Table table;
  table.play({1, 4, 2, 5, 4});
  EXPECT_EQ(table.effects, (std::vector<Effect>{Refused{Refusal::Taken, cell(4)}}));
  table.play({3});
  EXPECT_EQ(score(table.state.match), (Score{.wins = {1, 0}}));
  table.play({9});
  EXPECT_EQ(table.refusal(), Refusal::RoundOver);
  EXPECT_EQ(score(table.state.match), (Score{.wins = {1, 0}}));
}

TEST(Controller, TakingBackTheLastMoveTakesBackItsPoint) {
  Table table;
  table.play({1, 2, 3, 5, 4, 6, 8, 7, 9});
  EXPECT_EQ(score(table.state.match), (Score{.draws = 1}));
  table.enter(Verb::Undo);
  EXPECT_EQ(score(table.state.match), Score{});
  table.enter(Verb::Redo);
  EXPECT_EQ(score(table.state.match), (Score{.draws = 1}));
}

TEST(Controller, ANewMoveEndsTheChanceToRedo) {
  Table table;
  table.play({1});
  table.enter(Verb::Undo);
  table.play({2});
  table.enter(Verb::Redo);
  EXPECT_EQ(table.refusal(), Refusal::NothingToRedo);
}

TEST(Controller, TheSideToMoveResignsAndCanThinkBetterOfIt) {
  Table table;
  table.play({5});
  table.enter(Verb::Resign);
  EXPECT_EQ(table.state.match.round.winner(), Mark::X);
  table.enter(Verb::Undo);
  EXPECT_FALSE(table.state.match.round.is_over());
  EXPECT_EQ(table.board(), ".../.X./...");
}

TEST(Controller, ARematchKeepsTheScoreAndAlternatesTheOpener) {
  Table table{begin(alice_and_bob({.start = Start::Alternate, .rounds = 2}))};
  table.enter(Verb::Rematch);
  EXPECT_EQ(table.refusal(), Refusal::RoundInPlay);
  table.play({1, 4, 2, 5, 3});
  EXPECT_TRUE(is_unfinished(table.state.match));
  table.enter(Verb::Rematch);
  table.play({1, 4, 2, 5, 3});
  EXPECT_EQ(score(table.state.match), (Score{.wins = {1, 1}}));
  EXPECT_FALSE(is_unfinished(table.state.match));
  table.enter(Verb::Rematch);
  EXPECT_EQ(table.refusal(), Refusal::MatchOver);
}

/// Plays rounds that X wins, O wins or are drawn, and returns how many the match took.
int rounds_played(int best_of, std::string_view results) {
  Table table{begin(alice_and_bob({.rounds = best_of, .best_of = true}))};
  for (const char result : results) {
    if (result == 'X') {
      table.play({1, 4, 2, 5, 3});
    } else if (result == 'O') {
      table.enter(Verb::Resign);
    } else {
      table.play({1, 2, 3, 5, 4, 6, 8, 7, 9});
    }
    table.enter(Verb::Rematch);
  }
  return is_complete(table.state.match) ? round_number(table.state.match) : 0;
}

TEST(Controller, ABestOfMatchEndsOnceOneSideCannotBeCaught) {
  EXPECT_EQ(rounds_played(3, "XXX"), 2);
  EXPECT_EQ(rounds_played(3, "XOX"), 3);
  EXPECT_EQ(rounds_played(3, "X=O"), 3);
  EXPECT_EQ(rounds_played(4, "OOOO"), 3);
  EXPECT_EQ(rounds_played(5, "X==X="), 4);
  EXPECT_EQ(rounds_played(5, "====="), 5);
}

Command any_command(std::mt19937& random) {
  if (random() % 3 != 0) {
    return Cell{static_cast<int>(random() % 4), static_cast<int>(random() % 4)};
  }
  return any_of<Verb>({Verb::Undo, Verb::Redo, Verb::Resign, Verb::Rematch, Verb::Agree}, random);
}

TEST(Controller, ARefusedCommandLeavesTheGameAsItWas) {
  std::mt19937 random{2};
  Table table;
  int refusals = 0;
  for (int step = 0; step < 5000; ++step) {
    const State before = table.state;
    table.enter(any_command(random));
    ASSERT_EQ(table.refusal().has_value(), table.state == before);
    refusals += table.refusal() ? 1 : 0;
  }
  EXPECT_GT(refusals, 1000);
}

TEST(Controller, UndoThenRedoLeavesTheRoundAsItWas) {
  std::mt19937 random{3};
  Table table;
  int undone = 0;
  for (int step = 0; step < 5000; ++step) {
    table.enter(any_command(random));
    const State before = table.state;
    table.enter(Verb::Undo);
    if (!table.refusal()) {
      table.enter(Verb::Redo);
      ++undone;
    }
    ASSERT_EQ(table.state.match.round, before.match.round);
  }
  EXPECT_GT(undone, 1000);
}

void computer_plays(Table& table, int number) {
  table.send(Found{table.state.search.value().ticket, cell(number)});
}

TEST(ComputerSeat, NobodyMovesForItWhileItThinks) {
  Table table = against_computer();
  table.play({1, 2});
  EXPECT_EQ(table.refusal(), Refusal::OutOfTurn);
  computer_plays(table, 5);
  EXPECT_EQ(table.board(), "X../.O./...");
  EXPECT_EQ(table.state.search, std::nullopt);
}

TEST(ComputerSeat, UndoAndRedoTakeItsReplyAlong) {
  Table table = against_computer();
  table.play({1});
  computer_plays(table, 5);
  table.enter(Verb::Undo);
  EXPECT_EQ(table.board(), ".../.../...");
  table.enter(Verb::Redo);
  EXPECT_EQ(table.board(), "X../.O./...");
  EXPECT_EQ(table.state.search, std::nullopt);
}

TEST(ComputerSeat, ItsOpeningMoveIsNotThePlayersToUndo) {
  Table table = against_computer(Mark::X);
  computer_plays(table, 5);
  table.enter(Verb::Undo);
  EXPECT_EQ(table.refusal(), Refusal::NothingToUndo);
}

TEST(ComputerSeat, AnOutdatedResultIsDropped) {
  Table table = against_computer();
  table.play({1});
  const auto outdated = table.state.search.value().ticket;
  table.enter(Verb::Undo);
  table.play({2});
  table.send(Found{outdated, cell(5)});
  EXPECT_EQ(table.board(), ".X./.../...");
}

TEST(ComputerSeat, ThePersonResignsEvenOnItsTurn) {
  Table table = against_computer();
  table.play({1});
  table.enter(Verb::Resign);
  EXPECT_EQ(table.state.match.round.winner(), Mark::O);
}

TEST(ComputerSeat, TheLevelChangesBetweenRoundsOnly) {
  Table table = against_computer();
  table.play({1});
  table.enter(Level::Hard);
  EXPECT_EQ(table.refusal(), Refusal::RoundInPlay);
  table.enter(Verb::Resign);
  table.enter(Level::Hard);
  EXPECT_EQ(table.state.match.computer.level, Level::Hard);
}

}  // namespace
}  // namespace ttt::test
