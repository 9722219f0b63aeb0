// Challenges, and the matches that come of them.

#include "club/in_club.hpp"
#include "ttt/record/history.hpp"

namespace ttt::test {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

class ClubMatches : public InClub {
 protected:
  ClubMatches() { open_with_both(); }

  void open_with_both() {
    open();
    alice_ = &come_in("Alice");
    bob_ = &come_in("Bob");
  }

  void both_to_lobby() {
    go(*alice_, {true});
    go(*bob_, {true});
  }

  std::vector<PastMatch> past_of(const std::string& member) {
    return record::past_matches(folder_of(*club_, member_called(*club_, member)));
  }

  Game* alice_ = nullptr;
  Game* bob_ = nullptr;
  Terms timed_{.clock = TimeControl{12s, 0s}};
};

TEST_F(ClubMatches, AChallengeReachesItsMemberWithItsTerms) {
  ask(*alice_, For::Challenge, "bob", timed_);
  EXPECT_TRUE(bob_->view.agenda.challenges == (std::vector{Challenge{name("Alice"), timed_}}));
}

TEST_F(ClubMatches, OneThatIsDeclinedIsGoneAndItsMakerIsTold) {
  ask(*alice_, For::Challenge, "Bob");
  ask(*bob_, For::Decline);
  EXPECT_THAT(alice_->heard, HasSubstr("Bob declines"));
  EXPECT_EQ(ask(*bob_, For::Accept).kind, Reply::Refused);
}

TEST_F(ClubMatches, OneLapsesWhenItsMakerGoesElsewhere) {
  ask(*alice_, For::Challenge, "Bob");
  go(*alice_, {});
  EXPECT_THAT(bob_->view.agenda.challenges, IsEmpty());
}

TEST_F(ClubMatches, TwoWhoChallengeEachOtherAlikeHaveAMatch) {
  ask(*alice_, For::Challenge, "Bob");
  ask(*bob_, For::Challenge, "Alice");
  EXPECT_EQ(play(*alice_, cell(5)), "done");
}

TEST_F(ClubMatches, NobodyWhoIsAbsentOrPlayingCanBeChallenged) {
  Game& third = come_in("Player 1");
  EXPECT_THAT(ask(third, For::Challenge, "Nobody").text, HasSubstr("No member is called"));
  EXPECT_THAT(ask(third, For::Challenge, "player 1").text, HasSubstr("yourself"));
  ask(third, For::Challenge, "Bob");
  ask(*alice_, For::Challenge, "Bob");
  ask(*bob_, For::Accept, "Alice");
  EXPECT_THAT(third.heard, HasSubstr("Bob cannot take your challenge"));
  EXPECT_THAT(ask(third, For::Challenge, "Bob").text, HasSubstr("is playing"));
  drop(*bob_);
  EXPECT_THAT(ask(third, For::Challenge, "Bob").text, HasSubstr("is not here"));
}

TEST_F(ClubMatches, ChallengesAreLimitedToTenAMinute) {
  for (int made = 0; made < 10; ++made) {
    EXPECT_EQ(ask(*alice_, For::Challenge, "Bob").kind, Reply::Done);
  }
  EXPECT_THAT(ask(*alice_, For::Challenge, "Bob").text, HasSubstr("10 challenges in a minute"));
  pass(6s);
  EXPECT_EQ(ask(*alice_, For::Challenge, "Bob").kind, Reply::Done);
}

TEST_F(ClubMatches, UnfinishedAndSavedMatchesAreLimited) {
  start(*alice_, *bob_, "Bob");
  both_to_lobby();
  club_->limits.waiting_matches = 1;
  EXPECT_THAT(ask(*alice_, For::Challenge, "Bob").text, HasSubstr("1 unfinished matches"));
  club_->limits = {.saved_matches = 1};
  EXPECT_THAT(ask(*alice_, For::Challenge, "Bob").text, HasSubstr("1 saved matches"));
}

TEST_F(ClubMatches, EitherMovesAloneAndTheMatchOutlivesARestart) {
  start(*alice_, *bob_, "Bob");
  go(*bob_, {true});
  play(*alice_, cell(5));
  open_with_both();
  const WaitingMatch waiting = bob_->view.agenda.matches.at(0);
  EXPECT_TRUE(waiting.is_own_turn);
  go(*bob_, {.match = waiting.id});
  EXPECT_THAT(bob_->heard, HasSubstr("move x 2,2"));
  EXPECT_EQ(play(*bob_, cell(1)), "done");
  EXPECT_TRUE(alice_->view.agenda.matches.at(0).is_own_turn);
}

TEST_F(ClubMatches, AgreedRoundsGoOnWhileTheOtherIsAwayButNoOfferWaitsForThem) {
  start(*alice_, *bob_, "Bob", {.rounds = 2});
  go(*bob_, {true});
  EXPECT_EQ(play(*alice_, Verb::Draw), "refused no-listener");
  EXPECT_EQ(play(*alice_, Verb::ClaimWin), "refused no-claims");
  play(*alice_, Verb::Resign);
  play(*alice_, Verb::Rematch);
  EXPECT_EQ(play(*alice_, cell(5)), "done");
}

TEST_F(ClubMatches, AWatcherSeesTheMovesButCanNeitherActNorHearTheTalk) {
  start(*alice_, *bob_, "Bob");
  Game& watcher = come_in("Player 1");
  ask(watcher, For::Watch, "bob");
  EXPECT_EQ(play(watcher, Verb::Resign), "refused no-seat");
  play(*alice_, Say{"hello"});
  play(*alice_, cell(5));
  EXPECT_THAT(bob_->heard, HasSubstr("said x hello"));
  EXPECT_THAT(watcher.heard, testing::AllOf(HasSubstr("move x 2,2"), Not(HasSubstr("hello"))));
}

TEST_F(ClubMatches, AChangeOfGameIsANewMatchAndItsWatchersComeAlong) {
  start(*alice_, *bob_, "Bob");
  ask(*organiser_, For::Watch, "Bob");
  play(*alice_, Verb::Resign);
  play(*alice_, timed_);
  play(*bob_, Verb::Agree);
  EXPECT_EQ(organiser_->match, MatchId{2});
  EXPECT_EQ(play(*alice_, cell(5)), "done");
  EXPECT_EQ(past_of("Bob").size(), 2);
}

TEST_F(ClubMatches, AClockRunsWhileEitherIsThereAndStandsOnceBothHaveGone) {
  start(*alice_, *bob_, "Bob", timed_);
  play(*alice_, cell(5));
  play(*bob_, cell(1));
  both_to_lobby();
  pass(20s);
  go(*bob_, {.match = MatchId{1}});
  pass(20s);
  EXPECT_THAT(bob_->heard, Not(HasSubstr("timeout")));
  go(*alice_, {.match = MatchId{1}});
  drop(*alice_);
  pass(12s);
  EXPECT_THAT(bob_->heard, HasSubstr("timeout x"));
}

TEST_F(ClubMatches, TheStandingsCountEachRoundAndAnUndoTakesOneBack) {
  start(*alice_, *bob_, "Bob");
  play(*alice_, Verb::Draw);
  play(*bob_, Verb::Agree);
  play(*alice_, Verb::Rematch);
  play(*bob_, Verb::Rematch);
  play(*alice_, Verb::Resign);
  EXPECT_EQ(standings(), "Bob,3,1,1,0\nAlice,1,0,1,1\n");
  play(*alice_, Verb::Undo);
  play(*bob_, Verb::Agree);
  EXPECT_EQ(standings(), "Alice,1,0,1,0\nBob,1,0,1,0\n");
}

TEST_F(ClubMatches, AResultThatAKillKeptFromTheDatabaseIsReadFromTheRecord) {
  start(*alice_, *bob_, "Bob");
  const auto file = record_path(*club_, MatchId{1});
  club_.reset();
  write_file(file, read_file(file) + "resign o\n");
  open();
  EXPECT_EQ(standings(), "Alice,2,1,0,0\nBob,0,0,0,1\n");
}

TEST_F(ClubMatches, DeletingOneChangesNeitherTheOpponentsNorTheStandings) {
  start(*alice_, *bob_, "Bob");
  play(*alice_, Verb::Resign);
  go(*alice_, {true});
  ASSERT_FALSE(past_of("Alice").at(0).in_play);
  EXPECT_FALSE(record::remove_record(past_of("Alice").at(0).file));
  open_with_both();
  EXPECT_THAT(past_of("Alice"), IsEmpty());
  EXPECT_EQ(past_of("Bob").at(0).match.value().round.winner(), Mark::O);
  EXPECT_EQ(standings(), "Bob,2,1,0,0\nAlice,0,0,0,1\n");
}

TEST_F(ClubMatches, AnUnfinishedOneThatIsDeletedLeavesOnlyThatMembersList) {
  start(*alice_, *bob_, "Bob");
  both_to_lobby();
  std::ignore = record::remove_record(past_of("Alice").at(0).file);
  open_with_both();
  EXPECT_THAT(alice_->view.agenda.matches, IsEmpty());
  EXPECT_EQ(bob_->view.agenda.matches.size(), 1);
}

TEST_F(ClubMatches, EveryLobbyLearnsWhoPlaysWhomWithoutAsking) {
  Game& third = come_in("Player 1");
  start(*alice_, *bob_, "Bob");
  pass(1s);
  EXPECT_EQ(view::who_lines(third.view),
            "Alice is playing Bob.\nBob is playing Alice.\nPlayer 1 is in the lobby.\n");
}

TEST(StandingsCsv, KeepsEveryNameAsText) {
  ClubView club;
  for (const char* member : {"=1+1", "+1", "-1", "@a", "\uFF1Db", "a,b", "c;=d", "e \"f\""}) {
    update(club, {{{.name = name(member), .tally = {.drawn = 1}}}});
  }
  EXPECT_EQ(
      view::standings_csv(club),
      "name,points,won,drawn,lost\n'+1,1,0,1,0\n'-1,1,0,1,0\n'=1+1,1,0,1,0\n'\uFF1Db,1,0,1,0\n"
      "'@a,1,0,1,0\n\"a,b\",1,0,1,0\n\"c;=d\",1,0,1,0\n\"e \"\"f\"\"\",1,0,1,0\n");
}

}  // namespace
}  // namespace ttt::test
