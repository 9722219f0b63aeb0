#include <gmock/gmock.h>

#include "support/traveller.hpp"

namespace ttt::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;
using Row = nav::Home::Row;

class Navigating : public testing::Test, protected Traveller {
 protected:
  static Settings named(MatchRequest request = {}) {
    request.names = {name("Alice"), name("Bob")};
    return {.request = request};
  }

  /// The effects of one input alone, with nothing answered.
  [[nodiscard]] std::vector<Effect> effects_of(const Event& input) const {
    return navigate(navigation, input).effects;
  }

  void submit_form() { go(Submit{}); }

  /// From the home screen, for a match that was hosted and saved.
  void continue_in_room() {
    const State state = seated_in_room(host_mark, {5}).state;
    go(FoundSaved{{{.match = state.match, .room = "lunch", .file = "lunch.ttt"}}});
    open(Row::Continue);
    go(Started{state});
  }

  void open_past_games() {
    open(Row::PastGames);
    go(FoundHistory{{{.file = "match.ttt", .match = alice_and_bob()}, {.file = "other.ttt"}}});
  }
};

TEST_F(Navigating, TwoNamesLeadStraightToAMatch) {
  EXPECT_THAT(nav::start(named(), true).effects, ElementsAre(Effect{StartMatch{named()}}));
}

TEST_F(Navigating, LineModeAsksForEachMissingNameFirst) {
  start({}, false);
  go(Named{name("Alice")});
  EXPECT_THAT(effects, IsEmpty());
  EXPECT_THAT(effects_of(Named{name("Bob")}), ElementsAre(Effect{StartMatch{named()}}));
}

TEST_F(Navigating, AMoveIsRecordedBeforeItIsTold) {
  start({.request = {.venue = Venue::Host, .room = "lunch"}});
  go(Started{seated_in_room(host_mark).state});
  navigation.progress.small_scheme = Scheme::Number;
  const Move move{Mark::X, cell(5)};
  const Effect happened = Happened{move, after(alice_and_bob(), move)};
  EXPECT_EQ(effects_of(Entered{cell(5)}), (std::vector<Effect>{Save{{move}}, happened}));
}

TEST_F(Navigating, AnInputThatMeansNothingHereChangesNothing) {
  start();
  for (const Event& input :
       {Event{Intent::Back}, {Intent::Delete}, {Entered{cell(5)}}, {Puzzle{}}}) {
    const nav::Transition next = navigate(navigation, input);
    EXPECT_TRUE(next.navigation == navigation && next.effects.empty()) << input.index();
  }
}

TEST_F(Navigating, LastingOptionsOutliveAMatchThatWasContinuedInItsRoom) {
  start({{.saves = false, .warns = true, .scheme = Scheme::Letter}});
  continue_in_room();
  leave(Destination::Home);
  open(Row::TwoPlayers);
  submit_form();
  EXPECT_TRUE(!asked->preferences.saves && asked->preferences.warns &&
              request().scheme == Scheme::Letter);
  EXPECT_EQ(request().venue, Venue::Here);
}

TEST_F(Navigating, WhatOneMatchAskedForDoesNotLast) {
  start({.request = {.file = "own.ttt", .names = named().request.names, .seed = 7}});
  leave(Destination::Home);
  EXPECT_TRUE(navigation.settings == Settings{});
}

TEST_F(Navigating, AnUnsavedMatchWaitsWhileThePlayerLooksAround) {
  file.reset();
  start({{.saves = false}, named().request});
  play({5});
  leave(Destination::Home);
  for (const Row row : {Row::Daily, Row::PastGames, Row::Rooms, Row::Computer}) {
    open(row);
    go(Intent::Back);
    EXPECT_EQ(wanted_job(navigation), nav::Job{nav::FindRooms{}});
  }
  open(Row::Continue);
  EXPECT_EQ(at<nav::Playing>().state.match, after_moves(alice_and_bob(), {5}));
}

TEST_F(Navigating, AMatchThatNeverBeganDoesNotReplaceTheOneThatWaits) {
  start(named());
  play({5});
  leave(Destination::Home);
  open(Row::Computer);
  submit_form();
  file.reset();
  leave(Destination::Home);
  EXPECT_EQ(at<nav::Home>().saved.value().match, after_moves(alice_and_bob(), {5}));
}

TEST_F(Navigating, OnlyANoToAnotherRoundClosesTheRecord) {
  start(named());
  play({1, 4, 2, 5, 3});
  const Effect closing = Save{.closes = true};
  EXPECT_THAT(effects_of(Leave{Destination::Shell}), Contains(closing));
  EXPECT_THAT(effects_of(Leave{Destination::Home}), testing::Not(Contains(closing)));
  EXPECT_THAT(effects_of(Intent::Interrupt), ElementsAre(Effect{CloseMatch{}}));
}

TEST_F(Navigating, InMidRoundLeavingAndResigningWaitForAYes) {
  for (const Event& request : {Event{Leave{Destination::Shell}}, Event{Entered{Verb::Resign}}}) {
    start(named());
    go(request);
    go(Intent::No);
    go(Intent::Yes);
    EXPECT_FALSE(at<nav::Playing>().state.match.round.is_over());
    go(request);
    go(Intent::Yes);
    EXPECT_TRUE(exit || at<nav::Playing>().state.match.round.is_over());
  }
}

