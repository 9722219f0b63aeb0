#include "app/cli/command_line.hpp"

#include <gmock/gmock.h>

#include "support/games.hpp"
#include "ttt/controller/settings/form.hpp"
#include "ttt/controller/settings/settings.hpp"
#include "ttt/room/protocol.hpp"

namespace ttt::test {
namespace {

using testing::HasSubstr;

Result<app::CommandLine, std::string> options_from(std::vector<std::string> words) {
  const auto arguments = app::parse_arguments(std::move(words));
  return arguments ? app::read_command_line(*arguments) : arguments.error();
}

TEST(Flags, HelpListsEveryOne) {
  const std::string help = app::parse_arguments({"--help"})->operand.value();
  for (const Setting& setting : all_settings()) {
    EXPECT_THAT(help, HasSubstr(std::string{setting.flag.name} + " "));
  }
}

TEST(Flags, HelpShowsTheSimpleGameBeforeAnyList) {
  const std::string help = app::parse_arguments({"--help"})->operand.value();
  EXPECT_THAT(help.substr(0, help.find("Usage:")), HasSubstr("ttt --p1 Alice --p2 Bob"));
}

TEST(Flags, TheirOrderDoesNotMatter) {
  const auto options =
      options_from({"--start", "o", "--win", "6", "--best-of", "3", "--size", "7"});
  EXPECT_EQ(options->settings.request.terms, (Terms{rules(7, 7, 6), Start::O, 3, true}));
  EXPECT_TRUE(
      options->settings ==
      options_from({"--size", "7", "--best-of", "3", "--win", "6", "--start", "o"})->settings);
}

TEST(Flags, ARuleAloneChoosesFiveInARow) {
  EXPECT_EQ(options_from({"--rule", "renju", "--best-of", "3"})->settings.request.terms,
            (Terms{*rules(15, 15, 5).under(Rule::Renju), Start::X, 3, true}));
  EXPECT_EQ(options_from({"--rule", "standard", "--size", "6"})->settings.request.terms.rules,
            *rules(6, 6, 5).under(Rule::Standard));
}

TEST(Flags, ARuleCanBeProposedByItsNameAndCrossesARoom) {
  const Terms renju{*rules(15, 15, 5).under(Rule::Renju)};
  EXPECT_EQ(*read_proposal({}, "renju"), renju);
  EXPECT_EQ(*read_proposal({}, "gomoku rule renju"), renju);
  EXPECT_EQ(room::parse_terms(room::terms_text(renju)), renju);
}

TEST(Flags, ARuleThatDoesNotFitIsRefused) {
  for (const auto& [flag, value, cause] : {std::tuple{"--size", "19", "15x15"},
                                           {"--start", "alternate", "X opens"},
                                           {"--game", "ultimate", "only five in a row"}}) {
    EXPECT_THAT(options_from({"--rule", "renju", flag, value}).error(), HasSubstr(cause));
  }
}

TEST(Flags, TheLastValueCountsExceptForGuests) {
  EXPECT_EQ(options_from({"--level", "nonsense", "--level", "2"})->settings.request.level,
            Level{2});
  EXPECT_THAT(
      options_from({"host", "lunch", "--invite", "0,1", "--invite", "2"})->settings.request.invited,
      testing::ElementsAre("0", "1", "2"));
}

TEST(Flags, ARefusalNamesTheFlagTheValueAndWhatWouldDo) {
  EXPECT_EQ(options_from({"--computer", "me"}).error(),
            "--computer: \"me\" will not do; give x, o or both");
}

TEST(Flags, ADiagramTakesAWinningLengthThatTheClassicBoardCouldNot) {
  EXPECT_EQ(
      options_from({"analyze", "...../...../.....", "--win", "5"})->game.value().match.terms.rules,
      rules(3, 5, 5));
}

}  // namespace
}  // namespace ttt::test
