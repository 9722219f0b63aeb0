#include "mnk/gomoku/pattern_board.hpp"

#include "common/hashing.hpp"
#include "ttt/model/games/renju.hpp"

namespace ttt::engine::gomoku {

PatternBoard::PatternBoard(const BoardState& state)
    : rules_{state.rules}, free_count_{state.rules.cell_count()} {
  const Rules& rules = state.rules;
  lay_out(rules);
  const int goal = static_cast<int>(rules.rule()) * 32 + win_length_;
  now_.hash =
      splitmix64(static_cast<unsigned>((goal * 256 + rules.rows()) * 256 + rules.columns()));
  free_.for_each([&](Square square) {
    for (std::size_t direction = 0; direction < directions; ++direction) {
      sights_[square][direction] = profile_at(square, direction);
    }
    for (const Mark mark : both_marks) {
      recount(square, mark, Threat::None, threat(square, mark));
    }
  });
  SquareSet{free_}.for_each([&](Square square) {
    for (const Mark mark : both_marks) {
      if (state.marks[mark][square]) {
        place(square, mark);
      }
    }
  });
  moves_.clear();
  free_.for_each([&](Square square) { network_.add(pools_.front(), sight(square)); });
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
    for (std::size_t direction = 0; direction < directions; ++direction) {
      const Direction step = line_directions[direction];
      strides_[direction] = step.rows * rules.columns() + step.columns;
      sites_[square].spots[direction] = {
          static_cast<std::uint8_t>(tracks[direction]),
          static_cast<std::uint8_t>(step.rows == 0 ? cell.column : cell.row)};
    }
    free_.insert(square);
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
    tracks_[spot.track][mark] ^= std::uint64_t{1} << (spot.place + win_length_);
  }
}

inline Profile PatternBoard::profile_at(Square square, std::size_t direction) const {
  return rules_.rule() == Rule::Freestyle
             ? profile_of(stretch_at(square, direction, win_length_ - 1), win_length_)
             : long_profile_of(stretch_at(square, direction, five), flank_numbers_);
}

bool PatternBoard::is_suspect(const Sight& sight) const {
  int fours = 0;
  int threes = 0;
  for (const Profile profile : sight) {
    const auto [shape, force] = prospects_[profile].x;
    if (shape == Shape::Five) {
      return false;
    }
    fours += force == foul_force ? 2 : static_cast<int>(shape >= Shape::Four);
    threes += static_cast<int>(force == force_of(Shape::OpenThree));
  }
  return fours > 1 || threes > 1;
}

bool PatternBoard::is_foul(Square square) const {
  return renju_foul({.rules = rules_, .marks = marks_}, rules_.cell_at(square)).has_value();
}

Threat PatternBoard::threat_in_renju(const Sight& sight, Threat by_force) const {
  const auto is_four = [&](Profile profile) { return prospects_[profile].x.shape >= Shape::Four; };
  if (!is_suspect(sight)) {
    return by_force;
  }
  return std::ranges::any_of(sight, is_four) ? Threat::Four : Threat::None;
}

void PatternBoard::place(Square square, Mark mark) {
  moves_.emplace_back(now_, square, mark);
  toggle(square, mark);
  marks_[mark][square] = true;
  free_.erase(square);
  --free_count_;
  now_.near |= surroundings_[square];
  now_.hash ^= splitmix64(2U * square + static_cast<unsigned>(mark));
  for (const Mark side : both_marks) {
    recount(square, side, threat(square, side), Threat::None);
  }
  if (win_length_ == five && rules_.rule() == Rule::Freestyle) {
    const int digit = mark == Mark::X ? 1 : 2;
    change_lines(five - 1, square, [&](Square affected, std::size_t direction, std::size_t place) {
      return static_cast<Profile>(sight(affected)[direction] + digit * place_values[place]);
    });
  } else {
    const int reach = rules_.rule() == Rule::Freestyle ? win_length_ - 1 : five;
    change_lines(reach, square, [&](Square affected, std::size_t direction, std::size_t /*place*/) {
      return profile_at(affected, direction);
    });
  }
  for (const Change& change : changes_by(moves_.size() - 1)) {
    const PerMark<Prospect>& before = prospects_[change.before];
    const PerMark<Prospect>& after = prospects_[change.after];
    if (after.x.force != before.x.force) {
      recount(change.square, Mark::X, threat_in(change.sight, Mark::X),
              threat(change.square, Mark::X));
    }
    if (after.o.force != before.o.force) {
      recount(change.square, Mark::O, threat_in(change.sight, Mark::O),
              threat(change.square, Mark::O));
    }
  }
}

/// The hottest loop of the search, so it makes room for its changes beforehand.
template <typename NewProfile>
void PatternBoard::change_lines(int reach, Square square, NewProfile new_profile) {
  changes_.resize(std::max(changes_.size(),
                           now_.changes + 2 * directions * static_cast<std::size_t>(win_length_)));
  const std::span room = std::span{changes_}.subspan(now_.changes);
  std::size_t count = 0;
#pragma GCC unroll 4
  for (std::uint16_t direction = 0; direction < directions; ++direction) {
    for_each_within(reach, square, direction, [&](Square affected, std::size_t place) {
      Change& change = room[count++];
      change.sight = sight(affected);
      change.square = affected;
      change.direction = direction;
      change.before = sight(affected)[direction];
      sights_[affected][direction] = change.after = new_profile(affected, direction, place);
    });
  }
  now_.changes += count;
}

std::span<const Change> PatternBoard::changes_by(std::size_t move) const {
  const Totals& after = move + 1 < moves_.size() ? moves_[move + 1].before : now_;
  return std::span{changes_}.first(after.changes).subspan(moves_[move].before.changes);
}

void PatternBoard::undo() {
  const Move& move = moves_.back();
  for (const Change& change : changes_by(moves_.size() - 1)) {
    sights_[change.square] = change.sight;
  }
  toggle(move.square, move.mark);
  marks_[move.mark][move.square] = false;
  free_.insert(move.square);
  ++free_count_;
  now_ = move.before;
  if (pools_.size() > moves_.size()) {
    pools_.pop_back();
  }
  moves_.pop_back();
}

inline void PatternBoard::recount(Square square, Mark mark, Threat was, Threat is) {
  Side& side = now_.sides[mark];
  --side.counts[static_cast<std::size_t>(was)];
  ++side.counts[static_cast<std::size_t>(is)];
  if (is >= Threat::Four) {
    side.fours.insert(square);
  } else if (was >= Threat::Four) {
    side.fours.erase(square);
  }
}

SquareSet PatternBoard::near_squares() const {
  SquareSet squares = now_.near;
  return squares &= free_;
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
  (wanted >= Threat::Four ? fours(mark) : free_).for_each([&](Square square) {
    found = threat(square, mark) == wanted ? square : found;
  });
  return found;
}

Opinion PatternBoard::opinion(Mark mover) {
  for (std::size_t move = pools_.size() - 1; move < moves_.size(); ++move) {
    pools_.push_back(
        network_.after_move(pools_.back(), sight(moves_[move].square), changes_by(move)));
  }
  return network_.opinion(pools_.back(), mover, {best_threat(Mark::X), best_threat(Mark::O)});
}

}  // namespace ttt::engine::gomoku
