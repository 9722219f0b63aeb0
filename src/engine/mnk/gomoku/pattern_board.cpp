#include "engine/mnk/gomoku/pattern_board.hpp"

#include "engine/common/hashing.hpp"

namespace ttt::engine::gomoku {

PatternBoard::PatternBoard(const BoardState& state, const Evaluation& evaluation)
    : evaluation_{evaluation},
      reach_{static_cast<unsigned>(state.rules.win_length() - 1)},
      stretch_mask_{(std::uint64_t{2} << 2 * reach_) - 1} {
  const Rules& rules = state.rules;
  if (rules.win_length() == 5) {
    shape_table_ = five_in_a_row_shapes();
  }
  lay_out(rules);
  now_.free_count = rules.cell_count();
  now_.hash = splitmix64(stretch_mask_ << 16U |
                         static_cast<unsigned>(rules.rows() * 256 + rules.columns()));
  for (const Cell cell : rules.cells()) {
    const auto square = static_cast<Square>(rules.index_of(cell));
    now_.free.insert(square);
    for (std::size_t direction = 0; direction < Pattern::directions; ++direction) {
      refresh(square, direction);
    }
  }
  for (const Mark mark : both_marks) {  // An empty board is even, whatever its size.
    now_.sides[mark].moving = now_.sides[mark].waiting = 0;
  }
  for (const Cell cell : rules.cells()) {
    const auto square = static_cast<Square>(rules.index_of(cell));
    for (const Mark mark : both_marks) {
      if (state.marks[mark][square]) {
        place(square, mark);
      }
    }
  }
}

void PatternBoard::lay_out(const Rules& rules) {
  for (int offset = 0; offset < span * span; ++offset) {
    bearings_[static_cast<std::size_t>(offset)] =
        static_cast<std::uint8_t>(bearing(offset / span - span / 2, offset % span - span / 2));
  }
  tracks_.fill({~std::uint64_t{0}, ~std::uint64_t{0}});
  surroundings_.resize(static_cast<std::size_t>(rules.cell_count()));
  for (const Cell cell : rules.cells()) {
    const auto square = static_cast<Square>(rules.index_of(cell));
    const std::array tracks{cell.row, span + cell.column,
                            2 * span + span / 2 + cell.row - cell.column,
                            3 * span + cell.row + cell.column};
    sites_[square].offset = cell.row * span + cell.column;
    for (std::size_t direction = 0; direction < Pattern::directions; ++direction) {
      const Direction step = line_directions[direction];
      strides_[direction] = step.rows * rules.columns() + step.columns;
      sites_[square].spots[direction] = {
          static_cast<std::uint8_t>(tracks[direction]),
          static_cast<std::uint8_t>(step.rows == 0 ? cell.column : cell.row)};
    }
    toggle(square, Mark::X);
    toggle(square, Mark::O);
    for (int rows = -3; rows <= 3; ++rows) {
      for (int columns = -3; columns <= 3; ++columns) {
        if (const Cell near{cell.row + rows, cell.column + columns};
            rules.contains(near) && bearing(rows, columns) != 0) {
          surroundings_[square].insert(static_cast<Square>(rules.index_of(near)));
        }
      }
    }
  }
}

void PatternBoard::toggle(Square square, Mark mark) {
  for (const Spot spot : sites_[square].spots) {
    tracks_[spot.track][mark] ^= std::uint64_t{1} << (spot.place + reach_);
  }
}

void PatternBoard::place(Square square, Mark mark) {
  moves_.push_back({now_, changes_.size(), square, mark});
  toggle(square, mark);
  now_.free.erase(square);
  now_.near |= surroundings_[square];
  now_.hash ^= splitmix64(2U * square + static_cast<unsigned>(mark));
  --now_.free_count;
  for (const Mark side : both_marks) {
    recount(square, side, patterns_[square][side], Pattern{});
  }
  for (std::size_t direction = 0; direction < Pattern::directions; ++direction) {
    for_each_in_line(square, direction, [&](Square affected) { refresh(affected, direction); });
  }
}

void PatternBoard::undo() {
  const Move& move = moves_.back();
  toggle(move.square, move.mark);
  for (; changes_.size() > move.changes_before; changes_.pop_back()) {
    patterns_[changes_.back().square] = changes_.back().before;
  }
  now_ = move.before;
  moves_.pop_back();
}

inline void PatternBoard::refresh(Square square, std::size_t direction) {
  const Stretch stretch = stretch_at(sites_[square].spots[direction]);
  PerMark<Shape> shapes{};
  if (shape_table_.empty()) {
    const int win_length = static_cast<int>(reach_) + 1;
    shapes = {shape_of(stretch, Mark::X, win_length), shape_of(stretch, Mark::O, win_length)};
  } else {
    const unsigned both = shape_table_[five_in_a_row_index(stretch)];
    shapes = {static_cast<Shape>(both & 0xFU), static_cast<Shape>(both >> 4U)};
  }
  const PerMark<Pattern> before = patterns_[square];
  const PerMark<Pattern> after{before.x.with(direction, shapes.x),
                               before.o.with(direction, shapes.o)};
  changes_.push_back({square, before});
  patterns_[square] = after;
  recount(square, Mark::X, before.x, after.x);
  recount(square, Mark::O, before.o, after.o);
}

inline void PatternBoard::recount(Square square, Mark mark, Pattern before, Pattern after) {
  const Appraisal& was = evaluation_[before];
  const Appraisal& is = evaluation_[after];
  Side& side = now_.sides[mark];
  side.moving += is.moving - was.moving;
  side.waiting += is.waiting - was.waiting;
  if (is.threat != was.threat) {
    --side.counts[static_cast<std::size_t>(was.threat)];
    ++side.counts[static_cast<std::size_t>(is.threat)];
    if (is.threat >= Threat::Four) {
      side.fours.insert(square);
    } else {
      side.fours.erase(square);
    }
  }
}

SquareSet PatternBoard::near_squares() const {
  SquareSet squares = now_.near;
  return squares &= now_.free;
}

Threat PatternBoard::best_threat(Mark mark) const {
  std::size_t threat = threat_count - 1;
  while (threat > 0 && now_.sides[mark].counts[threat] == 0) {
    --threat;
  }
  return static_cast<Threat>(threat);
}

Square PatternBoard::find(Mark mark, Threat wanted) const {
  Square found = 0;
  (wanted >= Threat::Four ? fours(mark) : now_.free).for_each([&](Square square) {
    found = threat(square, mark) == wanted ? square : found;
  });
  return found;
}

int PatternBoard::estimate(Mark mover) const {
  const std::size_t situation = static_cast<std::size_t>(best_threat(mover)) * threat_count +
                                static_cast<std::size_t>(best_threat(other(mover)));
  return (now_.sides[mover].moving - now_.sides[other(mover)].waiting +
          evaluation_.weights().initiative[situation]) /
         fine_per_score;
}

}  // namespace ttt::engine::gomoku
