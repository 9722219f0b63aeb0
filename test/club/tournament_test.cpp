#include "club/in_club.hpp"

namespace ttt::test {
namespace {

using namespace std::chrono_literals;
using club::MemberId;
using club::Pair;
using testing::HasSubstr;
using testing::Not;

Pair pair_of(int x, int o) { return {MemberId{x}, MemberId{o}}; }

club::Entrant entrant(int id, int points, std::optional<Millis> waited = 0ms) {
  return {MemberId{id}, points, waited};
}

TEST(Pairing, TakesWhoeverIsNearestInPoints) {
  EXPECT_TRUE(club::pair_up({entrant(1, 6), entrant(2, 0), entrant(3, 5), entrant(4, 1)}, {}) ==
              (std::vector{pair_of(1, 3), pair_of(2, 4)}));
}

TEST(Pairing, PrefersSomeoneMetLessToSomeoneNearer) {
  EXPECT_TRUE(club::pair_up({entrant(1, 6), entrant(2, 6), entrant(3, 0)}, {pair_of(2, 1)}) ==
              std::vector{pair_of(1, 3)});
}

TEST(Pairing, HoldsOutForSomeoneNewOnlyForAMoment) {
  const auto after = [](Millis waited) {
    return club::pair_up({entrant(1, 0, waited), entrant(2, 2), entrant(3, 0, std::nullopt)},
                         {pair_of(1, 2)});
  };
  EXPECT_TRUE(after(2999ms).empty());
  EXPECT_TRUE(after(3000ms) == std::vector{pair_of(2, 1)});
}

TEST(Pairing, OverManyRoundsEveryoneMeetsEveryoneAndTakesXInTurn) {
  std::vector<Pair> played;
  std::vector<club::Entrant> entrants;
  for (int id = 1; id <= 8; ++id) {
    entrants.push_back(entrant(id, id, 3s));
  }
  for (int round = 0; round < 14; ++round) {
    std::ranges::copy(club::pair_up(entrants, played), std::back_inserter(played));
  }
  for (const club::Entrant& it : entrants) {
    std::set<MemberId> met;
    for (const Pair& match : played) {
      met.insert(match.x == it.id ? match.o : (match.o == it.id ? match.x : it.id));
    }
    EXPECT_EQ(met.size(), 8);
    EXPECT_NEAR(static_cast<double>(std::ranges::count(played, it.id, &Pair::x)), 7, 1);
  }
}

class Tournaments : public InClub {
 protected:
  Tournaments() {
    open();
    alice_ = &come_in("Alice");
    bob_ = &come_in("Bob");
    order(For::StartTournament, "10");
  }

  void both_enter() {
    ask(*alice_, For::Enter);
    ask(*bob_, For::Enter);
    pass(1s);
  }

  Game* alice_ = nullptr;
  Game* bob_ = nullptr;
};

TEST_F(Tournaments, PairAgainAfterARestWithTheMarksSwapped) {
  both_enter();
  play(*alice_, Verb::Resign);
  pass(2s);
  EXPECT_EQ(bob_->match, MatchId{1});
  pass(1s);
  EXPECT_EQ(play(*bob_, cell(5)), "done");
  EXPECT_EQ(standings(), "Bob,2,1,0,0\nAlice,0,0,0,1\n");
}

TEST_F(Tournaments, PairNobodyWhoHasNotEnteredHasLeftOrIsBusy) {
  Game& busy = come_in("Player 1");
  ask(busy, For::Enter);
  go(busy, {});
  ask(*bob_, For::Enter);
  ask(*bob_, For::Withdraw);
  ask(*alice_, For::Enter);
  come_in("Player 2");
  pass(10s);
  EXPECT_FALSE(alice_->match);
  go(busy, {true});
  pass(1s);
  EXPECT_EQ(busy.match, MatchId{1});
}

TEST_F(Tournaments, HaveNoUndoHintOrRematch) {
  both_enter();
  play(*alice_, cell(5));
  EXPECT_EQ(play(*alice_, Verb::Undo), "refused undo-off");
  EXPECT_EQ(play(*bob_, Verb::Hint), "refused hints-off");
  play(*bob_, Verb::Resign);
  EXPECT_EQ(play(*bob_, Verb::Undo), "refused undo-off");
  EXPECT_EQ(play(*bob_, Terms{}), "refused match-over");
}

TEST_F(Tournaments, CannotBeStalledEvenAtTheFirstMoveAndDropWhoeverTries) {
  both_enter();
  pass(190s);
  EXPECT_EQ(standings(), "Bob,2,1,0,0\nAlice,0,0,0,1\n");
  EXPECT_THAT(alice_->heard, HasSubstr("You have left the tournament"));
  EXPECT_EQ(bob_->match, MatchId{1});
}

TEST_F(Tournaments, LetNobodyStartAnotherMatchBesideOneOfTheirs) {
  both_enter();
  Game& third = come_in("Player 1");
  go(*alice_, {true});
  EXPECT_THAT(ask(*alice_, For::Challenge, "Player 1").text, HasSubstr("Finish your match"));
  ask(third, For::Enter);
  pass(10s);
  EXPECT_FALSE(third.match);
}

TEST_F(Tournaments, SurviveARestartWithTheirEntrantsAndTheirClocks) {
  both_enter();
  play(*alice_, cell(5));
  pass(5s);
  open();
  pass(20s);
  alice_ = &come_in("Alice");
  bob_ = &come_in("Bob");
  EXPECT_THAT(bob_->heard,
              testing::AllOf(HasSubstr("time o 175000"), Not(HasSubstr("time o 174"))));
  play(*bob_, Verb::Resign);
  pass(3s);
  EXPECT_EQ(bob_->match, MatchId{2});
}

TEST_F(Tournaments, StartTheClockOfSomeoneWhoDoesNotReturnAfterARestart) {
  both_enter();
  open();
  pass(211s);
  EXPECT_EQ(standings(), "Bob,2,1,0,0\nAlice,0,0,0,1\n");
}

TEST_F(Tournaments, PairNobodyOnceTheTimeIsUpButCountTheMatchInPlay) {
  pass(595s);
  both_enter();
  pass(10s);
  play(*bob_, Verb::Resign);
  pass(10s);
  EXPECT_EQ(bob_->match, MatchId{1});
  EXPECT_EQ(standings(), "Alice,2,1,0,0\nBob,0,0,0,1\n");
  EXPECT_EQ(ask(*bob_, For::Enter).kind, Reply::Refused);
}

TEST_F(Tournaments, RunOneAtATimeAndEachHasItsOwnStandings) {
  both_enter();
  play(*bob_, Verb::Resign);
  EXPECT_EQ(order(For::StartTournament, "5").kind, Reply::Refused);
  order(For::EndTournament);
  order(For::StartTournament, "5");
  EXPECT_EQ(standings(), "");
}

}  // namespace
}  // namespace ttt::test
