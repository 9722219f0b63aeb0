#include <gmock/gmock.h>

#include <set>

#include "support/five_in_a_row.hpp"

namespace ttt::test {
namespace {

using testing::ElementsAre;

/// Renju's definitions as they are worded, over sets of cells, with no care for speed.
class PlainRenju {
 public:
  explicit PlainRenju(const Board& board) : board_{board} {
    std::ranges::copy_if(board.rules().cells(), std::inserter(x_, x_.end()),
                         [&](Cell it) { return board.at(it) == Mark::X; });
  }

  bool forbids(Cell cell) {
    x_.insert(cell);
    const bool is_foul = !has_row(cell, 5, 5) &&
                         (has_row(cell, 6, 15) || count_fours(cell) > 1 || count_threes(cell) > 1);
    x_.erase(cell);
    return is_foul;
  }

 private:
  using Row = std::set<Cell>;

  [[nodiscard]] Row row_through(Cell cell, Direction direction) const {
    Row row{cell};
    for (const int sign : {-1, 1}) {
      for (int step = sign; x_.contains(stepped(cell, direction, step)); step += sign) {
        row.insert(stepped(cell, direction, step));
      }
    }
    return row;
  }

  [[nodiscard]] bool has_row(Cell cell, std::size_t least, std::size_t most) const {
    return std::ranges::any_of(line_directions, [&](Direction it) {
      const std::size_t length = row_through(cell, it).size();
      return length >= least && length <= most;
    });
  }

  [[nodiscard]] std::vector<Cell> free_near(Cell cell, Direction direction) const {
    std::vector<Cell> cells;
    for (int step = -4; step <= 4; ++step) {
      if (const Cell it = stepped(cell, direction, step);
          board_.rules().contains(it) && !board_.at(it) && !x_.contains(it)) {
        cells.push_back(it);
      }
    }
    return cells;
  }

  /// Each set of four marks with the cell among them, once for each move that makes it five.
  [[nodiscard]] std::multiset<Row> fours(Cell cell, Direction direction) const {
    std::multiset<Row> found;
    for (const Cell gap : free_near(cell, direction)) {
      if (Row row = row_through(gap, direction); row.size() == 5 && row.contains(cell)) {
        row.erase(gap);
        found.insert(row);
      }
    }
    return found;
  }

  [[nodiscard]] std::size_t count_fours(Cell cell) const {
    std::set<Row> all;
    for (const Direction direction : line_directions) {
      all.merge(fours(cell, direction));
    }
    return all.size();
  }

  std::ptrdiff_t count_threes(Cell cell) {
    return std::ranges::count_if(line_directions, [&](Direction direction) {
      return std::ranges::any_of(free_near(cell, direction), [&](Cell gap) {
        x_.insert(gap);
        const Row row = row_through(cell, direction);
        const bool opens =
            row.contains(gap) && fours(cell, direction).count(row) == 2 && !has_row(gap, 5, 5);
        x_.erase(gap);
        return opens && !forbids(gap);
      });
    });
  }

