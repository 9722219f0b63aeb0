#include "ttt/app/options.hpp"

#include <gmock/gmock.h>

#include "controller/settings/settings.hpp"
#include "support/games.hpp"

namespace ttt::test {
namespace {

using testing::HasSubstr;

Result<Options, std::string> options_from(std::vector<std::string> words) {
  const auto arguments = app::parse_arguments(std::move(words));
  return arguments ? app::read_options(*arguments) : arguments.error();
}

TEST(Flags, HelpListsEveryOne) {
  const std::string help = options_from({"--help"})->text;
  for (const Setting& setting : settings()) {
    EXPECT_THAT(help, HasSubstr(std::string{setting.flag.name} + " "));
  }
}

TEST(Flags, HelpShowsTheSimpleGameBeforeAnyList) {
  const std::string help = options_from({"--help"})->text;
  EXPECT_THAT(help.substr(0, help.find("Usage:")), HasSubstr("ttt --p1 Alice --p2 Bob"));
}

TEST(Flags, TheirOrderDoesNotMatter) {
  const auto options =
      options_from({"--start", "o", "--win", "6", "--best-of", "3", "--size", "7"});
  EXPECT_EQ(options->plan.terms, (Terms{rules(7, 7, 6), Start::O, 3, true}));
  EXPECT_TRUE(options ==
              options_from({"--size", "7", "--best-of", "3", "--win", "6", "--start", "o"}));
}

TEST(Flags, TheLastValueCountsExceptForGuests) {
  EXPECT_EQ(options_from({"--level", "nonsense", "--level", "2"})->plan.level, Level::Two);
  EXPECT_THAT(options_from({"host", "lunch", "--invite", "0,1", "--invite", "2"})->plan.invited,
              testing::ElementsAre("0", "1", "2"));
}

TEST(Flags, ARefusalNamesTheFlagTheValueAndWhatWouldDo) {
  EXPECT_EQ(options_from({"--computer", "me"}).error(),
            "--computer: \"me\" will not do; give x, o or both");
}

TEST(Flags, ADiagramTakesAWinningLengthThatTheClassicBoardCouldNot) {
  EXPECT_EQ(options_from({"analyze", "...../...../.....", "--win", "5"})->position.rules(),
            rules(3, 5, 5));
}

}  // namespace
}  // namespace ttt::test
