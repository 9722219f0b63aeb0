#include <gmock/gmock.h>

#include <clocale>

#include "support/table.hpp"
#include "ttt/view/screen/drawing/layout.hpp"
#include "view/screen/match/match.hpp"
#include "view/terminal/text_fit.hpp"

namespace ttt::test {
namespace {

using testing::ElementsAre;
using view::Size;

class Painting : public testing::Test {
 protected:
  void SetUp() override { ASSERT_NE(std::setlocale(LC_CTYPE, "C.UTF-8"), nullptr); }
};

TEST_F(Painting, TextIsMeasuredInColumns) {
  EXPECT_EQ(view::width_of("名e\u0301"), 3);
  EXPECT_EQ(view::shorten("名前名前", 7), "名前..");
  EXPECT_EQ(view::drawable("\u0301a\u200D\x1b"), U"a?");
  EXPECT_THAT(view::wrap("one two 名前名\nx", 5), ElementsAre("one", "two", "名前", "名", "x"));
}

TEST_F(Painting, AJoinerThatIsPartOfASpellingIsKept) {
  EXPECT_EQ(view::drawable("ශ්\u200Dරී"), U"ශ්\u200Dරී");
  EXPECT_EQ(view::drawable("👩\u200D🚀"), U"👩🚀");
}

TEST_F(Painting, EveryBoardFitsEightyByTwentyFourInEverySchemeThatServesIt) {
  for (int rows = 3; rows <= Rules::max_side; ++rows) {
    for (int columns = 3; columns <= Rules::max_side; ++columns) {
      for (const Scheme scheme : {Scheme::Number, Scheme::Coordinates, Scheme::Letter}) {
        const Rules shape = rules(rows, columns, 3);
        if (serves(scheme, shape)) {
          ASSERT_EQ(view::cells_in_sight(view::lay_out(shape, scheme, {80, 24}).value()),
                    shape.size())
              << to_string(shape.size());
          ASSERT_TRUE(view::lay_out(shape, scheme, view::needed_window(shape)));
        }
      }
    }
  }
}

TEST_F(Painting, TheBoardIsCentredAndGrowsWithTheWindow) {
  int previous = 0;
  for (const Size window : {Size{30, 10}, Size{50, 20}, Size{80, 24}, Size{160, 50}}) {
    const view::Rect grid = view::lay_out({}, Scheme::Number, window)->grid;
    EXPECT_GT(grid.width, previous);
    EXPECT_NEAR(grid.left, window.width - 1 - grid.right(), 1);
    previous = grid.width;
  }
}

TEST_F(Painting, AClickOnACellsMiddleFindsThatCell) {
  for (const Rules& shape : {Rules{}, rules(9, 9, 5), rules(15, 15, 5), rules(20, 20, 5)}) {
    const view::Layout layout = *view::lay_out(shape, Scheme::Coordinates, {80, 24});
    for (const Cell at : shape.cells()) {
      ASSERT_EQ(view::cell_under(layout, shape, view::area_of(layout, at).centre()), at);
    }
  }
}

/// Whatever the names, the board's part of the frame must be the same.
TEST_F(Painting, NamesNeverRunIntoTheBoard) {
  std::string wide;
  for (int i = 0; i < 32; ++i) {
    wide += "名\u0301";
  }
  std::mt19937 random{8};
  for (int trial = 0; trial < 150; ++trial) {
    const Size window{30 + static_cast<int>(random() % 90), 10 + static_cast<int>(random() % 30)};
    const int side = trial % 2 == 0 ? 3 : 3 + static_cast<int>(random() % 17);
    const Rules shape = rules(side, side, 3);
    const auto layout = view::lay_out(shape, Scheme::Coordinates, window);
    const auto over_board = [&](const std::string& player) {
      Table table{begin(start_match({shape}, {{name(player)}, {name(player)}}))};
      view::MatchUi ui = view::opening_ui(table.state, Scheme::Coordinates);
      table.play({1});
      view::absorb(ui, table.state, table.effects.front());
      view::Canvas canvas{window};
      view::paint_play(canvas, ui, {table.state}, {});
      return std::ranges::count_if(canvas.runs, [&](const view::Canvas::Run& run) {
        const view::Rect& board = layout->board;
        return run.at.y >= board.top && run.at.y <= board.bottom() && run.at.x <= board.right() &&
               run.at.x + view::width_of(run.span.text) > board.left;
      });
    };
    if (layout) {
      ASSERT_EQ(over_board(wide), over_board("A")) << window.width << "x" << window.height;
    }
  }
}

}  // namespace
}  // namespace ttt::test
