#include <gmock/gmock.h>

#include "support/keys.hpp"
#include "support/seated_player.hpp"
#include "view/screen/match/match.hpp"

namespace ttt::test {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

TEST(Bell, RingsForAMoveOnlyAfterAWait) {
  const State state = seated_in_room(Mark::X, {5, 1}).state;
  const Effect move = Happened{Move{Mark::O, cell(1)}, state.match};
  EXPECT_TRUE(view::rings_bell(state, move, 3s));
  EXPECT_FALSE(view::rings_bell(state, move, 500ms));
}

TEST(Bell, RingsForTheOtherPlayersQuestionOnly) {
  const State state = seated_in_room(Mark::X, {5}).state;
  EXPECT_TRUE(view::rings_bell(state, Offer{Mark::O}, 0s));
  EXPECT_FALSE(view::rings_bell(state, Offer{Mark::X}, 0s));
}

TEST(Bell, NeverRingsForAWatcher) {
  EXPECT_FALSE(view::rings_bell(seated_in_room(std::nullopt).state, Offer{Mark::O}, 1h));
}

TEST(Turns, OnlyThePlayerToMoveHasTheBandAndACursor) {
  for (const Mark seat : both_marks) {
    SeatedPlayer player;
    player.open_match(seated_in_room(seat).state);
    const bool moves = seat == Mark::X;
    EXPECT_THAT(player.screen(), HasSubstr(moves ? "Your turn" : "Waiting for Alice"));
    EXPECT_EQ(player.screen().find("╔") != std::string::npos, moves);
    EXPECT_EQ(player.frame().caret.has_value(), moves);
  }
}

class BySsh : public testing::TestWithParam<view::Size> {
 protected:
  /// The host's screen while the guest is not there, without the spaces that wrapping changes.
  static std::string screen_with(Occupant guest) {
    State state = seated_in_room(Mark::X).state;
    state.match.seats.o = {name("Bob"), guest, state.match.seats.x.user};
    state.room.value().connected.o = false;
    state.room.value().invitation = {"ssh -p 2323 k7m2q-x9fq4-4tzn8@192.168.1.5",
                                     "ssh -p 2323 h5dk0-65fz2-1xcsv@192.168.1.5",
                                     {"10.8.0.2"},
                                     "SHA256:key"};
    SeatedPlayer player{GetParam()};
    player.open_match(state);
    std::string screen = player.screen();
    std::erase_if(screen, [](char it) { return it == ' ' || it == '\n'; });
    return screen;
  }
};

TEST_P(BySsh, TheWholeLineIsInSightUntilTheFriendComesAndAfterHeDrops) {
  for (const Occupant guest : {Occupant::Nobody, Occupant::Login}) {
    EXPECT_THAT(screen_with(guest), HasSubstr("ssh-p2323k7m2q-x9fq4-4tzn8@192.168.1.5"));
  }
}

INSTANTIATE_TEST_SUITE_P(AtAnySize, BySsh,
                         testing::Values(view::smallest_window, view::Size{40, 20},
                                         view::Size{80, 24}, view::Size{200, 60}));

class Invitations : public testing::Test, protected SeatedPlayer {
 protected:
  RoomChoice free_{"alice/lunch", "", true, "Alice"};
  RoomChoice held_{"alice/tea", "", false, "Alice", name("Bob")};
};

TEST_F(Invitations, OneThatArrivesLateLeavesTheSelectionAlone) {
  open_home();
  hear(FoundSaved{{{alice_and_bob()}}});
  type(up());
  hear(FoundRooms{{free_}});
  type("\r");
  EXPECT_TRUE(request().resume);
}

TEST_F(Invitations, ThePlayersOwnSeatComesFirstAndKeepsItsName) {
  open_home();
  hear(FoundRooms{{free_, held_}});
  type("j");
  EXPECT_EQ(request().room, "alice/tea");
  EXPECT_EQ(request().own_name, name("Bob"));
}

TEST_F(Invitations, ARoomWithNoneSaysWhoCanUseItsCommand) {
  Match match = alice_and_bob();
  match.seats.o.occupant = Occupant::Nobody;
  open_match(begin(match, RoomState{.address = "alice/lunch",
                                    .own_seat = host_mark,
                                    .connected = {.x = true},
                                    .reach = Reach::OwnUser}));
  EXPECT_THAT(screen(), HasSubstr("Nobody is"));
}

TEST_F(Invitations, NoAtAQuestionIsNeverACell) {
  Table room = seated_in_room(Mark::O);
  room.state.match = after_moves(alice_and_bob({rules(4, 4, 4)}), {1});
  open_match(room.state, Scheme::Letter);
  send(Offer{Mark::X, Proposal::Undo});
  type("n");
  EXPECT_EQ(table->effects, (std::vector<Effect>{AskHost{Verb::Decline}}));
  EXPECT_THAT(screen(), testing::Not(HasSubstr("to move: n")));
}

class Talking : public testing::TestWithParam<std::tuple<view::Size, Rules>> {};

TEST_P(Talking, AMessageAndTheClocksAreInSightAndCoverNothingOfTheBoard) {
  const view::Size window = std::get<view::Size>(GetParam());
  const Rules shape = std::get<Rules>(GetParam());
  State state = seated_in_room(Mark::X).state;
  state.match = alice_and_bob({.rules = shape, .clock = TimeControl{5min}});
  SeatedPlayer player{window};
  player.open_match(state, menu_scheme(shape, std::nullopt));
  const view::Rect board =
      view::lay_out(shape, menu_scheme(shape, std::nullopt), window).value().board;
  const auto board_text = [&] {
    std::u32string text;
    const std::u32string shown = text::decode(player.screen());
    for (int y = board.top; y <= board.bottom(); ++y) {
      text +=
          shown.substr(static_cast<std::size_t>(y) * static_cast<std::size_t>(window.width + 1) +
                           static_cast<std::size_t>(board.left),
                       static_cast<std::size_t>(board.width));
    }
    return text::encode(text);
  };
  const std::string before = board_text();
  player.send(Said{Mark::O, std::string(200, 'w')});
  EXPECT_EQ(board_text(), before);
  player.send(Said{Mark::O, "good luck"});
  player.type("\tand you?");
  EXPECT_THAT(player.screen(), testing::AllOf(HasSubstr("Bob: good luck"),
                                              HasSubstr("Say: and you?"), HasSubstr("5:00")));
  EXPECT_EQ(board_text(), before);
}

INSTANTIATE_TEST_SUITE_P(AtAnySize, Talking,
                         testing::Combine(testing::Values(view::Size{40, 20}, view::Size{60, 22},
                                                          view::Size{80, 24}, view::Size{200, 60}),
                                          testing::Values(Rules{}, Rules::of(Game::Ultimate),
                                                          rules(15, 15, 5))));

TEST(Talk, EveryKeyIsTextUntilEnterAndAnEnterThatBouncesPlaysNothing) {
  SeatedPlayer player;
  player.open_match(seated_in_room(Mark::X).state);
  player.type("\tq? 5 ux\r\r");
  EXPECT_THAT(player.table->state.room->talk.latest,
              testing::ElementsAre(Said{Mark::X, "q? 5 ux"}));
  EXPECT_FALSE(has_begun(player.table->state.match));
}

TEST(Talk, AMessageThatIsRefusedStaysOnItsLine) {
  SeatedPlayer player;
  player.open_match(seated_in_room(Mark::X).state);
  player.type("\thello");
  player.send(Presence{guest_mark, false});
  player.type("\r");
  EXPECT_THAT(player.screen(), HasSubstr("Say: hello"));
}

TEST(Talk, ItsLineSurvivesAWindowOfOneColumn) {
  SeatedPlayer player;
  player.open_match(seated_in_room(Mark::X).state);
  player.type("\thello");
  player.screens.resize(player.window = {1, 1});
  player.type("!");
  player.screens.resize(player.window = {80, 24});
  EXPECT_THAT(player.screen(), HasSubstr("Say: hello!"));
}

TEST(Claims, TheirKeysAppearAfterTwoMinutes) {
  SeatedPlayer player;
  player.open_match(seated_in_room(Mark::X, {5}).state);
  player.send(Presence{guest_mark, false});
  EXPECT_THAT(player.screen(), testing::Not(HasSubstr("claim")));
  player.send(Elapsed{2min});
  player.click("z claim");
  EXPECT_THAT(player.screen(), HasSubstr("Alice (X) wins."));
}

}  // namespace
}  // namespace ttt::test
