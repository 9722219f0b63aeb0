#include <gmock/gmock.h>

#include "controller/settings/form.hpp"
#include "model/games/games.hpp"
#include "support/games.hpp"

namespace ttt::test {
namespace {

Form form_about(Topic topic, Plan plan = {}) {
  Form form{.topic = topic, .shows_more = true};
  plan.venue = topic == Topic::Host ? Venue::Host : plan.venue;
  fill_in(form, plan, name("alice"), "game");
  return form;
}

TEST(Settings, EachRowOfAFormIsEitherTextOrChoices) {
  for (const Setting& setting : settings()) {
    const int kinds = (setting.text != nullptr ? 1 : 0) + (setting.choices != nullptr ? 1 : 0);
    EXPECT_EQ(kinds, setting.question.field ? 1 : 0) << setting.flag.name << setting.question.label;
  }
}

TEST(Settings, AConflictNamesAnotherFlag) {
  for (const Setting& setting : settings()) {
    EXPECT_THAT(settings(), testing::Contains(testing::Truly([&](const Setting& other) {
                  return other.flag.name == setting.conflict;
                })));
  }
}

TEST(Settings, EveryChoiceIsReadBackAsItself) {
  for (const NamedGame& game : named_games()) {
    for (const Setting& setting : settings()) {
      const Options before{
          .plan = {.terms = {game.rules}, .own_board = !game_of(game.rules).only_size}};
      const bool applies = setting.choices != nullptr && (setting.question.applies == nullptr ||
                                                          setting.question.applies(before));
      for (const std::string& word :
           applies ? setting.choices(before.plan).words : Choices{}.words) {
        Options options = before;
        EXPECT_EQ(setting.read(options, word), std::nullopt);
        EXPECT_EQ(setting.choices(options.plan).chosen, word) << game.name;
      }
    }
  }
}

TEST(Settings, TextThatIsRefusedChangesNothing) {
  for (const Setting& setting : settings()) {
    Options options{
        .plan = {.names = {name("Alice"), name("Bob")}, .terms = {.rounds = 3}, .seed = 1}};
    const Options before = options;
    if (setting.read(options, "\x01")) {
      EXPECT_TRUE(options == before) << setting.flag.name;
    }
  }
}

TEST(Settings, ASchemeThatCameWithTheGameDoesNotLast) {
  Options options;
  setting_for(Field::Game)->read(options, "gomoku");
  EXPECT_EQ(options.plan.scheme, Scheme::Letter);
  EXPECT_EQ(lasting(options).plan.scheme, std::nullopt);
  setting_for(Field::Scheme)->read(options, "letter");
  EXPECT_EQ(lasting(options).plan.scheme, Scheme::Letter);
}

TEST(Settings, OnlyAVisitorsNameLasts) {
  EXPECT_EQ(lasting({.plan = {.own_name = name("Bob")}}).plan.own_name, std::nullopt);
  EXPECT_EQ(visitor_of(lasting({.plan = {.own_name = name("Bob")}, .shared_account = true})),
            name("Bob"));
}

TEST(Forms, ARowThatHasGoneTakesItsAnswerAlong) {
  Form form = form_about(Topic::Host);
  apply(form, Write{Field::Invited, "nobody-of-that-name"});
  apply(form, Choose{Field::Access, 1});
  EXPECT_THAT(submit(form)->plan.invited, testing::IsEmpty());
}

TEST(Forms, ABoardThatASchemeCannotLabelDropsTheScheme) {
  Form form = form_about(Topic::TwoPlayers, {.terms = {rules(4, 5, 4)}, .scheme = Scheme::Number});
  apply(form, Write{Field::Size, "19"});
  EXPECT_EQ(submit(form)->plan.scheme, std::nullopt);
}

TEST(Forms, TheSameSizeTypedAgainKeepsItsWinningLength) {
  Form form = form_about(Topic::TwoPlayers, {.terms = {rules(7, 7, 3)}});
  apply(form, Write{Field::Size, " 7 "});
  EXPECT_EQ(submit(form)->plan.terms.rules, rules(7, 7, 3));
}

TEST(Forms, AWrongAnswerGetsTheFocus) {
  Form form = form_about(Topic::TwoPlayers);
  apply(form, Write{Field::Rounds, "0"});
  apply(form, Focus{Field::Begin});
  EXPECT_THAT(submit(form).error(), testing::HasSubstr("from 1"));
  EXPECT_EQ(form.focus, Field::Rounds);
}

TEST(Forms, MoreNamesAllThatIsUnusualBehindIt) {
  EXPECT_EQ(hidden_settings(form_about(Topic::Computer)), "");
  EXPECT_EQ(hidden_settings(form_about(Topic::Computer, {.terms = {.rounds = 4}, .save = false})),
            "rounds: 4, save: no");
}

}  // namespace
}  // namespace ttt::test
