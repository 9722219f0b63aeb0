#include <gmock/gmock.h>

#include "support/games.hpp"
#include "ttt/controller/settings/form.hpp"
#include "ttt/model/games/games.hpp"

namespace ttt::test {
namespace {

Form form_about(FormKind kind, MatchRequest request = {}) {
  Form form{.kind = kind, .shows_more = true};
  request.venue = kind == FormKind::Host ? Venue::Host : request.venue;
  fill_in(form, request, name("alice"), "game");
  return form;
}

TEST(Settings, EachRowOfAFormIsEitherTextOrChoices) {
  for (const Setting& setting : all_settings()) {
    const int kinds = (setting.text != nullptr ? 1 : 0) + (setting.choices != nullptr ? 1 : 0);
    EXPECT_EQ(kinds, setting.question.label.empty() ? 0 : 1)
        << setting.flag.name << setting.question.label;
  }
}

TEST(Settings, AConflictNamesAnotherFlag) {
  for (const Setting& setting : all_settings()) {
    EXPECT_THAT(all_settings(), testing::Contains(testing::Truly([&](const Setting& other) {
                  return other.flag.name == setting.conflict;
                })));
  }
}

TEST(Settings, EveryChoiceIsReadBackAsItself) {
  for (const NamedGame& game : named_games()) {
    for (const Setting& setting : all_settings()) {
      const Settings before{
          .request = {.terms = {game.rules}, .own_board = !game_of(game.rules).only_size}};
      const bool applies = setting.choices != nullptr && (setting.question.applies == nullptr ||
                                                          setting.question.applies(before));
      for (const std::string& word : applies ? setting.choices(before).words : Choices{}.words) {
        Settings options = before;
        EXPECT_EQ(setting.read(options, word), std::nullopt);
        EXPECT_EQ(setting.choices(options).chosen, word) << game.name;
      }
    }
  }
}

TEST(Settings, TextThatIsRefusedChangesNothing) {
  for (const Setting& setting : all_settings()) {
    Settings options{
        .request = {.names = {name("Alice"), name("Bob")}, .terms = {.rounds = 3}, .seed = 1}};
    const Settings before = options;
    if (setting.read(options, "\x01")) {
      EXPECT_TRUE(options == before) << setting.flag.name;
    }
  }
}

TEST(Settings, ASchemeThatCameWithTheGameDoesNotLast) {
  Settings options;
  setting_for(Field::Game)->read(options, "gomoku");
  EXPECT_EQ(options.request.scheme, Scheme::Letter);
  EXPECT_EQ(for_next_match(options).request.scheme, std::nullopt);
  setting_for(Field::Scheme)->read(options, "letter");
  EXPECT_EQ(for_next_match(options).request.scheme, Scheme::Letter);
}

TEST(Settings, OnlyAMembersNameLasts) {
  EXPECT_EQ(for_next_match({.request = {.own_name = name("Bob")}}).request.own_name, std::nullopt);
  EXPECT_EQ(for_next_match(as_member(name("Bob"), "bob")).request.own_name, name("Bob"));
}

TEST(Forms, ARowThatHasGoneTakesItsAnswerAlong) {
  Form form = form_about(FormKind::Host);
  apply(form, Write{Field::Invited, "nobody-of-that-name"});
  apply(form, Choose{Field::Access, 1});
  EXPECT_THAT(submit(form)->request.invited, testing::IsEmpty());
}

TEST(Forms, ABoardThatASchemeCannotLabelDropsTheScheme) {
  Form form =
      form_about(FormKind::TwoPlayers, {.terms = {rules(4, 5, 4)}, .scheme = Scheme::Number});
  apply(form, Write{Field::Size, "19"});
  EXPECT_EQ(submit(form)->request.scheme, std::nullopt);
}

TEST(Forms, TheSameSizeTypedAgainKeepsItsWinningLength) {
  Form form = form_about(FormKind::TwoPlayers, {.terms = {rules(7, 7, 3)}});
  apply(form, Write{Field::Size, " 7 "});
  EXPECT_EQ(submit(form)->request.terms.rules, rules(7, 7, 3));
}

TEST(Forms, AWrongAnswerGetsTheFocus) {
  Form form = form_about(FormKind::TwoPlayers);
  apply(form, Write{Field::Rounds, "0"});
  apply(form, Focus{Field::Begin});
  EXPECT_THAT(submit(form).error(), testing::HasSubstr("from 1"));
  EXPECT_EQ(form.focus, Field::Rounds);
}

TEST(Forms, MoreNamesAllThatIsUnusualBehindIt) {
  EXPECT_EQ(hidden_settings(form_about(FormKind::Computer)), "");
  Form form = form_about(FormKind::Computer);
  form.settings.preferences = {.saves = false, .warns = true};
  EXPECT_EQ(hidden_settings(form), "warn me: yes, save: no");
}

}  // namespace
}  // namespace ttt::test
