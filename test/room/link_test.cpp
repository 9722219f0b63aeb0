// A host and its callers in one process, each with its own controller.

#include <future>

#include "support/own_folders.hpp"

namespace ttt::test {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;
using testing::ThrowsMessage;

struct Side {
  app::Setup setup;

  void send(const Event& event) {
    Table next{setup.state};
    next.send(event);
    setup.state = next.state;
    for (const Effect& effect : next.effects) {
      if (const auto* happened = std::get_if<Happened>(&effect)) {
        app::write(setup.recorder, {{happened->action}});
      }
      setup.link->publish(setup.state, effect);
    }
  }

  /// Time passes for a side only where a test says how long it has listened.
  void turn(room::Duration listened = {}) {
    std::vector<pollfd> polled = setup.link->interests();
    poll(polled.data(), static_cast<nfds_t>(polled.size()), 1);
    setup.link->transfer(polled, listened);
    while (const auto event =
               setup.state.ended ? std::nullopt : setup.link->next_event(setup.state)) {
      send(*event);
    }
  }

  /// Wakes as it does after Ctrl-Z, when the poll reports nothing of what has come.
  void resume_after(room::Duration time) const {
    setup.link->transfer(setup.link->interests(), time);
  }

  [[nodiscard]] RoomState shown() const {
    RoomState room;
    setup.link->describe(room);
    return room;
  }

  [[nodiscard]] std::string board() const { return diagram(setup.state.match.round.board()); }
};

class Linked : public OwnFolders {
 protected:
  Linked() { open_room(); }

  void open_room() {
    host_ = std::make_unique<Side>(Side{std::get<app::Setup>(call(in_room(Venue::Host, "Alice")))});
  }

  void until(const std::function<bool()>& holds) {
    wait_until(
        [&] {
          for (Side* side : {host_.get(), guest_.get()}) {
            if (side != nullptr) {
              side->turn();
            }
          }
          return holds();
        },
        "the room");
  }

  app::Answer knock(const Settings& options, bool takes_over = false) {
    auto answer = std::async(std::launch::async, call, options, takes_over);
    until([&] { return answer.wait_for(0ms) == std::future_status::ready; });
    return answer.get();
  }

  void seat_bob() {
    guest_ = std::make_unique<Side>(Side{std::get<app::Setup>(knock(in_room(Venue::Join, "Bob")))});
  }

