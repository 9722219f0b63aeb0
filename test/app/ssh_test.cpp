#include <gmock/gmock.h>

#include <set>

#include "app/ssh/addresses.hpp"
#include "app/ssh/pass.hpp"
#include "harness/sandbox.hpp"
#include "server/admission.hpp"
#include "ttt/app/options.hpp"

namespace ttt::test {
namespace {

using server::Verdict;
using testing::ElementsAre;
using testing::HasSubstr;

Result<app::Options, std::string> hosting_at(const std::string& place) {
  return app::read_options(*app::parse_arguments({"host", "lunch", "--listen", place}));
}

TEST(Listening, AnAddressAndAPortAreReadAsPeopleWriteThem) {
  using Place = view::ListenAddress;
  EXPECT_EQ(hosting_at("192.168.1.5:2323")->plan.listen, (Place{"192.168.1.5", 2323}));
  EXPECT_EQ(hosting_at(" LOCALHOST:0 ")->plan.listen, (Place{"127.0.0.1", 0}));
  EXPECT_EQ(hosting_at("[::1]:22")->plan.listen, (Place{"::1", 22}));
  EXPECT_EQ(hosting_at(":65535")->plan.listen, (Place{"", 65'535}));
  EXPECT_TRUE(hosting_at("127.0.0.1:0")->plan.by_ssh);
}

TEST(Listening, AnythingElseIsRefused) {
  for (const char* place : {"", "2323", "127.0.0.1", "127.0.0.1:", "127.0.0.1:65536", "::1:22",
                            "0:22", "127.1:22", "example.invalid:22"}) {
    EXPECT_THAT(hosting_at(place).error(), HasSubstr("--listen: ")) << place;
  }
}

TEST(Listening, TheNextPortIsTakenOnlyWhereNoneWasAskedFor) {
  const os::FileDescriptor first = os::listen_on("127.0.0.1", 0);
  const view::ListenAddress taken{"127.0.0.1", os::port_of(first)};
  EXPECT_GT(os::port_of(app::listen_as({taken, true})), taken.port);
  EXPECT_THROW(std::ignore = app::listen_as({taken, false}), std::runtime_error);
}

TEST(Listening, TheLikeliestAddressIsShownFirst) {
  const std::vector<os::Interface> all{{"lo", "127.0.0.1"},
                                       {"docker0", "172.17.0.1"},
                                       {"wg0", "10.8.0.2"},
                                       {"eth0", "2001:db8::5"},
                                       {"eth0", "fe80::1%eth0"},
                                       {"wlan0", "192.168.1.5"},
                                       {"lo", "::1"}};
  EXPECT_THAT(app::addresses_to_show("", all),
              ElementsAre("192.168.1.5", "10.8.0.2", "2001:db8::5", "172.17.0.1"));
  EXPECT_THAT(app::addresses_to_show("0.0.0.0", all),
              ElementsAre("192.168.1.5", "10.8.0.2", "172.17.0.1"));
  EXPECT_THAT(app::addresses_to_show("10.8.0.2", all), ElementsAre("10.8.0.2"));
  EXPECT_THAT(app::addresses_to_show("", {all.front()}), ElementsAre("127.0.0.1"));
}

TEST(Listening, TheInterfacesIncludeLoopback) {
  EXPECT_THAT(os::interfaces(),
              testing::Contains(testing::Field(&os::Interface::address, "127.0.0.1")));
}

TEST(Codes, EachOfFifteenPlacesTakesAllOfThirtyTwoSigns) {
  std::set<std::pair<std::size_t, char>> seen;
  for (int made = 0; made < 2000; ++made) {
    const std::string code = server::plain_code(app::new_code());
    for (std::size_t at = 0; at < code.size(); ++at) {
      seen.emplace(at, code[at]);
    }
  }
  EXPECT_EQ(seen.size(), 15 * 32);
}

TEST(Codes, OnlyTheWholeCodeIsTheSame) {
  EXPECT_TRUE(server::is_same_code("01abc", server::plain_code("Ol-ABC")));
  for (const char* given : {"", "01ab", "01abcd", "11abc", "01abd"}) {
    EXPECT_FALSE(server::is_same_code("01abc", given)) << given;
  }
  EXPECT_FALSE(server::is_same_code("", ""));
}

TEST(Codes, AFileGivesItsPassBackUnlessTheCodeIsNotOneOfOurs) {
  const Sandbox sandbox;
  const std::string file = sandbox.path("private/serve.code");
  for (const app::Pass& pass :
       {app::Pass{app::new_code(), {"", 2323}}, app::Pass{app::new_code(), {"::1", 1}, true}}) {
    ASSERT_FALSE(app::write_pass(file, pass));
    EXPECT_EQ(app::read_pass(file), pass);
  }
  write_file(file, "secret * 2323\n");
  EXPECT_EQ(app::read_pass(file), std::nullopt);
}

TEST(Codes, GuessesBarOnlyTheirOriginAndOnlyForAMinute) {
  server::Guesses guesses;
  const server::Clock::time_point start;
  for (int guess = 0; guess < 10; ++guess) {
    EXPECT_EQ(guesses.judge("a", false, start), Verdict::WrongCode);
  }
  EXPECT_EQ(guesses.judge("a", true, start + std::chrono::seconds{59}), Verdict::TooManyGuesses);
  EXPECT_EQ(guesses.judge("b", true, start + std::chrono::seconds{59}), Verdict::Welcome);
  EXPECT_EQ(guesses.judge("a", true, start + std::chrono::seconds{60}), Verdict::Welcome);
}

}  // namespace
}  // namespace ttt::test
