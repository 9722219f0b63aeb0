#include <gmock/gmock.h>

#include "support/table.hpp"
#include "ttt/text/utf8.hpp"

namespace ttt::test {
namespace {

using namespace std::chrono_literals;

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
  guest.send(Acted{Move{Mark::O, cell(1)}});
  EXPECT_EQ(guest.board(), "O../.X./...");
}

TEST(RoomRules, AClaimNeedsTwoUnbrokenMinutesOfAbsence) {
  Table host = seated_in_room(host_mark, {5});
  for (const bool connected : {false, true, false}) {
    host.send(Presence{guest_mark, connected});
    host.send(Elapsed{119s});
    host.enter(Verb::ClaimWin);
    EXPECT_EQ(host.refusal(), Refusal::NotAway);
  }
  EXPECT_EQ(wake_after(host.state), 1s);
  host.send(Elapsed{1h});
  EXPECT_FALSE(host.state.match.round.is_over());
  Table drawn = host;
  host.enter(Verb::ClaimWin);
  drawn.enter(Verb::ClaimDraw);
  EXPECT_EQ(score(host.state.match), (Score{{1, 0}}));
  EXPECT_EQ(score(drawn.state.match), (Score{.draws = 1}));
}

TEST(RoomRules, AHostBelievesAClaimOnlyIfItWasAway) {
  Table host = seated_in_room(host_mark, {5});
  host.send(GuestAsked{Verb::ClaimWin});
  EXPECT_EQ(host.refusal(), Refusal::NotAway);
  host.send(Elapsed{3min, true});
  host.send(GuestAsked{Verb::ClaimWin});
  EXPECT_EQ(host.state.match.round.winner(), guest_mark);
}

TEST(RoomRules, AGuestCanNeitherFreeTheSeatNorMuteForTheHost) {
  Table host = seated_in_room(host_mark, {5});
  for (const Verb verb : {Verb::FreeSeat, Verb::Mute}) {
    host.send(GuestAsked{verb});
    EXPECT_EQ(host.refusal(), Refusal::NotHost);
  }
}

TEST(RoomRules, AMessageHasAtMost200CharactersOfAnyScript) {
  Table host = seated_in_room(host_mark);
  const std::string longest = text::encode(std::u32string(200, U'好'));
  host.send(GuestAsked{Say{longest}});
  EXPECT_EQ(host.refusal(), std::nullopt);
  host.send(GuestAsked{Say{longest + "!"}});
  EXPECT_EQ(host.refusal(), Refusal::TalkTooLong);
}

TEST(RoomRules, AfterTenMessagesThereIsOneASecond) {
  Table host = seated_in_room(host_mark);
  const auto sends = [&] { return host.send(GuestAsked{Say{"hi"}}), !host.refusal(); };
  for (int count = 0; count < 10; ++count) {
    EXPECT_TRUE(sends());
  }
  EXPECT_FALSE(sends());
  host.send(Elapsed{1s});
  EXPECT_TRUE(sends());
  EXPECT_FALSE(sends());
}

TEST(RoomRules, AnotherGameNeedsAFinishedRoundAndConsent) {
  const Terms ultimate{Rules::of(Game::Ultimate)};
  Table host = seated_in_room(host_mark, {5});
  host.send(GuestAsked{ultimate});
  EXPECT_EQ(host.refusal(), Refusal::RoundInPlay);
  host.enter(Verb::Resign);
  host.send(GuestAsked{ultimate});
  host.enter(Verb::Rematch);
  EXPECT_TRUE(host.state.match.round.is_over());
  host.send(GuestAsked{ultimate});
  host.enter(Verb::Agree);
  EXPECT_EQ(host.state.match, alice_and_bob(ultimate));
}

TEST(Proposals, ChangeOnlyWhatTheyName) {
  const Terms now{.rules = Rules::of(Game::Misere), .rounds = 3, .clock = TimeControl{5min}};
  const auto with = [&](const Rules& shape, std::optional<TimeControl> clock) {
    return Terms{shape, now.start, now.rounds, false, clock};
  };
  EXPECT_EQ(*read_proposal(now, "Five in a row"), with(rules(15, 15, 5), now.clock));
  EXPECT_EQ(*read_proposal(now, "gomoku 19 3 + 2"), with(rules(19, 19, 5), TimeControl{3min, 2s}));
  EXPECT_EQ(*read_proposal(now, "classic --size 5x7 --win 3"), with(rules(5, 7, 3), now.clock));
  EXPECT_EQ(*read_proposal(now, "clock none"), with(now.rules, std::nullopt));
  EXPECT_THAT(read_proposal(now, "chess").error(), testing::HasSubstr("ultimate"));
  EXPECT_THAT(read_proposal(now, "ultimate 5").error(), testing::HasSubstr("one board"));
}

}  // namespace
}  // namespace ttt::test
