#include "ttt/controller/match/prompt.hpp"

#include <gmock/gmock.h>

#include "support/table.hpp"

namespace ttt::test {
namespace {

TEST(Prompts, FollowAMatchFromMoveToEnd) {
  Table table{begin(alice_and_bob({.rounds = 2}))};
  EXPECT_EQ(prompt_for(table.state), Prompt::Move);
  table.enter(Verb::Resign);
  EXPECT_EQ(prompt_for(table.state), Prompt::Rematch);
  table.enter(Verb::Rematch);
  table.enter(Verb::Resign);
  EXPECT_EQ(prompt_for(table.state), Prompt::MatchOver);
}

TEST(Prompts, NobodyIsAskedWhileAnotherHasToAct) {
  Table offered = seated_in_room(host_mark, {5, 1});
  offered.enter(Verb::Undo);
  for (const Table& table : {against_computer(Mark::X), seated_in_room(guest_mark),
                             seated_in_room(std::nullopt, {1, 4, 2, 5, 3}), offered}) {
    EXPECT_EQ(prompt_for(table.state), Prompt::Nothing);
  }
}

TEST(Prompts, AnUndoIsAskedAboutBeforeARematch) {
  Table host = seated_in_room(host_mark, {1, 4, 2, 5, 3});
  host.send(GuestAsked{Verb::Undo});
  EXPECT_EQ(prompt_for(host.state), Prompt::Consent);
}

TEST(Prompts, ACommandIsAvailableExactlyIfItWouldBeTaken) {
  const std::vector<Command> commands{cell(1),      cell(2),       cell(3),     cell(4),
                                      cell(5),      Level::Hard,   Verb::Undo,  Verb::Redo,
                                      Verb::Resign, Verb::Rematch, Verb::Agree, Verb::Decline,
                                      Verb::Hint,   Verb::Review};
  std::mt19937 random{12};
  for (Table table : {Table{}, against_computer(), seated_in_room(host_mark)}) {
    for (int step = 0; step < 1000; ++step) {
      const Command command = any_of(commands, random);
      const bool available = is_available(table.state, command);
      table.enter(command);
      ASSERT_EQ(available, !table.refusal());
      if (table.state.room) {
        table.send(GuestAsked{any_of(commands, random)});
      }
    }
  }
}

TEST(Prompts, AGuestCanOnlyLeaveWhileTheHostIsAway) {
  Table guest = seated_in_room(guest_mark, {5});
  guest.send(Presence{host_mark, false});
  EXPECT_FALSE(is_available(guest.state, Verb::Resign));
  EXPECT_TRUE(is_available(guest.state, Verb::Quit));
}

}  // namespace
}  // namespace ttt::test
