#include <sstream>

#include "e2e/end_to_end.hpp"

namespace ttt::test {
namespace {

class PuzzlesPlayed : public EndToEnd {
 protected:
  /// The solver's moves, a line each.
  std::string right_moves(Arguments arguments, const Environment& changes = {}) {
    arguments.emplace_back("--no-save");
    const std::string out = run(ttt(arguments, changes), "solution\n").out;
    std::istringstream words{out.substr(out.find("\nSolution: ") + 11)};
    std::string line;
    std::getline(words, line);
    words.str(line);
    std::string moves;
    for (std::string move, reply; words >> move; words >> reply) {
      moves += move + "\n";
    }
    return moves;
  }

  /// A time zone in which it is about noon, so that the date stays put during the test.
  Environment at_noon_{{"TZ", "UTC" + std::to_string(std::time(nullptr) / 3600 % 24 - 12)}};
  Arguments win_in_two_{"puzzle", "--seed", "1", "--level", "medium"};
};

TEST_F(PuzzlesPlayed, ASeedGivesTheSamePuzzleOnAnyMachine) {
  EXPECT_THAT(run(ttt(win_in_two_)).out,
              has_line("Moves: 6 1 8 9\nPuzzle: X to move and win in 2."));
  EXPECT_THAT(
      run(ttt({"puzzle", "--seed", "1", "--level", "medium", "--game", "gomoku"})).out,
      has_line("Moves: h8 i9 g8 j8 g9 h10 k7 f10 g10 g11 f12 g6 e8 e9 i13 i8 c7 i7 i6 h7 f8"));
}

TEST_F(PuzzlesPlayed, ADateGivesTheSamePuzzleOnAnyMachine) {
  EXPECT_THAT(run(ttt({"puzzle", "--date", "2026-12-29"})).out,
              AllOf(HasSubstr("Misere: Whoever"), HasSubstr("Tuesday 2026-12-29"),
                    has_line("Moves: 6 9 2 8 4")));
  EXPECT_THAT(run(ttt({"puzzle", "--date", "2027-01-01"})).out,
              HasSubstr("Moves: h8 i9 j8 i7 f8 i11 l8 e8 i5 i8 i10 j6 k8 m8"));
}

TEST_F(PuzzlesPlayed, AWrongDateIsRefused) {
  expect_error(run(ttt({"puzzle", "--date", "2026-02-30"})), 2, "YYYY-MM-DD");
  expect_error(run(ttt({"puzzle", "--date", "2026-02-03", "--seed", "1"})), 2, "leave --seed out");
}

TEST_F(PuzzlesPlayed, AWrongMoveIsRefutedAndTriedAgain) {
  const Outcome outcome = run(ttt(win_in_two_), "2\n5\n4\n");
  EXPECT_EQ(outcome.exit, Exit{});
  EXPECT_THAT(outcome.out, AllOf(HasSubstr("\nNot solved: "), has_line("Solved.")));
  EXPECT_EQ(occurrences(outcome.out, "\nPuzzle: "), 3);
}

TEST_F(PuzzlesPlayed, AHintSaysWhereAndThenWhat) {
  EXPECT_THAT(
      run(ttt(win_in_two_), "hint\nHint\n").out,
      testing::ContainsRegex("\nHint: Look at the middle row.\n.*\nHint: Take 5. It makes"));
}

TEST_F(PuzzlesPlayed, TheSolutionHasBothSidesMovesAndTheirReasons) {
  EXPECT_THAT(run(ttt(win_in_two_), "solution\n").out,
              AllOf(has_line("Solution: 5 2 4"), has_line("X plays 4. It wins the round.")));
}

TEST_F(PuzzlesPlayed, TodaysStaysSolvedAndIsTickedAtHome) {
  const std::string moves = right_moves({"puzzle"}, at_noon_);
  EXPECT_THAT(
      run(ttt({"puzzle"}, at_noon_), moves).out,
      AllOf(has_line("Solved.\nDays in a row: 1."), HasSubstr("solved at the first try\n")));
  EXPECT_THAT(run(ttt({"puzzle"}, at_noon_)).out, has_line("Days in a row: 1."));
  Terminal game{ttt({}, at_noon_)};
  game.await("Puzzle of the day ✓");
}

TEST_F(PuzzlesPlayed, ProgressThatCannotBeSavedGivesAWarningAndPlayGoesOn) {
  std::filesystem::create_directories(sandbox_.path("home/.local/state/ttt/progress.txt"));
  const Arguments monday{"puzzle", "--date", "2020-01-06"};
  const Outcome outcome = run(ttt(monday), right_moves(monday));
  EXPECT_THAT(outcome.out, AllOf(has_line("Solved."), HasSubstr("Practice")));
  EXPECT_EQ(outcome.err,
            "ttt: warning: your progress is not being saved: it is not an ordinary file\n");
}

TEST_F(PuzzlesPlayed, ThePromptFollowsThePositionAndTheRunIsCounted) {
  Terminal game{ttt(win_in_two_)};
  game.await("win in 2");
  game.type("5\r");
  game.await("X to move and win in 1.");
  game.type("4\r");
  game.await("Solved in a row: 1");
}

TEST_F(PuzzlesPlayed, AFailureIsToldOnce) {
  Terminal game{ttt(win_in_two_), {40, 20}};
  game.await("win in 2");
  game.type("2\r");
  game.await("Enter try again");
  EXPECT_EQ(occurrences(game.screen(), "Not solved"), 1);
}

}  // namespace
}  // namespace ttt::test
