// What a win looks like, and what is remembered of a match.

#include <gmock/gmock.h>

#include "support/keys.hpp"
#include "support/seated_player.hpp"

namespace ttt::test {
namespace {

using namespace std::chrono_literals;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

/// The middle row of its large letters.
constexpr const char* large_alice = "█▄█ █    █  █   █▄";

std::string part_of(const std::string& screen, const view::Rect& area) {
  const std::u32string all = text::decode(screen);
  const auto width = static_cast<int>(all.find(U'\n')) + 1;
  std::u32string part;
  for (int y = area.top; y <= area.bottom(); ++y) {
    const int start = y * width + area.left;
    part +=
        all.substr(static_cast<std::size_t>(start), static_cast<std::size_t>(area.width)) + U'\n';
  }
  return text::encode(part);
}

class Winning : public testing::Test, protected SeatedPlayer {
 protected:
  void against_computer(MatchRequest request = {}) {
    request.names.x = name("Alice");
    request.computer.o = true;
    request.level = Level::Easy;
    open_home(request);
  }

  /// Alice's and the computer's in turn.
  void moves(std::initializer_list<int> numbers) {
    for (const int number : numbers) {
      const auto& search = at<nav::Playing>().state.search;
      send(search ? Event{Found{search->ticket, cell(number)}} : Entered{cell(number)});
    }
  }

  [[nodiscard]] std::ptrdiff_t stroke() const {
    return std::ranges::count_if(frame().runs, [](const view::Canvas::Run& run) {
      return run.span.style == view::Style{view::Tint::Win};
    });
  }
};

TEST_F(Winning, TheLineIsDrawnInWithinHalfASecondAndThenAllIsStill) {
  against_computer();
  moves({1, 4, 2, 5, 3});
  const view::Time start = now;
  for (std::ptrdiff_t drawn = stroke(); const auto delay = screens.wake_after(now);) {
    wait(*delay);
    ASSERT_LT(std::exchange(drawn, stroke()), stroke());
  }
  EXPECT_GT(stroke(), 15);
  EXPECT_LE(now - start, 500ms);
}

TEST_F(Winning, AnyKeySkipsIt) {
  against_computer();
  moves({1, 4, 2, 5, 3});
  type(" ");
  EXPECT_GT(stroke(), 15);
  EXPECT_EQ(screens.wake_after(now), std::nullopt);
}

TEST_F(Winning, TheNameIsLargeWhereThereIsRoomUnderTheBoard) {
  open_match(begin(alice_and_bob()));
  moves({1, 4, 2, 5, 3});
  EXPECT_THAT(screen(), HasSubstr(large_alice));
}

TEST_F(Winning, TheBoardStaysAsItWasOnEveryBoardAndInEveryWindow) {
  for (const NamedGame& game : named_games()) {
    for (const view::Size size : {view::Size{40, 20}, {80, 24}, {200, 60}}) {
      SeatedPlayer player{size};
      player.open_match(begin(alice_and_bob({game.rules, Start::O})), Scheme::Letter);
      player.type("xy");
      const view::Layout layout = view::lay_out(game.rules, Scheme::Letter, size).value();
      view::Canvas alone{size};
      paint_board(alone, layout,
                  {.board = Board{game.rules}, .scheme = Scheme::Letter, .shows_choices = false});
      EXPECT_EQ(part_of(player.screen(), layout.board), part_of(text_of(alone), layout.board));
      EXPECT_THAT(player.screen(), HasSubstr("Alice (X) wins. Play again? (y/n)"));
    }
  }
}

TEST_F(Winning, TheStrokeLeavesEveryMarkWhole) {
  open_match(begin(alice_and_bob()));
  moves({1, 2, 5, 3, 9});
  wait(1s);
  view::Canvas marks = frame();
  std::erase_if(marks.runs,
                [](const view::Canvas::Run& it) { return it.span.style.tint != view::Tint::X; });
  const std::u32string alone = text::decode(text_of(marks));
  const std::u32string shown = text::decode(screen());
  ASSERT_GT(stroke(), 4);
  for (std::size_t at = 0; at < alone.size(); ++at) {
    ASSERT_TRUE(alone[at] == U' ' || alone[at] == shown[at]) << screen();
  }
}

TEST_F(Winning, ANameInAnotherScriptGetsAPlaque) {
  open_match(begin(start_match({}, {{name("Алиса")}, {name("Bob")}})));
  moves({1, 4, 2, 5, 3});
  EXPECT_THAT(screen(), HasSubstr("║   Алиса wins   ║"));
}

TEST_F(Winning, OnlyAPersonGetsStars) {
  against_computer();
  moves({1, 4, 2, 5, 9, 6});
  EXPECT_THAT(screen(), AllOf(HasSubstr("Computer (O) wins."), Not(HasSubstr("✦"))));
  type("y");
  moves({1, 4, 2, 5, 3});
  EXPECT_THAT(screen(), HasSubstr("✦"));
}

TEST_F(Winning, OnlyTheFirstWinAtALevelSaysSo) {
  against_computer();
  moves({1, 4, 2, 5, 3});
  EXPECT_THAT(screen(), AllOf(HasSubstr("First win at level"), HasSubstr("try level 2")));
  against_computer();
  moves({1, 4, 2, 5, 3});
  EXPECT_THAT(screen(), Not(HasSubstr("First")));
  EXPECT_EQ(stored.ladder.size(), 1);
}

TEST_F(Winning, ARoundWithAnUndoIsPraisedButIsNoStepOfTheLadder) {
  against_computer();
  moves({9, 8});
  type("u");
  moves({1, 4, 2, 5, 3});
  EXPECT_THAT(screen(), HasSubstr("Well played!"));
  EXPECT_THAT(stored.ladder, testing::IsEmpty());
}

TEST_F(Winning, AWinCannotBeCarriedToAHigherLevel) {
  against_computer();
  moves({1, 4, 2, 5, 3});
  type("su3\r");
  ASSERT_THAT(screen(), HasSubstr("Alice (X) wins."));
  EXPECT_EQ(stored.ladder.size(), 1);
}

class SchemeLastUsed : public testing::Test, protected SeatedPlayer {
 protected:
  SchemeLastUsed() {
    open_home({.names = {name("Alice"), name("Bob")}, .scheme = Scheme::Letter});
    play({5});
  }
};

TEST_F(SchemeLastUsed, IsTheOneThatContinueAndTheFormsHave) {
  open_home();
  hear(FoundSaved{{{alice_and_bob()}}});
  click("Continue");
  EXPECT_EQ(at<nav::Playing>().scheme, Scheme::Letter);
  open_home();
  type("\r");
  EXPECT_THAT(screen(), HasSubstr("input: letter"));
}

TEST_F(SchemeLastUsed, GivesWayToFlagsAndToLineMode) {
  open_home({.scheme = Scheme::Coordinates});
  type("\r\r\r");
  EXPECT_EQ(at<nav::Playing>().scheme, Scheme::Coordinates);
  open_home({.names = {name("Alice"), name("Bob")}});
  EXPECT_EQ(at<nav::Playing>().scheme, Scheme::Number);
  start({.request = {.resume = true}}, false);
  go(FoundSaved{{{alice_and_bob()}}});
  play({5});
  EXPECT_EQ(at<nav::Playing>().scheme, Scheme::Number);
  EXPECT_EQ(stored.small_scheme, Scheme::Letter);
}

}  // namespace
}  // namespace ttt::test
