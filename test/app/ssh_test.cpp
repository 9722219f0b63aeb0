#include <gmock/gmock.h>

#include <set>

#include "app/cli/command_line.hpp"
#include "harness/sandbox.hpp"
#include "ssh/addresses.hpp"
#include "ssh/sshd/admission.hpp"
#include "ttt/ssh/pass.hpp"

namespace ttt::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Result<app::CommandLine, std::string> hosting_at(const std::string& place) {
  return app::read_command_line(*app::parse_arguments({"host", "lunch", "--listen", place}));
}

TEST(Listening, AnAddressAndAPortAreReadAsPeopleWriteThem) {
  using Place = ListenAddress;
  EXPECT_EQ(hosting_at("192.168.1.5:2323")->settings.preferences.listen,
            (Place{"192.168.1.5", 2323}));
  EXPECT_EQ(hosting_at(" LOCALHOST:0 ")->settings.preferences.listen, (Place{"127.0.0.1", 0}));
  EXPECT_EQ(hosting_at("[::1]:22")->settings.preferences.listen, (Place{"::1", 22}));
  EXPECT_EQ(hosting_at(":65535")->settings.preferences.listen, (Place{"", 65'535}));
  EXPECT_TRUE(hosting_at("127.0.0.1:0")->settings.request.by_ssh);
}

TEST(Listening, AnythingElseIsRefused) {
  for (const char* place : {"", "2323", "127.0.0.1", "127.0.0.1:", "127.0.0.1:65536", "::1:22",
                            "0:22", "127.1:22", "example.invalid:22"}) {
    EXPECT_THAT(hosting_at(place).error(), HasSubstr("--listen: ")) << place;
  }
}

TEST(Listening, TheNextPortIsTakenOnlyWhereNoneWasAskedFor) {
  const os::FileDescriptor first = os::listen_on("127.0.0.1", 0);
  const ListenAddress taken{"127.0.0.1", os::port_of(first)};
  EXPECT_GT(os::port_of(ttt::ssh::listen_as({taken, true})), taken.port);
  EXPECT_THROW(std::ignore = ttt::ssh::listen_as({taken, false}), std::runtime_error);
}

TEST(Listening, TheLikeliestAddressIsShownFirst) {
  const std::vector<os::Interface> all{{"lo", "127.0.0.1", true}, {"lo", "10.255.255.254", true},
                                       {"docker0", "172.17.0.1"}, {"wg0", "10.8.0.2"},
                                       {"eth0", "2001:db8::5"},   {"eth0", "fe80::1%eth0"},
                                       {"wlan0", "192.168.1.5"},  {"lo", "::1", true}};
  EXPECT_THAT(ttt::ssh::addresses_to_show("", all),
              ElementsAre("192.168.1.5", "10.8.0.2", "2001:db8::5", "172.17.0.1"));
  EXPECT_THAT(ttt::ssh::addresses_to_show("0.0.0.0", all),
              ElementsAre("192.168.1.5", "10.8.0.2", "172.17.0.1"));
  EXPECT_THAT(ttt::ssh::addresses_to_show("10.8.0.2", all), ElementsAre("10.8.0.2"));
  EXPECT_THAT(ttt::ssh::addresses_to_show("", {all.front()}), ElementsAre("127.0.0.1"));
}

TEST(Listening, TheInterfacesIncludeLoopback) {
  EXPECT_THAT(os::interfaces(),
              testing::Contains(testing::FieldsAre(testing::_, "127.0.0.1", true)));
}

TEST(Codes, EachOfFifteenPlacesTakesAllOfThirtyTwoSigns) {
  std::set<std::pair<std::size_t, char>> seen;
  for (int made = 0; made < 2000; ++made) {
    const std::string code = server::plain_code(ttt::ssh::new_code());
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
  for (const ttt::ssh::Pass& pass :
       {ttt::ssh::Pass{ttt::ssh::new_code(), {"", 2323}, false, ttt::ssh::new_code()},
        ttt::ssh::Pass{
            ttt::ssh::new_code(), {"::1", 1}, true, ttt::ssh::new_code(), "Bob, of old"}}) {
    ASSERT_FALSE(ttt::ssh::write_pass(file, pass));
    EXPECT_EQ(ttt::ssh::read_pass(file), pass);
  }
  write_file(file, "secret * 2323\n");
  EXPECT_EQ(ttt::ssh::read_pass(file), std::nullopt);
}

TEST(Codes, AFileOfTheFirstReleaseKeepsItsCodeAndGainsOneForWatching) {
  const Sandbox sandbox;
  write_file(sandbox.path("room-lunch.code"), "k7m2q-x9fq4-4tzn8 * 2323 used\n");
  const ttt::ssh::Pass pass = ttt::ssh::read_pass(sandbox.path("room-lunch.code")).value();
  EXPECT_EQ(pass, (ttt::ssh::Pass{"k7m2q-x9fq4-4tzn8", {"", 2323}, true, pass.watch_code}));
  EXPECT_EQ(pass.watch_code.size(), pass.code.size());
}

TEST(GuestOptions, OnlyTheListedWordsAreTaken) {
  EXPECT_THAT(server::options_in("--ascii  --no-grid --ascii").value(),
              ElementsAre("--ascii", "--no-grid"));
  for (const char* command : {"--no-save", "--ascii; id", "--ascii=true", "--ASCII", "--plain x"}) {
    EXPECT_EQ(server::options_in(command), std::nullopt) << command;
  }
}

TEST(Origins, AnIpv6NetworkIsOneAndAnIpv4AddressIsItsOwn) {
  EXPECT_EQ(os::origin_of("2001:db8::1"), os::origin_of("2001:db8::2"));
  EXPECT_NE(os::origin_of("2001:db8::1"), os::origin_of("2001:db8:0:1::1"));
  EXPECT_EQ(os::origin_of("::ffff:192.0.2.1"), os::origin_of("192.0.2.1"));
  EXPECT_NE(os::origin_of("::ffff:192.0.2.1"), os::origin_of("::ffff:192.0.2.2"));
  EXPECT_EQ(os::origin_of(""), "");
}

}  // namespace
}  // namespace ttt::test
