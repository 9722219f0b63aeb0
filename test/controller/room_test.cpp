#include <gmock/gmock.h>

#include "support/table.hpp"

namespace ttt::test {
namespace {

TEST(RoomRules, NobodyMovesOutOfTurn) {
  Table host = seated_in_room(host_mark);
  host.send(GuestAsked{cell(1)});
  EXPECT_EQ(host.refusal(), Refusal::OutOfTurn);
  host.play({5, 1});
  EXPECT_EQ(host.refusal(), Refusal::OutOfTurn);
  host.send(GuestAsked{cell(1)});
  EXPECT_EQ(host.board(), "O../.X./...");
}

TEST(RoomRules, AWatcherChangesNothing) {
  Table watcher = seated_in_room(std::nullopt, {5});
  for (const Command& command : std::vector<Command>{cell(1), Verb::Undo, Verb::Resign}) {
    watcher.enter(command);
    EXPECT_EQ(watcher.refusal(), Refusal::NoSeat);
  }
}

TEST(RoomRules, UndoNeedsTheOthersConsent) {
  Table host = seated_in_room(host_mark, {5});
  host.enter(Verb::Undo);
  host.enter(Verb::Undo);
  EXPECT_EQ(host.refusal(), Refusal::AlreadyAsked);
  host.enter(Verb::Agree);
  EXPECT_EQ(host.refusal(), Refusal::NoOffer);
  host.send(GuestAsked{Verb::Decline});
  EXPECT_EQ(host.board(), ".../.X./...");
  host.enter(Verb::Undo);
  host.send(GuestAsked{Verb::Agree});
  EXPECT_EQ(host.board(), ".../.../...");
}

TEST(RoomRules, AMoveWithdrawsAnOffer) {
  Table host = seated_in_room(host_mark, {5, 1});
  host.send(GuestAsked{Verb::Undo});
  host.play({9});
  host.enter(Verb::Agree);
  EXPECT_EQ(host.refusal(), Refusal::NoOffer);
}

TEST(RoomRules, ARematchNeedsBothPlayers) {
  Table host = seated_in_room(host_mark, {1, 4, 2, 5, 3});
  host.send(GuestAsked{Verb::Rematch});
  EXPECT_EQ(round_number(host.state.match), 1);
  host.enter(Verb::Rematch);
  EXPECT_EQ(round_number(host.state.match), 2);
}

TEST(RoomRules, HintsAreOff) {
  Table host = seated_in_room(host_mark);
  host.enter(Verb::Hint);
  EXPECT_EQ(host.refusal(), Refusal::HintsOff);
}

TEST(RoomRules, AGuestsMoveShowsOnlyWhenTheHostReportsIt) {
  Table guest = seated_in_room(guest_mark, {5});
  guest.play({1});
  EXPECT_EQ(guest.effects, std::vector<Effect>{AskHost{cell(1)}});
  EXPECT_EQ(guest.board(), ".../.X./...");
  EXPECT_FALSE(awaits_move_here(guest.state));
  guest.send(Action{Move{Mark::O, cell(1)}});
  EXPECT_EQ(guest.board(), "O../.X./...");
}

}  // namespace
}  // namespace ttt::test
