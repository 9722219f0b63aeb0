#include <gmock/gmock.h>

#include "support/keys.hpp"
#include "support/seated_player.hpp"

namespace ttt::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class OtherGames : public testing::Test, protected SeatedPlayer {
 protected:
  [[nodiscard]] std::string last_move() const {
    return label(table->state.match.round.moves().back().cell.value(), Scheme::Number,
                 table->state.match.terms.rules);
  }
};

TEST_F(OtherGames, UltimateLightsOneBoardAndPointsAtTheNext) {
  open_match(begin(played(Game::Ultimate, "1-5")));
  type("3");
  EXPECT_THAT(screen(), AllOf(HasSubstr("═ 5 ═"), HasSubstr("> 3 <"), Not(HasSubstr("═ 1 ═")),
                              HasSubstr("5-3 sends Alice")));
}

TEST_F(OtherGames, UltimatesCursorStaysWhereAMoveMayGo) {
  open_match(begin(played(Game::Ultimate, "")));
  type("5-9\r" + up(5) + left(5) + "\r");
  EXPECT_EQ(last_move(), "9-1");
}

TEST_F(OtherGames, AClickPlaysUltimatesSquareAndARefusalTeachesTheRule) {
  open_match(begin(played(Game::Ultimate, "1-5")));
  click("4  [5]");
  EXPECT_EQ(last_move(), "5-4");
  type("11\r");
  EXPECT_THAT(screen(), HasSubstr("sent you to board"));
}

TEST_F(OtherGames, OneDigitChoosesUltimatesBoard) {
  open_match(begin(played(Game::Ultimate, "")));
  type("7\r");
  EXPECT_THAT(screen(), AllOf(HasSubstr("═ 7 ═"), HasSubstr("to move: 7-"), Not(HasSubstr("Not"))));
  type("3\r");
  EXPECT_EQ(last_move(), "7-3");
}

TEST_F(OtherGames, AFreeChoiceHasNoHeavyFramesAndNoTags) {
  open_match(begin(played(Game::Ultimate, "5-1 1-5 5-2 2-5 5-3 3-4")));
  type("5");
  EXPECT_THAT(screen(), AllOf(HasSubstr("4-5 gives"), Not(HasSubstr(" <"))));
  type("\r");
  EXPECT_THAT(screen(), Not(HasSubstr("═")));
}

TEST_F(OtherGames, FiveInARowHasItsNameAndItsWholeRule) {
  open_match(begin(alice_and_bob({rules(15, 15, 5)})), Scheme::Letter);
  EXPECT_THAT(screen(), AllOf(HasSubstr("Five in a row"), Not(HasSubstr("TIC"))));
  type("?");
  EXPECT_THAT(screen(), HasSubstr("6 or more"));
}

TEST(OtherGamesWindows, NoMessageHidesThePromptOrTheKeys) {
  for (const NamedGame& game : named_games()) {
    for (const view::Size window : {view::Size{30, 19}, {40, 20}}) {
      SeatedPlayer player{window};
      player.open_match(begin(alice_and_bob({game.rules})), Scheme::Letter);
      EXPECT_THAT(player.screen(), testing::ContainsRegex("to move:.*\\? help"));
      player.type("t");
      const Cell cell = game.rules.centre();
      player.send(Found{player.table->state.search.value().ticket,
                        Hint{.line = {{cell, Idea::GuardsAgainstWin, {cell}}}, .chances = 60}});
      EXPECT_THAT(player.screen(),
                  testing::ContainsRegex("to move:.*Hint: .*(60%|\\(\\? more\\)).*\\? help"));
    }
  }
}

TEST(OtherGamesWindows, UltimatePlaysOnAPhoneAndGrows) {
  int width = 0;
  for (const view::Size window : {view::Size{40, 20}, {80, 24}, {140, 42}, {220, 60}}) {
    const view::Layout layout =
        view::lay_out(Rules::of(Game::Ultimate), Scheme::Number, window).value();
    EXPECT_GT(layout.grid.width, width);
    width = layout.grid.width;
    EXPECT_TRUE(window.holds({layout.grid.right() + 1, layout.turn_row + 2}));
  }
  EXPECT_GT(width, 80);
}

TEST_F(OtherGames, TheMarkThatGoesNextFadesWithoutColour) {
  open_match(begin(played(Game::Vanishing, "1 4 2 6")));
  EXPECT_THAT(screen(), Not(HasSubstr("░")));
  type("8\r");
  EXPECT_THAT(screen(), HasSubstr("░"));
}

TEST_F(OtherGames, TheFormShowsAGamesRulesAndHelpDrawsThem) {
  open_home();
  type("\r" + down(2) + "m");
  EXPECT_THAT(screen(), HasSubstr("three in a row loses"));
  type("\r");
  open_match(begin(alice_and_bob(request().terms)));
  type("?");
  EXPECT_THAT(screen(), HasSubstr("O O X  ->  O O X"));
}

}  // namespace
}  // namespace ttt::test
