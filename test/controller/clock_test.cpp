#include <gmock/gmock.h>

#include "support/table.hpp"

namespace ttt::test {
namespace {

using namespace std::chrono_literals;

Table with_clock(Table table = {}) {
  table.state.match.terms.clock = {1min, 3s};
  return table;
}

Table running() {
  Table table = with_clock();
  table.play({5, 1});
  return table;
}

TEST(Clocks, AreReadAsPeopleWriteThem) {
  EXPECT_EQ(parse_time_control("5+3"), (TimeControl{5min, 3s}));
  EXPECT_EQ(parse_time_control(" ５ + 3 "), (TimeControl{5min, 3s}));
  EXPECT_EQ(parse_time_control("180"), (TimeControl{3h}));
  for (const char* half : {"0.5", ".5", "0,50"}) {
    EXPECT_EQ(parse_time_control(half), (TimeControl{30s})) << half;
  }
  EXPECT_EQ(to_string(TimeControl{1500ms, 1s}), "0.025+1");
}

TEST(Clocks, AnythingElseIsRefused) {
  for (const char* typed : {"", "0", "0+3", "5+", "+3", "-5", "5+-3", "181", "5+181", "5+0.5",
                            "1e2", "0.0001", "1.2.3", "99999999999"}) {
    EXPECT_EQ(parse_time_control(typed), std::nullopt) << typed;
  }
}

TEST(Clocks, StartAfterEachSidesFirstMove) {
  Table table = with_clock();
  for (const int move : {5, 1}) {
    EXPECT_EQ(wake_after(table.state), std::nullopt);
    table.send(Elapsed{1h});
    table.play({move});
  }
  EXPECT_EQ(table.state.match.time_left, (TimeLeft{1min, 1min}));
  EXPECT_EQ(wake_after(table.state), 1s);
}

TEST(Clocks, AMoveCostsItsTimeAndEarnsTheIncrement) {
  Table table = running();
  table.send(Elapsed{4s});
  table.send(Elapsed{250ms});
  table.play({9});
  EXPECT_EQ(table.state.match.time_left, (TimeLeft{58'750ms, 1min}));
}

TEST(Clocks, AreReadOnlyWhenTheSecondChanges) {
  Table table = running();
  table.send(Elapsed{999ms});
  EXPECT_THAT(table.effects, testing::IsEmpty());
  EXPECT_EQ(wake_after(table.state), 1ms);
  table.send(Elapsed{3ms});
  EXPECT_EQ(table.effects, (std::vector<Effect>{ClockReading{Mark::X, 58'998ms}}));
  EXPECT_EQ(wake_after(table.state), 998ms);
}

TEST(Clocks, RunningOutLosesTheRoundAndTheNextStartsFull) {
  Table table = running();
  table.send(Elapsed{1min});
  EXPECT_EQ(table.state.match.round.winner(), Mark::O);
  EXPECT_EQ(wake_after(table.state), std::nullopt);
  table.enter(Verb::Rematch);
  EXPECT_EQ(time_of(table.state.match, Mark::X), 1min);
}

TEST(Clocks, UndoPutsThemBackToWhereThePositionArose) {
  Table table = running();
  table.play({9, 3});
  table.send(Elapsed{2min});
  table.enter(Verb::Undo);
  EXPECT_EQ(table.state.match.time_left, (TimeLeft{63s, 63s}));
  table.enter(Verb::Undo);
  EXPECT_EQ(table.state.match.time_left, (TimeLeft{63s, 1min}));
}

TEST(Clocks, StandWhileTheGameIsStopped) {
  Table table = running();
  table.send(Elapsed{1h, true});
  EXPECT_EQ(table.state, running().state);
}

TEST(Clocks, WaitInAReopenedRoomUntilTheGuestIsBack) {
  Table host{
      begin(running().state.match,
            RoomState{.own_seat = host_mark, .connected = {.x = true}, .awaits_return = true})};
  host.send(Elapsed{1h});
  EXPECT_FALSE(host.state.match.round.is_over());
  EXPECT_FALSE(may_claim(host.state));
  host.send(Presence{guest_mark, true});
  host.send(Elapsed{1s});
  EXPECT_EQ(time_of(host.state.match, Mark::X), 59s);
}

TEST(Clocks, AGuestCountsNoTimeOfItsOwn) {
  Table guest{begin(running().state.match, seated_in_room(guest_mark).state.room)};
  guest.send(Elapsed{1h});
  EXPECT_EQ(guest.state.match, running().state.match);
}

}  // namespace
}  // namespace ttt::test
