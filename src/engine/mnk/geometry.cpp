#include "mnk/geometry.hpp"

#include <random>
#include <utility>

#include "common/games.hpp"

namespace ttt::engine {
namespace {

/// The three bits of `symmetry` flip the rows, flip the columns, and swap the two. A board that is
/// not square has no swap, and so has each of its symmetries twice.
Cell transformed(Cell cell, std::size_t symmetry, const Rules& rules) {
  if ((symmetry & 1U) != 0) {
    cell.row = rules.rows() - 1 - cell.row;
  }
  if ((symmetry & 2U) != 0) {
    cell.column = rules.columns() - 1 - cell.column;
  }
  if ((symmetry & 4U) != 0 && rules.rows() == rules.columns()) {
    std::swap(cell.row, cell.column);
  }
  return cell;
}

}  // namespace

Geometry::Geometry(const Rules& rules)
    : rules_{rules},
      line_length_{static_cast<std::size_t>(rules.win_length())},
      lines_through_(static_cast<std::size_t>(rules.cell_count())),
      images_(square_count()),
      origins_(square_count()),
      hashes_(square_count()) {
  if (!engine_for(rules).is_mnk) {  // All that is built on it would prove falsehoods.
    throw std::invalid_argument{"the line solver knows only the classic game, as freestyle"};
  }
  find_lines();
  find_symmetries();
}

/// Lines that overlap get numbers in a row, which the search for pairings relies on.
void Geometry::find_lines() {
  for (const Direction direction : line_directions) {
    for (const Cell edge : rules_.cells()) {
      if (rules_.contains(stepped(edge, direction, -1))) {
        continue;
      }
      for (Cell start = edge; rules_.contains(stepped(start, direction, rules_.win_length() - 1));
           start = stepped(start, direction, 1)) {
        const Line line = line_count_++;
        for (int step = 0; step < rules_.win_length(); ++step) {
          squares_.push_back(square_of(stepped(start, direction, step)));
          lines_through_[squares_.back()].push_back(line);
        }
      }
    }
  }
}

void Geometry::find_symmetries() {
  std::mt19937_64 random;  // NOLINT(cert-msc32-c,cert-msc51-cpp): searches must repeat.
  std::vector<PerMark<std::uint64_t>> codes(square_count());
  for (auto& code : codes) {
    code = {random(), random()};
  }
  for (const Cell cell : rules_.cells()) {
    const Square square = square_of(cell);
    for (std::size_t symmetry = 0; symmetry < max_symmetries; ++symmetry) {
      const Square target = square_of(transformed(cell, symmetry, rules_));
      images_[square][symmetry] = target;
      origins_[target][symmetry] = square;
      for (const Mark mark : both_marks) {
        hashes_[square][mark][symmetry] = codes[target][mark];
      }
    }
  }
}

}  // namespace ttt::engine
