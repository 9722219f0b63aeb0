#include "app/loop/jobs.hpp"

#include "support/own_folders.hpp"

namespace ttt::test {
namespace {

using namespace std::chrono_literals;

class Working : public OwnFolders {
 protected:
  Event await_answer() {
    EXPECT_TRUE(is_readable(jobs_.descriptor(), patience));
    return std::get<Event>(jobs_.take().value());
  }

  app::Jobs jobs_;
};

TEST_F(Working, ASearchComesBackWithItsTicket) {
  jobs_.follow(nav::Think{{Search::Purpose::Hint, 7}, after_moves(alice_and_bob(), {1, 4, 2, 5})});
  const auto found = std::get<Found>(await_answer());
  EXPECT_EQ(found.ticket, 7);
  EXPECT_EQ(std::get<Hint>(found.finding).line.at(0).move, cell(3));
}

TEST_F(Working, AJobThatIsNoLongerWantedEndsAndIsNeverHeardOf) {
  jobs_.follow(nav::FindRooms{1h});
  jobs_.follow(nav::ReadHistory{});
  EXPECT_TRUE(std::holds_alternative<FoundHistory>(await_answer()));
  EXPECT_FALSE(jobs_.take() || is_readable(jobs_.descriptor(), 0ms));
}

TEST_F(Working, AJobThatIsWantedAgainIsDoneAgain) {
  for (int time = 0; time < 2; ++time) {
    jobs_.follow(nav::FindRooms{});
    EXPECT_TRUE(std::holds_alternative<FoundRooms>(await_answer()));
  }
}

TEST_F(Working, WhatAJobThrowsIsThrownInTheLoop) {
  jobs_.follow(nav::ReadRound{sandbox_.path("missing.ttt")});
  EXPECT_THROW(await_answer(), std::runtime_error);
}

}  // namespace
}  // namespace ttt::test