  Board board_;
  Row x_;
};

TEST(Renju, ForbidsWhatThePlainDefinitionDoes) {
  std::mt19937 random{1};
  std::map<Foul, int> fouls;
  for (int sample = 0; sample < 60; ++sample) {
    BoardState state{five_under(Rule::Renju)};
    for (int mark = 0; mark < 30; ++mark) {
      const std::size_t index = random() % 8 * 15 + random() % 8 + (sample % 2 == 0 ? 0 : 48);
      state.marks[mark < 4 || state.marks.o[index] ? Mark::O : Mark::X].set(index);
    }
    const Board board = Board::set_up(state);
    PlainRenju plain{board};
    for (const Cell cell : free_cells(board)) {
      const auto foul = foul_of(board, cell);
      ASSERT_EQ(foul.has_value(), plain.forbids(cell))
          << diagram(board) << cell.row << "," << cell.column;
      fouls[foul.value_or(Foul{})] += foul ? 1 : 0;
    }
  }
  for (const Foul foul : {Foul::Overline, Foul::TwoFours, Foul::TwoThrees}) {
    EXPECT_GT(fouls[foul], 20);
  }
}

std::optional<Foul> foul_on_h8(const std::string& x, const std::string& o = "") {
  return foul_of(with_marks(Rule::Renju, x, o), at("h8"));
}

TEST(Renju, NamesEachFoul) {
  EXPECT_EQ(foul_on_h8("e8 f8 g8 i8 j8"), Foul::Overline);
  EXPECT_EQ(foul_on_h8("e8 f8 g8 h5 h6 h7"), Foul::TwoFours);
  EXPECT_EQ(foul_on_h8("f8 g8 h6 h7"), Foul::TwoThrees);
}

TEST(Renju, CountsTwoFoursOnOneLine) {
  for (const char* marks : {"e8 g8 i8 k8", "e8 f8 i8 k8 l8", "d8 e8 f8 j8 k8 l8"}) {
    EXPECT_EQ(foul_on_h8(marks), Foul::TwoFours) << marks;
  }
}

TEST(Renju, AllowsAFiveWhateverElseItMakes) {
  const Board board = with_marks(Rule::Renju, "d8 e8 f8 g8 h5 h6 h7 h9 h10");
  EXPECT_EQ(board.play(at("h8"))->winner(), Mark::X);
}

TEST(Renju, AllowsAFourWithAThree) { EXPECT_FALSE(foul_on_h8("e8 f8 g8 h6 h7")); }

TEST(Renju, CountsNoThreeWhoseOpenFourIsForbidden) {
  EXPECT_EQ(foul_on_h8("e8 g8 h6 h7 f5 f6"), Foul::TwoThrees);
  EXPECT_FALSE(foul_on_h8("e8 g8 h6 h7 f4 f5 f6"));  // f8 would now make two fours.
}

TEST(Renju, IsLostByAForbiddenMove) {
  const Board board = with_marks(Rule::Renju, "f8 g8 h6 h7");
  EXPECT_THAT(forbidden_cells(board), ElementsAre(at("h8")));
  EXPECT_THAT(legal_moves(board), testing::Not(testing::Contains(at("h8"))));
  EXPECT_EQ(board.play(at("h8"))->winner(), Mark::O);
}

TEST(Renju, IsDrawnWhenOnlyAForbiddenCellIsLeft) {
  PerMark<std::vector<Cell>> marks{cells_at("a1 b1 c1 e1 f1"), cells_at("g1")};
  for (const Cell cell : five_under({}).cells()) {
    if (cell > at("g1") && cell != at("o15")) {
      marks[both_marks.at(static_cast<std::size_t>(cell.column / 2 + cell.row) % 2)].push_back(
          cell);
    }
  }
  const Board last = *set_up_position(five_under(Rule::Renju), marks, Mark::O)->play(at("o15"));
  EXPECT_TRUE(last.is_over() && !last.winner());
}

TEST(SixInARow, WinsOnlyWhereTheRuleLetsIt) {
  const auto winner = [](Rule rule, Mark mark) {
    const std::string marks = "e8 f8 g8 i8 j8";
    return with_marks(rule, mark == Mark::X ? marks : "", mark == Mark::O ? marks : "", mark)
        .play(at("h8"))
        ->winner();
  };
  EXPECT_EQ(winner(Rule::Freestyle, Mark::X), Mark::X);
  EXPECT_EQ(winner(Rule::Standard, Mark::X), std::nullopt);
  EXPECT_EQ(winner(Rule::Standard, Mark::O), std::nullopt);
  EXPECT_EQ(winner(Rule::Renju, Mark::O), Mark::O);
}

TEST(Diagrams, OfRenjuAreNotLostByAMarkThatMayHaveComeEarlier) {
  EXPECT_FALSE(with_marks(Rule::Renju, "f8 g8 h8 h6 h7", "a1 c1 e1 g1", Mark::O).is_over());
  EXPECT_EQ(with_marks(Rule::Renju, "e8 f8 g8 h8 i8 j8", "a1", Mark::O).winner(), Mark::O);
}

}  // namespace
}  // namespace ttt::test
