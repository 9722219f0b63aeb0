#include "e2e/end_to_end.hpp"

namespace ttt::test {
namespace {

class FullScreen : public EndToEnd {
 protected:
  static void expect_win_and_leave(Terminal& game) {
    game.await("Alice (X) wins.");
    game.type("n");
    EXPECT_EQ(game.finish(), Exit{});
    EXPECT_THAT(game.screen(),
                AllOf(HasSubstr("---+---"), has_line("Alice (X) wins.\n"
                                                     "Score: Alice 1, Bob 0, draws 0.")));
    EXPECT_FALSE(game.shows_colour());
  }
};

TEST_F(FullScreen, ARoundInEachScheme) {
  for (const auto& [scheme, moves] :
       std::map<std::string, std::string_view>{{"number", typed_win},
                                               {"coordinates", "1,1\r2 1\r12\r(2,2)\r1.3\r"},
                                               {"letter", "g\ra\rh\rb\rI\r"}}) {
    Terminal game{alice_and_bob({"--input", scheme})};
    game.await("Welcome, Bob.");
    game.type(moves);
    expect_win_and_leave(game);
  }
}

TEST_F(FullScreen, ARoundByArrowsAndViKeys) {
  Terminal game{alice_and_bob()};
  game.await("Alice (X) to move");
  game.type(up(2) + left() + "\r" + down() + "\r" + right() + "k\rj\rl" + up() + "\r");
  expect_win_and_leave(game);
}

TEST_F(FullScreen, ARoundByMouse) {
  Terminal game{alice_and_bob({"--input", "coordinates"})};
  game.await("3,3");
  for (const std::string cell : {"1,1", "2,1", "1,2", "2,2", "1,3"}) {
    game.click(game.await(cell));
    game.await("plays " + cell);
  }
  expect_win_and_leave(game);
}

TEST_F(FullScreen, TypingShowsAndARefusalCostsNoTurn) {
  Terminal game{alice_and_bob()};
  game.await("Alice (X) to move");
  game.type("5\r5\r");
  game.await("Not played: 5 is");
  game.type("10");
  game.await("Bob (O) to move: 10");
  game.type("\r");
  game.await("off the board");
  game.type("1\ru");
  game.await("Taken back");
  game.type("r");
  game.await("Bob (O) plays 1.");
}

TEST_F(FullScreen, QuitAndResignAskFirstAndEnterKeepsPlaying) {
  Terminal game{alice_and_bob()};
  game.await("Alice (X) to move");
  game.type("q");
  game.await("keep playing");
  game.type("\rx\r1\r");
  game.await("Alice (X) plays 1.");
  game.type("xy");
  game.await("Alice (X) wins.");
  game.type("y");
  game.await("Round 2");
  game.type("qy");
  EXPECT_EQ(game.finish(), Exit{});
}

TEST_F(FullScreen, AMatchsResultStaysOnTheOrdinaryScreen) {
  Terminal game{alice_and_bob({"--rounds", "2"})};
  game.await("Round 1 of 2");
  game.type(std::string{typed_win} + "y" + std::string{typed_win});
  game.await("Alice wins the match 2-0.");
  game.type("n");
  EXPECT_EQ(game.finish(), Exit{});
  EXPECT_THAT(game.screen(),
              has_line("Score: Alice 2, Bob 0, draws 0.\nAlice wins the match 2-0."));
}

TEST_F(FullScreen, TheComputersMarkLandsInAFrameOfItsOwn) {
  Terminal game{ttt({"--p1", "Alice", "--computer", "o", "--level", "easy"})};
  game.await("Alice (X) to move");
  game.type("5\r");
  game.await([&] { return game.output().find("is thinking") != std::string::npos; }, "the pause");
  game.await("2. O");
}

TEST_F(FullScreen, HelpOpensScrollsAndCloses) {
  Terminal game{alice_and_bob(), {30, 10}};
  game.await("? help");
  game.type("?");
  game.await("How to play");
  game.type(down(60));
  game.await("man ttt");
  game.type("\r");
  game.await("Alice (X) to move");
}

TEST_F(FullScreen, AHintMovesTheCursorAndAReviewSteps) {
  Terminal game{alice_and_bob(), {110, 20}};
  game.await("Alice (X) to move");
  game.type("1\rt");
  game.await("Hint: Take 5.");
  game.type("\r");
  game.await("Bob (O) plays 5.");
  game.type("2\r4\r3\rv");
  game.await("Move 4 was a blunder.");
  game.type(left());
  game.await("Move 3 of 5.");
  game.type("\x1b");
  game.await("Play again?");
}

TEST_F(FullScreen, WideAndCombiningNamesKeepTheGridStraight) {
  Terminal game{ttt({"--p1", "名前名前名前名前名前名前", "--p2", "Zoe\u0308 e\u0301e\u0301"})};
  game.await("quit");
  const Place corner = game.await("│");
  EXPECT_TRUE(game.shows("Zoe\u0308"));
  for (int row = corner.row; row < corner.row + 5; ++row) {
    EXPECT_EQ(game.find("│", {row, 0}), (Place{row, corner.column}));
  }
}

}  // namespace
}  // namespace ttt::test
