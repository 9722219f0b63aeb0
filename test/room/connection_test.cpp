#include "ttt/room/connection.hpp"

#include <gmock/gmock.h>
#include <sys/socket.h>

#include <array>

#include "harness/process.hpp"
#include "ttt/room/protocol.hpp"

namespace ttt::test {
namespace {

class Connected : public testing::Test {
 protected:
  static std::array<int, 2> make_pair() {
    std::array<int, 2> ends{};
    socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data());
    return ends;
  }

  std::array<int, 2> ends_ = make_pair();
  room::Connection connection_{os::FileDescriptor{ends_[0]}};
  os::FileDescriptor peer_{ends_[1]};
};

TEST_F(Connected, ALineCutShortByADeathNeverCounts) {
  ASSERT_TRUE(os::write_all(peer_.get(), "undo\nmove 1,1"));
  peer_ = {};
  connection_.transfer();
  connection_.transfer();
  EXPECT_EQ(connection_.take_line(), text::Line{"undo"});
  EXPECT_TRUE(connection_.has_ended());
}

TEST_F(Connected, WhatAPeerReadBeforeItClosedIsDelivered) {
  connection_.send("ready\n");
  EXPECT_EQ(read_some(peer_.get()), "ready\n");
  peer_ = {};
  connection_.transfer();
  EXPECT_TRUE(connection_.has_delivered_all());
}

TEST_F(Connected, WhatAPeerLeftUnreadIsNotDelivered) {
  connection_.send("ready\n");
  peer_ = {};
  EXPECT_FALSE(connection_.has_delivered_all());
  connection_.transfer();
  EXPECT_FALSE(connection_.has_delivered_all());
}

TEST_F(Connected, ALongRecordReachesASlowReaderWhole) {
  const std::string backlog(std::size_t{2} << 20U, '\n');
  connection_.send_backlog(backlog);
  connection_.send("undo\n");
  std::string received;
  while (!received.ends_with("undo\n") && !connection_.has_ended()) {
    received += read_some(peer_.get());
    connection_.transfer();
  }
  EXPECT_EQ(received.size(), backlog.size() + 5);
}

TEST(Protocol, EveryRefusalSurvivesTheWire) {
  for (int code = 0; code <= static_cast<int>(Refusal::HostAway); ++code) {
    const std::string line = room::to_line(room::Answer{static_cast<Refusal>(code)});
    const auto notice = room::parse_notice(line.substr(0, line.size() - 1));
    EXPECT_EQ(std::get<room::Answer>(notice.value()).refusal, static_cast<Refusal>(code));
  }
}

TEST(Protocol, APeersNamePassesTheSameChecksAsATypedOne) {
  EXPECT_EQ(room::parse_hello("hello 4 join  Bob B ")->name, *Name::parse("Bob B"));
  EXPECT_EQ(room::parse_hello("hello 4 join \x1b[2J").error(), room::Denial::Junk);
  EXPECT_EQ(room::parse_hello("hello 4 join").error(), room::Denial::Junk);
  EXPECT_FALSE(room::parse_notice("free \x1b[2J"));
}

}  // namespace
}  // namespace ttt::test
