#include "ttt/model/progress.hpp"

#include <gmock/gmock.h>

#include "support/table.hpp"
#include "ttt/engine/engine.hpp"
#include "ttt/model/games/games.hpp"
#include "ttt/view/wording/ladder.hpp"

namespace ttt::test {
namespace {

constexpr Day march(unsigned day) { return std::chrono::year{2030} / 3 / std::chrono::day{day}; }

TEST(Days, AreReadAsPeopleWriteThem) {
  for (const char* text : {"2030-03-04", "2030-3-4", "2030/03/04", "2030.3.4"}) {
    EXPECT_EQ(to_string(parse_day(text).value()), "2030-03-04") << text;
  }
}

TEST(Days, ThatDoNotExistAreRefused) {
  for (const char* text : {"", "2030-02-29", "2030-13-01", "2030-03", "2030-03-260", "04-03-2030",
                           "0000-01-01", "2030-03-04-05", "2030--4", "today"}) {
    EXPECT_EQ(parse_day(text), std::nullopt) << text;
  }
}

Progress solved_on(std::initializer_list<unsigned> days) {
  Progress progress;
  for (const unsigned day : days) {
    progress.days[march(day)].solved = true;
  }
  return progress;
}

TEST(DaysInARow, LastUntilAWholeDayIsMissed) {
  const Progress progress = solved_on({1, 3, 4, 5});
  EXPECT_EQ(days_in_a_row(progress, march(5)), 3);
  EXPECT_EQ(days_in_a_row(progress, march(6)), 3);
  EXPECT_EQ(days_in_a_row(progress, march(7)), 0);
}

TEST(DaysInARow, SurviveAClockThatIsSetBack) {
  EXPECT_EQ(days_in_a_row(solved_on({3, 4, 5}), march(4)), 3);
}

TEST(DaysInARow, AreNotMendedAfterwards) {
  Progress progress = solved_on({3, 5});
  progress.days[march(4)].solved_late = true;
  EXPECT_EQ(days_in_a_row(progress, march(5)), 1);
}

TEST(Ladder, ADrawCountsOnlyWhereNoMoreIsPossible) {
  const auto counts = [](const Rules& shape, Level level) {
    Match match = start_match({shape}, {{name("Alice")}, {name("C"), Occupant::Computer}}, {level});
    match.round = Round{Board::set_up({.rules = shape, .is_drawn = true})};
    return step_climbed(match).has_value();
  };
  EXPECT_TRUE(counts({}, Level::Hard));
  EXPECT_FALSE(counts({}, Level{7}));
  EXPECT_FALSE(counts(rules(15, 15, 5), Level::Hard));
}

/// Alice has won against level 1 by 1, 2 and 3, after the given actions.
Match won_after(std::initializer_list<Action> first) {
  Match match = start_match({}, {{name("Alice")}, {name("C"), Occupant::Computer}}, {Level::Easy});
  for (const Action& action : first) {
    advance(match, action);
  }
  return after_moves(match, {1, 4, 2, 5, 3});
}

TEST(Ladder, ARoundWithAnyHelpClimbsNone) {
  EXPECT_EQ(step_climbed(won_after({})), (LadderStep{name("Alice"), {}, Level::Easy}));
  for (const Help help : {Help::GivenMoves, Help::Hint, Help::Warning}) {
    EXPECT_EQ(step_climbed(won_after({help})), std::nullopt);
  }
  EXPECT_EQ(step_climbed(won_after({Move{Mark::X, cell(9)}, Undo{}})), std::nullopt);
}

TEST(Ladder, HelpIsForgottenWithItsRound) {
  EXPECT_TRUE(step_climbed(won_after({Help::Hint, EarlyEnd{Mark::X}, NextRound{}})));
}

TEST(Ladder, ARoundKeepsTheLevelThatPlayedIt) {
  Match match = won_after({});
  for (const Action& action :
       std::vector<Action>{LevelChange{Level::Hard}, Undo{}, Move{Mark::X, cell(3)}}) {
    advance(match, action);
  }
  EXPECT_EQ(match.round_level, Level::Easy);
}

TEST(Ladder, ARoundThatStartsAfreshHasTheNewLevel) {
  EXPECT_EQ(won_after({Move{Mark::X, cell(9)}, Undo{}, LevelChange{Level::Hard}}).round_level,
            Level::Hard);
}

TEST(Ladder, TheKnownDrawsAreThoseThatTheEngineProves) {
  for (const Rules& shape : {Rules{}, Rules::of(Game::Misere), Rules::of(Game::Vanishing),
                             rules(3, 4, 3), rules(4, 4, 4), rules(5, 5, 4), rules(6, 5, 4)}) {
    const Value value = engine::evaluate(Board{shape}, {.nodes = 50'000'000}).proved().value();
    EXPECT_EQ(game_of(shape).is_known_draw(shape), value == Value::Draw) << game_name(shape);
  }
}

TEST(Ladder, IsToldInPlainWords) {
  Progress progress{.ladder = {{name("Bob"), {}, Level{8}, true}}};
  for (const int rank : {7, 1, 2, 3, 4, 6}) {
    progress.ladder.insert({name("Bob"), {}, Level{rank}});
  }
  EXPECT_THAT(
      view::ladder_lines(progress, std::nullopt),
      testing::ElementsAre(
          "Classic: Bob has beaten levels 1 to 4, 6 and 7, and drawn with level 8 (hard)."));
}

}  // namespace
}  // namespace ttt::test
