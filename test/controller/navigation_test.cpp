#include <gmock/gmock.h>

#include "support/traveller.hpp"

namespace ttt::test {
namespace {

using nav::Intent;
using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;
using Row = nav::Home::Row;
using view::Destination;

class Navigating : public testing::Test, protected Traveller {
 protected:
  static Options named(Plan plan = {}) {
    plan.names = {name("Alice"), name("Bob")};
    return {.plan = plan};
  }

  /// The effects of one input alone, with nothing answered.
  [[nodiscard]] std::vector<nav::Effect> effects_of(const nav::Input& input) const {
    return navigate(navigation, input).effects;
  }

  void submit_form() { go(FormEdit{Submit{}}); }

  /// From the home screen, for a match that was hosted and saved.
  void continue_in_room() {
    const State state = seated_in_room(host_mark, {5}).state;
    go(nav::FoundSaved{{{.match = state.match, .room = "lunch", .file = "lunch.ttt"}}});
    open(Row::Continue);
    go(nav::Started{state});
  }

  void open_past_games() {
    open(Row::PastGames);
    go(std::vector<PastMatch>{{.file = "match.ttt", .match = alice_and_bob()},
                              {.file = "other.ttt"}});
  }
};

TEST_F(Navigating, TwoNamesLeadStraightToAMatch) {
  EXPECT_THAT(nav::start(named(), true).effects,
              ElementsAre(nav::Effect{nav::StartMatch{named()}}));
}

TEST_F(Navigating, LineModeAsksForEachMissingNameFirst) {
  start({}, false);
  go(name("Alice"));
  EXPECT_THAT(effects, IsEmpty());
  EXPECT_THAT(effects_of(name("Bob")), ElementsAre(nav::Effect{nav::StartMatch{named()}}));
}

TEST_F(Navigating, AMoveIsRecordedThenPublishedThenShown) {
  start({.task = Task::Host, .plan = {.venue = Venue::Host, .room = "lunch"}});
  go(nav::Started{seated_in_room(host_mark).state});
  navigation.progress.small_scheme = Scheme::Number;
  const Move move{Mark::X, cell(5)};
  const Effect happened = Happened{move, after(alice_and_bob(), move)};
  EXPECT_EQ(
      effects_of(Entered{cell(5)}),
      (std::vector<nav::Effect>{nav::Record{{move}}, nav::Publish{happened}, nav::Show{happened}}));
}

TEST_F(Navigating, AnInputThatMeansNothingHereChangesNothing) {
  start();
  for (const nav::Input& input :
       {nav::Input{Intent::Back}, {Intent::Delete}, {Entered{cell(5)}}, {Puzzle{}}}) {
    const nav::Transition next = navigate(navigation, input);
    EXPECT_TRUE(next.navigation == navigation && next.effects.empty()) << input.index();
  }
}

TEST_F(Navigating, LastingOptionsOutliveAMatchThatWasContinuedInItsRoom) {
  start({.plan = {.scheme = Scheme::Letter, .save = false, .warns = true}});
  continue_in_room();
  go(Destination::Home);
  open(Row::TwoPlayers);
  submit_form();
  EXPECT_TRUE(!plan().save && plan().warns && plan().scheme == Scheme::Letter);
  EXPECT_EQ(plan().venue, Venue::Here);
}

TEST_F(Navigating, WhatOneMatchAskedForDoesNotLast) {
  start({.plan = {.names = named().plan.names, .seed = 7}, .file = "own.ttt"});
  go(Destination::Home);
  EXPECT_TRUE(navigation.options == Options{});
}

TEST_F(Navigating, AnUnsavedMatchWaitsWhileThePlayerLooksAround) {
  file.reset();
  start(named({.save = false}));
  play({5});
  go(Destination::Home);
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
  go(Destination::Home);
  open(Row::Computer);
  submit_form();
  file.reset();
  go(Destination::Home);
  EXPECT_EQ(at<nav::Home>().saved.value().match, after_moves(alice_and_bob(), {5}));
}

TEST_F(Navigating, OnlyANoToAnotherRoundClosesTheRecord) {
  start(named());
  play({1, 4, 2, 5, 3});
  const nav::Effect closing = nav::Record{.closes = true};
  EXPECT_THAT(effects_of(Destination::Shell), Contains(closing));
  EXPECT_THAT(effects_of(Destination::Home), testing::Not(Contains(closing)));
  EXPECT_THAT(effects_of(Intent::Interrupt), ElementsAre(nav::Effect{nav::CloseMatch{}}));
}

TEST_F(Navigating, MovesThatWereNotSavedAreCountedForTheWayOut) {
  start(named());
  play({1});
  file.reset();
  warning = "the disk is full";
  play({4, 2});
  go(Destination::Shell);
  EXPECT_EQ(navigation.left.value().unsaved_moves, 2);
}

TEST_F(Navigating, AMatchThatWasNotToBeSavedHasNoUnsavedMoves) {
  file.reset();
  start(named({.save = false}));
  play({1});
  go(Destination::Shell);
  EXPECT_EQ(navigation.left.value().unsaved_moves, 0);
}

TEST_F(Navigating, AVisitorIsWarnedWithoutThePath) {
  start({.plan = {.own_name = name("Alice")}, .shared_account = true});
  open(Row::TwoPlayers);
  submit_form();
  EXPECT_THAT(effects_of(nav::Recorded{false, "no space at /home/game"}),
              ElementsAre(nav::Effect{nav::Warning{"the match goes on but is not being saved"}}));
}

TEST_F(Navigating, DeletingTheMatchJustLeftForgetsTheWayBack) {
  start(named());
  play({5});
  go(Destination::Home);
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
  start({.task = Task::Resume, .plan = {.resume = true}});
  go(nav::FoundSaved{{{alice_and_bob()}}});
  EXPECT_EQ(exit, (nav::Exit{"it is in play"}));
  start();
  go(nav::FoundSaved{{{alice_and_bob()}}});
  open(Row::Continue);
  EXPECT_TRUE(is_at<nav::Home>());
  EXPECT_EQ(navigation.stack.back().problem, "it is in play");
}

TEST_F(Navigating, ARoomThatBreaksIsClosedAndItsCauseShownAtHome) {
  start();
  continue_in_room();
  go(nav::Failed{"the host talks nonsense"});
  EXPECT_THAT(effects, Contains(nav::Effect{nav::CloseMatch{}}));
  EXPECT_TRUE(is_at<nav::Home>());
  EXPECT_EQ(navigation.stack.back().problem, "the host talks nonsense");
}

TEST_F(Navigating, ARoomIsCalledAgainOnlyAfterAYes) {
  const Options joining{.task = Task::Join, .plan = {.venue = Venue::Join, .room = "lunch"}};
  start(joining);
  go(nav::Notice{"Take over?", true});
  EXPECT_EQ(wanted_job(navigation), std::nullopt);
  EXPECT_THAT(effects_of(Intent::No), ElementsAre(nav::Effect{nav::Exit{}}));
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
