#include "mnk/position.hpp"

#include <algorithm>

namespace ttt::engine {

Position::Position(const Board& board)
    : geometry_{board.rules()},
      marks_(geometry_.line_count()),
      free_count_{board.rules().cell_count()} {
  for (Line line = 0; line < geometry_.line_count(); ++line) {
    for (const Mark mark : both_marks) {
      tallies_[mark].add(line, win_length());
    }
  }
  for (const Cell cell : board.rules().cells()) {
    free_.insert(geometry_.square_of(cell));
    if (const auto mark = board.at(cell)) {
      place(geometry_.square_of(cell), *mark);
    }
  }
}

void Position::place(Square square, Mark mark) {
  held_[mark].insert(square);
  const int length = win_length();
  Tally& own = tallies_[mark];
  Tally& opposing = tallies_[other(mark)];
  for (const Line line : geometry_.lines_through(square)) {
    const int mine = marks_[line][mark]++;
    const int theirs = marks_[line][other(mark)];
    if (theirs == 0) {
      own.remove(line, length - mine);
      own.add(line, length - mine - 1);
    }
    if (mine == 0) {
      opposing.remove(line, length - theirs);
    }
  }
  free_.erase(square);
  --free_count_;
  toggle_hashes(square, mark);
}

void Position::lift(Square square, Mark mark) {
  held_[mark].erase(square);
  const int length = win_length();
  Tally& own = tallies_[mark];
  Tally& opposing = tallies_[other(mark)];
  for (const Line line : geometry_.lines_through(square)) {
    const int mine = --marks_[line][mark];
    const int theirs = marks_[line][other(mark)];
    if (theirs == 0) {
      own.remove(line, length - mine - 1);
      own.add(line, length - mine);
    }
    if (mine == 0) {
      opposing.add(line, length - theirs);
    }
  }
  free_.insert(square);
  ++free_count_;
  toggle_hashes(square, mark);
}

PositionKey Position::key() const {
  const auto* least = std::ranges::min_element(hashes_);
  return {*least, static_cast<std::size_t>(least - hashes_.begin())};
}

Threats Position::threats(Mark mark) const {
  Threats found;
  lines(mark, 1).for_each([&](Line line) {
    const Square square =
        *std::ranges::find_if(geometry_.squares_of(line), [&](Square it) { return is_free(it); });
    if (found.count == 0) {
      found = {1, square};
    } else if (square != found.first) {
      found = {2, found.first, square};
    }
  });
  return found;
}

void Position::add_free_squares(Line line, SquareSet& squares) const {
  for (const Square square : geometry_.squares_of(line)) {
    if (is_free(square)) {
      squares.insert(square);
    }
  }
}

void Position::add_free_squares(Mark mark, int gap, SquareSet& squares) const {
  lines(mark, gap).for_each([&](Line line) { add_free_squares(line, squares); });
}

void Position::toggle_hashes(Square square, Mark mark) {
  const Hashes change = geometry_.hashes(square, mark);
  for (std::size_t symmetry = 0; symmetry < max_symmetries; ++symmetry) {
    hashes_[symmetry] ^= change[symmetry];
  }
}

void Position::Tally::add(Line line, int gap) {
  ++counts[static_cast<std::size_t>(gap)];
  if (gap <= max_listed_gap) {
    lines[static_cast<std::size_t>(gap)].insert(line);
  }
}

void Position::Tally::remove(Line line, int gap) {
  --counts[static_cast<std::size_t>(gap)];
  if (gap <= max_listed_gap) {
    lines[static_cast<std::size_t>(gap)].erase(line);
  }
}

}  // namespace ttt::engine
