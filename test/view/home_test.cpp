#include <gmock/gmock.h>

#include "support/keys.hpp"
#include "support/seated_player.hpp"
#include "ttt/view/wording/places.hpp"

namespace ttt::test {
namespace {

using namespace std::chrono_literals;
using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

FoundSaved saved_match(const Match& match) {
  return {SavedMatch{match, std::nullopt, std::chrono::system_clock::now() - 150min}};
}

class Home : public testing::Test, protected SeatedPlayer {
 protected:
  Home() { open_home(); }

  void remember(const std::vector<Match>& matches, const MatchRequest& flags = {}) {
    recent = matches;
    open_home(flags);
  }

  static Match against_hard(const std::string& person, const Terms& terms) {
    return start_match(terms, {{name(person)}, {name("Computer"), Occupant::Computer}},
                       {Level::Hard, 200ms, 7});
  }
};

TEST_F(Home, ANewcomerNeedsOnlyEnterAndTheTwoNames) {
  type("\rAlice\rMaxy\r");
  EXPECT_EQ(request().names, (PerMark<std::optional<Name>>{name("Alice"), name("Maxy")}));
  EXPECT_EQ(request().terms, Terms{});
}

TEST_F(Home, WhatIsTypedAtAFormNeverReachesTheBoard) {
  type("\rAlice\rBob\rMaxy\r5\r");
  EXPECT_EQ(table->state, begin(alice_and_bob()));
}

TEST_F(Home, AHeldEnterDoesNotPlayTheCentre) {
  type("\r\r\r");
  for (int repeat = 0; repeat < 5; ++repeat) {
    wait(300ms);
    type("\r");
  }
  EXPECT_EQ(table->board(), ".../.../...");
  wait(500ms);
  type("\r");
  EXPECT_EQ(table->board(), ".../.X./...");
}

TEST_F(Home, QQuitsExceptInText) {
  type("\rq");
  EXPECT_FALSE(exit);
  type(down(2) + "q");
  EXPECT_TRUE(exit);
}

TEST_F(Home, RareSettingsSitBehindMore) {
  type(down() + "\r");
  EXPECT_THAT(screen(), AllOf(HasSubstr("Level"), HasSubstr("Starts"), HasSubstr("Rounds"),
                              Not(ContainsRegex("Input|Save"))));
  type(down(5) + "\r");
  EXPECT_THAT(screen(), AllOf(ContainsRegex("Rounds.*Input.*Save"),
                              Not(ContainsRegex("Best of|Thinks|Seed"))));
}

TEST_F(Home, TheMouseAloneStartsAMatch) {
  click("Play the computer");
  click("easy");
  click("alternate");
  click("lassic");
  click("[ Start ]");
  EXPECT_EQ(request().computer, (PerMark<bool>{false, true}));
  EXPECT_EQ(request().level, Level{2});
  EXPECT_EQ(request().terms, (Terms{Rules::of(Game::Ultimate), Start::Alternate}));
}

TEST_F(Home, AButtonIsClickedWhileANameHasTheFocus) {
  type("\r");
  click("More");
  EXPECT_THAT(screen(), ContainsRegex("> Starts"));
  open_home();
  type("\r");
  click("[ Start ]");
  EXPECT_EQ(request().names.x, default_name(Mark::X));
}

TEST_F(Home, ABestOfAlternatesUnlessTheOpenerWasChosen) {
  type("\r" + down(3) + right(2) + "\r");
  EXPECT_EQ(request().terms, (Terms{Rules{}, Start::Alternate, 5, true}));
  open_home({.chosen = SetOf<Field>{} + Field::Start});
  type("\r" + down(3) + "Best of 3\r");
  EXPECT_EQ(request().terms, (Terms{Rules{}, Start::X, 3, true}));
}

TEST_F(Home, ANumberOfRoundsReplacesABestOf) {
  type("\r" + down(3) + right() + "4\r");
  EXPECT_EQ(request().terms, (Terms{Rules{}, Start::X, 4}));
}

TEST_F(Home, AWrongAnswerGetsItsCauseAndKeepsTheRest) {
  type("\rAlice" + down(2) + left() + down() + "2x5\r");
  EXPECT_THAT(screen(), HasSubstr("3 to 20"));
  type(
      "\x15"
      "4x5\r");
  EXPECT_EQ(request().terms.rules, rules(4, 5, 4));
  EXPECT_EQ(request().names.x, name("Alice"));
}

TEST_F(Home, APlanThatFailsBringsItsFormBack) {
  failure = "it would not do";
  type("\rAlice\r\r");
  EXPECT_THAT(screen(), AllOf(HasSubstr("Alice"), HasSubstr("It would not do.")));
}

TEST_F(Home, EscapeClosesAFormAndLosesNothingInIt) {
  type("\rAli");
  press_escape();
  EXPECT_THAT(screen(), HasSubstr("Play the computer"));
  type("\rce\r\r");
  EXPECT_EQ(request().names.x, name("Alice"));
}

TEST_F(Home, ALateRowMovesNeitherTheSelectionNorTheOtherRows) {
  type(down());
  const std::size_t place = screen().find(">  Play the computer");
  ASSERT_EQ(wanted_job(navigation), nav::Job{nav::FindSaved{}});
  hear(saved_match(alice_and_bob()));
  EXPECT_EQ(screen().find(">  Play the computer"), place);
  hear(FoundRooms{{{"bob/lunch"}}});
  EXPECT_EQ(screen().find(">  Play the computer"), place);
  EXPECT_EQ(wanted_job(navigation), nav::Job{nav::FindRooms{std::chrono::seconds{1}}});
  type(up(2) + "\r");
  EXPECT_TRUE(request().resume);
}

TEST(HomeAtAnySize, ContinueSaysWhoWhichGameTheScoreAndWhen) {
  const Match match = after(alice_and_bob({rules(15, 15, 5)}), EarlyEnd{Mark::O});
  for (const view::Size window : {view::smallest_window, view::Size{40, 20}, view::Size{200, 60}}) {
    SeatedPlayer player{window};
    player.open_home();
    player.hear(saved_match(match));
    EXPECT_THAT(player.screen(), ContainsRegex("Continue.*Alice 1-0 Bob,.*Five in a row,.*2 hours "
                                               "ago.*Two players.*Play a friend.*q quit"));
  }
}

TEST(HomeAtAnySize, AnAgeIsGivenInItsLargestUnit) {
  EXPECT_EQ(view::age_text(-1h), "date unknown");
  EXPECT_EQ(view::age_text(61s), "1 minute ago");
  EXPECT_EQ(view::age_text(72h), "3 days ago");
}

TEST_F(Home, EachFormRecallsItsOwnKindOfMatchAndTheLatestGame) {
  const std::vector matches{alice_and_bob(), against_hard("Bob", {rules(15, 15, 5), Start::O})};
  remember(matches);
  type("\r\r\r");
  EXPECT_EQ(request().names, (PerMark<std::optional<Name>>{name("Alice"), name("Bob")}));
  EXPECT_EQ(request().terms, (Terms{rules(15, 15, 5), Start::X}));
  remember(matches);
  type(down() + "\r\r");
  EXPECT_EQ(request().names.x, name("Bob"));
  EXPECT_EQ(request().level, Level::Hard);
  EXPECT_EQ(request().terms.start, Start::O);
  EXPECT_EQ(request().seed, std::nullopt);
}

TEST_F(Home, WithOptionsOnlyNamesAreRecalled) {
  recent = {against_hard("Bob", {rules(15, 15, 5)})};
  start({.request = {.computer = {.o = true}, .chosen = SetOf<Field>{} + Field::Computer}});
  type("\r");
  EXPECT_EQ(request().names.x, name("Bob"));
  EXPECT_EQ(request().level, Level::Medium);
  EXPECT_EQ(request().terms, Terms{});
}

TEST_F(Home, OneNameGivenLeadsToTheOther) {
  remember({alice_and_bob()}, {.names = {.x = name("Bob")}});
  type("\r");
  EXPECT_EQ(request().names, (PerMark<std::optional<Name>>{name("Bob"), default_name(Mark::O)}));
}

TEST_F(Home, TheGameChosenThereIsTheOneThatIsPlayed) {
  recent = {alice_and_bob()};
  type(left());
  EXPECT_THAT(screen(), AllOf(HasSubstr("[Five in a row]"), HasSubstr("on 15x15")));
  click("Ultimate");
  type("\r\r\r");
  EXPECT_EQ(request().terms.rules, Rules::of(Game::Ultimate));
}

TEST_F(Home, ItShowsTheGameThatAFormWouldOffer) {
  hear(FoundSaved{.latest = {alice_and_bob({Rules::of(Game::Misere)})}});
  EXPECT_THAT(screen(), HasSubstr("[Misere]"));
  type("\r" + down(2) + "v");
  press_escape();
  EXPECT_THAT(screen(), HasSubstr("[Vanishing]"));
}

TEST(HomeAtAnySize, AStrangerSeesTheFiveGamesAndEveryRow) {
  for (const view::Size window : {view::Size{40, 20}, {80, 24}, {200, 60}}) {
    SeatedPlayer player{window};
    player.stored.days[player.today].solved = true;
    player.open_home();
    player.hear(saved_match(alice_and_bob()));
    EXPECT_THAT(player.screen(),
                ContainsRegex("Classic.*Ultimate.*Vanishing.*Misere.*Five in a row.*3 in a row wins"
                              ".*Continue.*of the day ✓.*1 day in a row.*Past games.*q quit"));
  }
}

TEST_F(Home, TheFormOffersTheNextLevelForEachNameAndGame) {
  stored.ladder = {
      {name("Alice"), {}, Level{1}}, {name("Alice"), {}, Level{3}}, {name("Bob"), {}, Level{5}}};
  open_home();
  type(down() + "\rAlice");
  EXPECT_THAT(screen(), ContainsRegex("<4> +✓ 2 ✓ 4 5.*you have beaten levels 1 and 3\\."));
  type(down() + right());
  EXPECT_THAT(screen(), HasSubstr("<1 (easy)>"));
}

TEST_F(Home, ALevelThatWasChosenStays) {
  stored.ladder = {{name("Alice"), {}, Level{1}}};
  open_home();
  type(down() + "\r" + down(2) + "7" + up(2) + "Alice\r");
  EXPECT_EQ(request().level, Level{7});
}

TEST_F(Home, PastGamesLeadWithWhoWonAndShowTheLadder) {
  stored.ladder = {{name("Bob"), {}, Level{8}, true}};
  open_home();
  type(up() + "\r");
  const auto played = std::chrono::system_clock::now() - 50h;
  hear(FoundHistory{
      {{.played = played, .match = after(alice_and_bob(), EarlyEnd{Mark::X})},
       {.played = played, .match = against_hard("Bob", {}), .by_level = {{Level::Hard, {}}}}}});
  EXPECT_THAT(screen(), ContainsRegex("Bob beat Alice 1-0 +Classic +2 days ago *\n"
                                      " +Bob v Computer, unfinished +Classic, level 8.*"
                                      "Classic: Bob has drawn with level 8 \\(hard\\)\\."));
}

TEST_F(Home, ALongListOfRoomsMovesNoRowAboveIt) {
  type(down(2) + "\r");
  const std::size_t place = screen().find("On this machine");
  hear(FoundRooms{std::vector<RoomChoice>(40, {"bob/lunch"})});
  EXPECT_EQ(screen().find("On this machine"), place);
}

TEST_F(Home, TheSelectedRoomStaysSelectedAsOthersOpen) {
  type(down(2) + "\r");
  ASSERT_EQ(wanted_job(navigation), nav::Job{nav::FindRooms{}});
  hear(FoundRooms{{{"bob/lunch"}}});
  type(down(2));
  hear(FoundRooms{{{"alice/tea"}, {"bob/lunch"}}});
  type("\r\r");
  EXPECT_EQ(request().venue, Venue::Join);
  EXPECT_EQ(request().room, "bob/lunch");
}

}  // namespace
}  // namespace ttt::test