TEST_F(Navigating, AMemberAtTheQuotaLosesAMatchOnlyBySayingYes) {
  const Settings member = as_member(name("Alice"), "alice", named().request);
  const Effect deletion = Delete{"oldest.ttt"};
  for (const Intent answer : {Intent::No, Intent::Yes}) {
    to_give_up = PastMatch{.file = "oldest.ttt"};
    start(member, false);
    ASSERT_TRUE(is_at<nav::Opening>());
    go(answer);
    EXPECT_EQ(std::ranges::count(effects, deletion), answer == Intent::Yes ? 1 : 0);
    EXPECT_EQ(is_at<nav::Playing>(), answer == Intent::Yes);
  }
}

TEST_F(Navigating, MovesThatWereNotSavedAreCountedForTheWayOut) {
  start(named());
  play({1});
  file.reset();
  warning = "the disk is full";
  play({4, 2});
  leave(Destination::Shell);
  EXPECT_EQ(navigation.left.value().unsaved_moves, 2);
}

TEST_F(Navigating, AMatchThatWasNotToBeSavedHasNoUnsavedMoves) {
  file.reset();
  start({{.saves = false}, named().request});
  play({1});
  leave(Destination::Shell);
  EXPECT_EQ(navigation.left.value().unsaved_moves, 0);
}

TEST_F(Navigating, AMemberIsWarnedWithoutThePath) {
  start(as_member(name("Alice"), "alice"));
  open(Row::TwoPlayers);
  submit_form();
  EXPECT_THAT(effects_of(Recorded{false, "no space at /home/game"}),
              ElementsAre(Effect{Warning{"the match goes on but is not being saved"}}));
}

TEST_F(Navigating, DeletingTheMatchJustLeftForgetsTheWayBack) {
  start(named());
  play({5});
  leave(Destination::Home);
  ASSERT_TRUE(navigation.way_back);
  open_past_games();
  go(Intent::Delete);
  go(Intent::Yes);
  EXPECT_EQ(at<nav::PastGames>().matches.value().size(), 1);
  EXPECT_FALSE(navigation.way_back || navigation.waiting);
}

TEST_F(Navigating, ADeletionThatFailsGivesItsCauseAndKeepsTheRow) {
  start();
  open_past_games();
  failure = "permission denied";
  go(Intent::Delete);
  go(Intent::Yes);
  EXPECT_EQ(navigation.stack.back().problem, "permission denied");
  EXPECT_EQ(at<nav::PastGames>().matches.value().size(), 2);
}

TEST_F(Navigating, NothingIsDeletedWithoutTheQuestion) {
  start();
  open_past_games();
  EXPECT_THAT(effects_of(Intent::Yes), IsEmpty());
}

TEST_F(Navigating, AFailureEndsTheProgramOnlyWhereThereIsNoMenuToReturnTo) {
  failure = "it is in play";
  start({.request = {.resume = true}});
  go(FoundSaved{{{alice_and_bob()}}});
  EXPECT_EQ(exit, (EndProgram{"it is in play"}));
  start();
  go(FoundSaved{{{alice_and_bob()}}});
  open(Row::Continue);
  EXPECT_TRUE(is_at<nav::Home>());
  EXPECT_EQ(navigation.stack.back().problem, "it is in play");
}

TEST_F(Navigating, ARoomThatBreaksIsClosedAndItsCauseShownAtHome) {
  start();
  continue_in_room();
  go(Failed{"the host talks nonsense"});
  EXPECT_THAT(effects, Contains(Effect{CloseMatch{}}));
  EXPECT_TRUE(is_at<nav::Home>());
  EXPECT_EQ(navigation.stack.back().problem, "the host talks nonsense");
}

TEST_F(Navigating, ARoomIsCalledAgainOnlyAfterAYes) {
  const Settings joining{.request = {.venue = Venue::Join, .room = "lunch"}};
  start(joining);
  go(Notice{"Take over?", Notice::Question::TakeOver});
  EXPECT_EQ(wanted_job(navigation), std::nullopt);
  EXPECT_THAT(effects_of(Intent::No), ElementsAre(Effect{EndProgram{}}));
  go(Intent::Yes);
  EXPECT_EQ(wanted_job(navigation), (nav::Job{nav::CallRoom{joining, true}}));
}

TEST_F(Navigating, OnlyLineModeGoesThroughAgreedRoundsUnasked) {
  for (const bool full_screen : {false, true}) {
    start(named({.terms = {.rounds = 2}}), full_screen);
    play({1, 4, 2, 5, 3});
    EXPECT_EQ(round_number(at<nav::Playing>().state.match), full_screen ? 1 : 2);
  }
}

TEST_F(Navigating, ARetryUndoesAsFarAsItsMoveAndNoFurther) {
  start(named());
  play({1, 4, 2, 5, 3});
  go(Retry{2});
  play({9});
  EXPECT_EQ(diagram(at<nav::Playing>().state.match.round.board()), "X../O../..X");
}

}  // namespace
}  // namespace ttt::test