  std::unique_ptr<Side> host_;
  std::unique_ptr<Side> guest_;
};

TEST_F(Linked, AGuestsMoveCountsOnlyOnceTheHostHasTakenIt) {
  seat_bob();
  host_->send(Entered{cell(5)});
  until([&] { return awaits_move_here(guest_->setup.state); });
  guest_->send(Entered{cell(1)});
  EXPECT_EQ(guest_->board(), ".../.X./...");
  until([&] { return guest_->board() == "O../.X./..."; });
  EXPECT_EQ(host_->setup.state.match, guest_->setup.state.match);
}

TEST_F(Linked, AMoveSentToAHostThatDiesIsSentAgain) {
  seat_bob();
  host_->send(Entered{cell(5)});
  until([&] { return awaits_move_here(guest_->setup.state); });
  guest_->send(Entered{cell(1)});
  host_.reset();
  open_room();
  until([&] { return host_->board() == "O../.X./..."; });
  EXPECT_EQ(host_->setup.state.match.round.moves().size(), 2);
}

TEST_F(Linked, AVisitorsSeatIsRefusedToAnotherVisitor) {
  seat_bob();
  EXPECT_THAT(
      [&] {
        knock({{.shared_account = true}, in_room(Venue::Join, "Robert").request});
      },
      ThrowsMessage<std::runtime_error>(HasSubstr("is taken")));
}

TEST_F(Linked, AGuestsClaimReachesAHostThatComesBack) {
  seat_bob();
  host_->send(Entered{cell(5)});
  host_.reset();
  until([&] { return is_opponent_away(guest_->setup.state); });
  guest_->send(Elapsed{time_to_claim});
  guest_->send(Entered{Verb::ClaimWin});
  EXPECT_EQ(guest_->setup.state.match.round.winner(), guest_mark);
  open_room();
  until([&] { return host_can_answer(guest_->setup.state); });
  EXPECT_EQ(host_->setup.state.match, guest_->setup.state.match);
  EXPECT_EQ(host_->setup.state.match.round.winner(), guest_mark);
}

TEST_F(Linked, AClaimThatTheHostRefusesIsTakenBack) {
  seat_bob();
  guest_->setup.state.room.value().silent[host_mark] = true;
  guest_->send(Elapsed{time_to_claim});
  guest_->send(Entered{Verb::ClaimWin});
  ASSERT_TRUE(guest_->setup.state.match.round.is_over());
  until([&] { return host_can_answer(guest_->setup.state); });
  EXPECT_EQ(host_->setup.state.match, guest_->setup.state.match);
  EXPECT_FALSE(host_->setup.state.match.round.is_over());
}

TEST_F(Linked, TheSameUserIsAskedBeforeItTakesOver) {
  seat_bob();
  EXPECT_EQ(std::get<Notice>(std::get<Event>(knock(in_room(Venue::Join, "Robert")))).question,
            Notice::Question::TakeOver);
  EXPECT_FALSE(guest_->setup.state.ended);
  const app::Answer successor = knock(in_room(Venue::Join, "Bob"), true);
  until([&] { return guest_->setup.state.ended; });
  EXPECT_TRUE(std::holds_alternative<app::Setup>(successor));
}

TEST_F(Linked, AWatcherIsGivenTheMatchSoFarAndIsCounted) {
  seat_bob();
  host_->send(Entered{cell(5)});
  const Side watcher{std::get<app::Setup>(knock(in_room(Venue::Watch, "Bob")))};
  EXPECT_EQ(watcher.board(), ".../.X./...");
  EXPECT_EQ(host_->shown().watchers, 1);
}

TEST_F(Linked, AGuestIsShownAsSilentOnceTheHostHasListenedInVain) {
  seat_bob();
  host_->turn(room::between_pings + room::ping_grace - 1ms);
  EXPECT_FALSE(host_->shown().silent[guest_mark]);
  host_->turn(1ms);
  EXPECT_TRUE(host_->shown().silent[guest_mark]);
}

TEST_F(Linked, AGuestWhoSpokeWhileTheHostWasStoppedIsNotSilent) {
  seat_bob();
  guest_->send(Entered{Verb::Resign});
  host_->resume_after(1min);
  EXPECT_FALSE(host_->shown().silent[guest_mark]);
}

TEST_F(Linked, AHostIsShownAsSilentUntilItAnswers) {
  seat_bob();
  guest_->send(Entered{Verb::Resign});
  guest_->turn(1s);
  EXPECT_TRUE(guest_->shown().silent[host_mark]);
  until([&] { return guest_->setup.state.match.round.is_over(); });
  EXPECT_FALSE(guest_->shown().silent[host_mark]);
}

TEST_F(Linked, AHostWhoAnsweredWhileTheGuestWasStoppedIsNotSilent) {
  seat_bob();
  guest_->send(Entered{Verb::Resign});
  host_->turn();
  guest_->resume_after(1min);
  EXPECT_FALSE(guest_->shown().silent[host_mark]);
}

TEST_F(Linked, AHostThatGoesIsAwayAndOneThatLeavesHasClosedTheRoom) {
  const room::Address address = *room::parse_address("lunch");
  host_.reset();
  EXPECT_EQ(room::knock(address).error(), room::Unreachable::HostAway);
  open_room();
  host_->send(Entered{Verb::Quit});
  host_.reset();
  EXPECT_EQ(room::knock(address).error(), room::Unreachable::Closed);
}

TEST_F(Linked, ACallToASilentHostTellsOfTheDelayAndCanBeGivenUp) {
  std::stop_source stop;
  std::string told;
  const auto give_up = [&](const Notice& notice) {
    told = notice.text;
    stop.request_stop();
  };
  EXPECT_THROW(
      std::ignore = app::call_room({in_room(Venue::Join, "Bob")}, stop.get_token(), give_up),
      std::runtime_error);
  EXPECT_THAT(told, HasSubstr("not answering"));
}

}  // namespace
}  // namespace ttt::test
